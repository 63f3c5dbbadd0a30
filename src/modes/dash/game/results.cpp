#include <algorithm>

#include "dash.hpp"
#include "mode_view/again_button.hpp"
#include "mode_view/credit_cards.hpp"
#include "piggyback/content/tables.hpp"
#include "text/clock_text.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kMostLines = 8;
constexpr double kColumnWidth = 420;

struct ScoreLine {
    std::optional<Sprite> picture;
    std::string name;
    std::string sum;
    sim::Score score = 0;
};

/// Capped, as the counts come from the server and could overflow.
sim::Score capped_product(std::int64_t count, sim::Score each) {
    return each > 0 && count > sim::kTopScore / each ? sim::kTopScore : count * each;
}

std::vector<ScoreLine> stage_lines(const Strings& strings, const sim::Tally& tally, const sim::Tables& tables) {
    std::vector<ScoreLine> lines;
    for (int stage = 0; stage <= tally.stage(); ++stage) {
        const sim::DashStage& row = tables.stages[stage];
        lines.push_back(
            {std::nullopt, strings("dash.stage", stage + 1),
             strings("results.time", sim::to_seconds(tally.steps[stage]), content::score_text(row.per_second())),
             capped_product(tally.steps[stage], row.per_step)});
    }
    return lines;
}

std::vector<ScoreLine> item_lines(const sim::Tally& tally, const sim::Tables& tables) {
    std::vector<ScoreLine> lines;
    for (int item = 0; item < std::ssize(tally.taken); ++item) {
        const sim::Score each = tables.items[item].score;
        if (tally.taken[item] == 0) continue;
        lines.push_back({treat_sprite(tables, item), "",
                         fmt::format("{} × {}", tally.taken[item], content::score_text(each)),
                         capped_product(tally.taken[item], each)});
    }
    return lines;
}

sim::Score total_of(std::span<const ScoreLine> lines) {
    sim::Score total = 0;
    for (const ScoreLine& line : lines) total = std::min(total + line.score, sim::kTopScore);
    return total;
}

void add_score_column(const Strings& strings, GameObject& column, const std::string& title,
                      std::vector<ScoreLine> lines) {
    constexpr double kEdge = kColumnWidth / 2 - 18;
    column.add_child("paper", {0, 143}).add<Panel>(Vec2{kColumnWidth, 338}, PanelStyle{kPaper, 16, 2});
    add_label(column, strings(title), {-kEdge, 0}, {24, kInk, 0, 200});
    add_label(column, content::score_text(total_of(lines)), {kEdge, 0}, {24, kInk, 1, 170});
    if (lines.empty()) add_label(column, strings("results.none"), {0, 140}, {20, kSoftInk, 0.5, 380});
    if (lines.size() > kMostLines) {
        const auto folded = std::span(lines).first(lines.size() - kMostLines + 1);
        folded.back() = {std::nullopt, strings("results.others"), "", total_of(folded)};
        lines.erase(lines.begin(), lines.end() - kMostLines);
    }
    double y = 42;
    for (ScoreLine& line : lines) {
        if (line.picture) {
            line.picture->size = 0.72;
            column.add_child("treat", {16 - kEdge, y}).add<SpriteView>(*line.picture);
        }
        add_label(column, line.name, {-kEdge, y}, {19, kInk, 0, 100});
        add_label(column, line.sum, {(line.picture ? 46 : 106) - kEdge, y}, {19, kSoftInk, 0, 160});
        add_label(column, content::score_text(line.score), {kEdge, y}, {19, kInk, 1, 110});
        y += 35;
    }
}

void build_dash_results(GameObject& page, Ui& ui, Navigator& navigator, Session& session,
                        const ReplayLibrary::LastScored& last) {
    const client::Client& client = session.client();
    const sim::World* world = client.confirmed_world();
    if (world == nullptr || !world->dash) return;

    // The top of the screen is left to a vote's card.
    page.transform.position.y = 32;
    add_card(page, {1200, 624}, "");
    add_credit_cards(page.add_child("credits", {452, -38}), ui.strings(), session, 1, 5);
    add_again_button(ui, page, session, "results.again", {-282, 262}, {300, 56});
    add_button(ui, page, "records", {160, 262}, navigator.opens(PageId::records), {172, 56});
    add_button(ui, page, "menu", {346, 262}, navigator.opens(PageId::party_menu), {172, 56});
    const auto watch = [&navigator, replay = last.replay] { navigator.watch(replay); };
    const bool is_kept = last.replay && last.seed == world->dash->seed && last.replay->claim.steps == world->clock;
    add_button(ui, page, "records.watch", {-28, 262}, watch, {176, 56}).usable = is_kept;
    GameObject& root = page.add_child("score", {-130, 0});
    const sim::Tally& tally = world->dash->tally;
    const sim::Tables& tables = client.showing().level.content->rules.tables.value();
    const int rank = is_kept ? last.rank : 0;
    add_label(root, ui.text(rank == 1 ? "dash.new_best" : "results.title"), {0, -278}, {.size = 30, .max_width = 600});
    add_label(root, points_text(tally.score), {0, -220}, {84, rank == 1 ? kGlow : kCoral, 0.5, 520, 4});
    if (rank == 1) {
        for (const double x : {-330.0, 330.0})
            root.add_child("cup", {x, -232}).add<SpriteView>(Sprite{.sheet = kTrophySheet, .size = 2});
    }
    std::string summary = ui.text("results.summary", tally.stage() + 1, clock_text(world->clock, true));
    if (rank > 1) summary += "  ·  " + ui.text("results.rank", rank);
    add_label(root, summary, {0, -156}, {21, kSoftInk, 0.5, 860});
    add_score_column(ui.strings(), root.add_child("time", {-222, -102}), "results.running",
                     stage_lines(ui.strings(), tally, tables));
    add_score_column(ui.strings(), root.add_child("treats", {222, -102}), "results.treats", item_lines(tally, tables));
}

}  // namespace

Pages::Page dash_results_page(Ui& ui, Navigator& navigator, Session& session, const ReplayLibrary& replays) {
    return [&](GameObject& root) { build_dash_results(root, ui, navigator, session, replays.last_scored); };
}

}  // namespace piggyback::game
