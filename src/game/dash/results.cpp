#include <algorithm>

#include "dash/dash.hpp"
#include "level/prop_sheets.hpp"
#include "menus/menus.hpp"
#include "piggyback/content/tables.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kMostLines = 8;
constexpr double kColumnWidth = 420;

struct Line {
    std::optional<Sprite> picture;
    std::string name;
    std::string sum;
    sim::Score score = 0;
};

/// No part of a score can be more than all of it, whatever a server says.
sim::Score times(std::int64_t count, sim::Score each) {
    return each > 0 && count > sim::kTopScore / each ? sim::kTopScore : count * each;
}

std::vector<Line> stage_lines(const Station& station, const sim::Tally& tally, const sim::Tables& tables) {
    std::vector<Line> lines;
    for (int stage = 0; stage <= tally.stage(); ++stage) {
        const sim::DashStage& row = tables.stages[stage];
        lines.push_back(
            {std::nullopt, station.text("dash.stage", stage + 1),
             station.text("results.time", sim::to_seconds(tally.steps[stage]), content::score_text(row.per_second())),
             times(tally.steps[stage], row.per_step)});
    }
    return lines;
}

std::vector<Line> item_lines(const sim::Tally& tally, const sim::Tables& tables) {
    std::vector<Line> lines;
    for (int item = 0; item < std::ssize(tally.taken); ++item) {
        const sim::Score each = tables.items[item].score;
        if (tally.taken[item] == 0) continue;
        lines.push_back({treat_sprite(tables, item), "",
                         fmt::format("{} × {}", tally.taken[item], content::score_text(each)),
                         times(tally.taken[item], each)});
    }
    return lines;
}

sim::Score total_of(std::span<const Line> lines) {
    sim::Score total = 0;
    for (const Line& line : lines) total = std::min(total + line.score, sim::kTopScore);
    return total;
}

void add_column(Station& station, GameObject& column, const std::string& title, std::vector<Line> lines) {
    constexpr double kEdge = kColumnWidth / 2 - 18;
    column.add_child("paper", {0, 142}).add<Panel>(Vec2{kColumnWidth, 340}, PanelStyle{kPaper, 16, 2});
    add_label(column, station.text(title), {-kEdge, 0}, {24, kInk, 0, 200});
    add_label(column, content::score_text(total_of(lines)), {kEdge, 0}, {24, kInk, 1, 170});
    if (lines.empty()) add_label(column, station.text("results.none"), {0, 140}, {20, kSoftInk, 0.5, 380});
    if (lines.size() > kMostLines) {
        const auto folded = std::span(lines).first(lines.size() - kMostLines + 1);
        folded.back() = {std::nullopt, station.text("results.others"), "", total_of(folded)};
        lines.erase(lines.begin(), lines.end() - kMostLines);
    }
    double y = 42;
    for (Line& line : lines) {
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

void results_page(Station& station, GameObject& root) {
    const client::Client& client = station.session->client();
    const sim::World* world = client.confirmed_world();
    // Its buttons need a server, and it would cover the card that says what became of that.
    root.add<EachFrame>([&station, &client](double /*dt*/) {
        if (client.confirmed_world() == nullptr) station.pages().back();
    });
    if (world == nullptr || !world->dash) return;

    add_card(root, {940, 660}, "");
    const auto again = [&station] { station.session->request(wire::Proposal{wire::Motion::restart}); };
    add_button(station, root, "results.again", {-312, 276}, again, {240, 56}).usable = station.session->is_playing();
    add_button(station, root, "records", {127, 276}, opens(station, records_page()), {190, 56});
    add_button(station, root, "menu", {335, 276}, opens(station, party_menu), {190, 56});
    const Archive::LastRun& last = station.shared.archive.last_run();
    const bool is_kept = last.replay && last.course == world->dash->seed && last.replay->claim.steps == world->clock;
    add_button(station, root, "records.watch", {-80, 276}, opens(station, replay_page(last.replay)), {190, 56}).usable =
        is_kept;
    const sim::Tally& tally = world->dash->tally;
    const sim::Tables& tables = client.showing().level.content->rules.tables.value();
    const int rank = is_kept ? last.rank : 0;
    add_label(root, station.text(rank == 1 ? "dash.new_best" : "results.title"), {0, -290},
              {.size = 30, .max_width = 600});
    add_label(root, points_text(tally.score), {0, -226}, {84, rank == 1 ? kGlow : kCoral, 0.5, 520, 4});
    if (rank == 1) {
        for (const double x : {-330.0, 330.0})
            root.add_child("cup", {x, -240}).add<SpriteView>(Sprite{.sheet = sheet::kTrophy, .size = 2});
    }
    std::string summary = station.text("results.summary", tally.stage() + 1, clock_text(world->clock, true));
    if (rank > 1) summary += "  ·  " + station.text("results.rank", rank);
    add_label(root, summary, {0, -158}, {21, kSoftInk, 0.5, 860});
    add_column(station, root.add_child("time", {-222, -92}), "results.running", stage_lines(station, tally, tables));
    add_column(station, root.add_child("treats", {222, -92}), "results.treats", item_lines(tally, tables));
}

/// It waits a moment, so that a last jump does not press a button, comes back after a gap, and goes when the
/// next run starts.
class ResultsCue : public scene::Component {
public:
    explicit ResultsCue(Station& station) : station_(station) {}

private:
    void update(double dt) override {
        constexpr double kSecondsToWait = 1.2;
        const client::Client& client = station_.session->client();
        const client::View& view = client.view();
        over_for_ = view.run && view.cleared ? over_for_ + dt : 0;
        if (over_for_ == 0 && std::exchange(has_opened_, false)) station_.pages().close_all();
        if (over_for_ < kSecondsToWait || station_.pages().is_open()) return;
        const bool is_in_gap = client.confirmed_world() == nullptr;
        const bool was_in_gap = std::exchange(was_in_gap_, is_in_gap);
        if (is_in_gap || (has_opened_ && !was_in_gap)) return;
        station_.pages().open(results_page);
        if (std::exchange(has_opened_, true)) return;
        station_.play(station_.shared.archive.last_run().rank == 1 ? "cleared" : "timer-won");
    }

    Station& station_;
    double over_for_ = 0;
    bool has_opened_ = false;
    bool was_in_gap_ = false;
};

}  // namespace

void add_results(Station& station) {
    station.over_pages().add_child("results").add<ResultsCue>(station);
}

}  // namespace piggyback::game
