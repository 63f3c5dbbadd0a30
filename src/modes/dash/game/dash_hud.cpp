#include <algorithm>
#include <utility>

#include "dash.hpp"
#include "piggyback/content/tables.hpp"
#include "piggyback/platform/system.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

/// Drawn on the ground strip, close to the runners. Its object is at the middle of the bottom edge.
class Scoreboard : public Drawable {
public:
    Scoreboard(const Strings& strings, ReplayLibrary& replays, const WorldSource& source)
        : strings_(strings),
          replays_(replays),
          dash_(source.level),
          view_(source.view),
          is_live_(source.session != nullptr) {}

    void draw(Painter& painter) override {
        const client::View& view = view_();
        if (!view.run) return;
        const sim::Tally& tally = view.run->dash.tally;
        const bool is_best = best_ > 0 && tally.score > best_;
        painter.text(points_text(tally.score), {56, is_best ? kGlow : kCream, 0.5, 340, 4}, place({0, -48}));
        draw_stage(painter, tally);
        if (best_ > 0) {
            painter.sprite({kTrophySheet}, place({250, -48}));
            painter.text(is_best ? strings_("dash.new_best") : strings_("dash.best", points_text(best_)),
                         {24, is_best ? kGlow : kCream, 0, 190, 2}, place({282, -48}));
        }
        if (view.bodies.size() < 2) return;
        const auto running = std::ranges::count(view.bodies, sim::Presence::here, &client::Character::presence);
        painter.text(strings_("dash.running", running, view.bodies.size()), {18, kCream, 1, 140, 2}, place({620, -48}));
    }

private:
    /// Follows the records, which can change after a run has begun, but not to this run's own score.
    void update(double /*dt*/) override {
        const std::optional<client::Run>& run = view_().run;
        const std::uint64_t revision = replays_.records.revision();
        if (!is_live_ || !run || revision_ == revision) return;
        if (revision_ && replays_.last_scored.seed == run->dash.seed) return;
        revision_ = revision;
        const auto top = replays_.records.top(store::Scores::Board::own, content::fingerprint(*dash_));
        best_ = top.empty() ? 0 : top.front()->entry.line.score;
    }

    void draw_stage(Painter& painter, const sim::Tally& tally) const {
        constexpr double kTrack = 300;
        constexpr double kLeft = -560;
        const std::vector<sim::DashStage>& stages = dash_->rules.tables.value().stages;
        const sim::Score from = stages[tally.stage()].from;
        const bool is_last = tally.stage() + 1 == std::ssize(stages);
        const sim::Score until = is_last ? 0 : stages[tally.stage() + 1].from;
        const double share = is_last ? 1 : sim::to_points(tally.score - from) / sim::to_points(until - from);
        painter.text(strings_("dash.stage", tally.stage() + 1), {24, kCream, 0, 140, 2}, place({kLeft - 8, -64}));
        painter.text(is_last ? strings_("dash.last_stage") : strings_("dash.next_at", points_text(until)),
                     {17, kCream, 1, 165, 2}, place({kLeft + kTrack + 8, -62}));
        const double filled = std::round(kTrack * std::clamp(share, 0.0, 1.0) / 4) * 4;
        painter.panel({kTrack + 20, 20}, {kPaper, 10, 2}, place({kLeft + kTrack / 2, -34}));
        painter.panel({filled + 20, 20}, {kCoral, 10, 2}, place({kLeft + filled / 2, -34}));
    }

    const Strings& strings_;
    ReplayLibrary& replays_;
    content::SharedLevel dash_;
    ViewSource view_;
    bool is_live_;
    std::optional<std::uint64_t> revision_;
    sim::Score best_ = 0;
};

void add_stage_banners(Ui& ui, GameObject& parent, const content::SharedLevel& dash, const ViewSource& view) {
    GameObject& holder = parent.add_child("stage banner");
    holder.add<EachFrame>([&ui, &holder, dash, view, reached = -1, clock = sim::Step{0}](double /*dt*/) mutable {
        const std::optional<client::Run>& run = view().run;
        if (!run) return;
        const int stage = run->dash.tally.stage();
        // Joining late, or seeking in a replay, must not announce a new stage.
        if (std::abs(view().clock - std::exchange(clock, view().clock)) > sim::kStepsInSecond || reached < 0)
            reached = stage;
        if (stage <= reached) return;
        reached = stage;
        holder.destroy_children();
        const std::string rate = content::score_text(dash->rules.tables.value().stages[stage].per_second());
        add_banner(holder, ui.text("dash.stage", stage + 1), ui.text("dash.rate", rate), 0.8).add<Lifetime>(2.2, 0.4);
        ui.play("checkpoint");
    });
}

std::string run_advice(const Ui& ui, const store::Settings& settings, const Session& session,
                       const sim::Tables& tables) {
    constexpr sim::Step kLessonSteps = sim::Step{5} * sim::kStepsInSecond;
    const client::View& view = session.client().view();
    if (!view.run || !session.is_playing() || ui.pages().is_open()) return "";
    if (view.cleared)
        return ui.text("dash.again_key", ui.shortcuts().key_label(Shortcut::rewind),
                       ui.shortcuts().button_label(Shortcut::rewind));
    if (std::ranges::count(view.bodies, sim::Presence::here, &client::Character::presence) == 0 &&
        !view.bubbles.empty())
        return ui.text("dash.waiting");
    const auto is_running = [&](const client::Character& character) {
        return session.is_own(character.id) && character.presence == sim::Presence::here;
    };
    const int next = view.run->dash.tally.stage() + 2;
    if (std::ranges::none_of(view.bodies, is_running)) {
        return next > std::ssize(tables.stages) ? ui.text("dash.out_for_good") : ui.text("dash.out", next);
    }
    if (view.clock > kLessonSteps || view.paused) return "";
    return ui.text(view.bodies.size() > 1 ? "dash.lesson_party" : "dash.lesson",
                   platform::key_label(settings.left_keys[2]));
}

}  // namespace

std::string points_text(sim::Score score) {
    std::string digits = std::to_string(score / sim::kPoint);
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
    return digits;
}

void add_dash_hud(GameObject& parent, Ui& ui, const store::Settings& settings, ReplayLibrary& replays,
                  const WorldServices& /*services*/, const WorldSource& source) {
    add_anchored(parent, "scoreboard", {0, 1}).add<Scoreboard>(ui.strings(), replays, source);
    add_stage_banners(ui, parent, source.level, source.view);
    if (source.session == nullptr) return;
    auto& chip = parent.add_child("advice", {0, -90}).add<Chip>("", TextStyle{.size = 22, .max_width = 1100});
    chip.object().add<EachFrame>([&ui, &settings, &chip, source](double /*dt*/) {
        chip.text = run_advice(ui, settings, *source.session, source.level->rules.tables.value());
    });
}

}  // namespace piggyback::game
