#include "versus/scoreboard.hpp"

#include <map>

#include "draw/portrait.hpp"
#include "versus/shown_round.hpp"

namespace piggyback::game {
namespace {

using sim::versus::Phase;

/// Draws from the settled world of the phases after the warm-up, until the round is over.
class RoundPart : public Drawable {
public:
    RoundPart(const Strings& strings, WorldSource source) : strings_(strings), source_(std::move(source)) {}

protected:
    const sim::World* world() const {
        const client::View& view = source_.view();
        const bool is_shown = shows_level(view, source_.level->rules) && !view.cleared;
        return is_shown && sim::versus::phase_of(view.worlds->settled) != Phase::warm_up ? &view.worlds->settled
                                                                                         : nullptr;
    }

    const sim::versus::Rules& rules() const { return sim::versus::rules_of(source_.level->rules); }

    /// What decides a place, as far as it is shown.
    int points_of(const sim::Player& player) const {
        return rules().has_hearts ? player.hearts : player.score / rules().point;
    }

    const Strings& strings_;
    WorldSource source_;
};

/// Its object is at the middle of the top edge.
class RoundHeader : public RoundPart {
public:
    using RoundPart::RoundPart;

    void draw(Painter& painter) override {
        const sim::World* now = world();
        if (now == nullptr) return;
        draw_clock(painter, *now);
        if (!rules().has_teams) return draw_leader(painter, *now);
        for (const int team : {1, 2}) draw_team(painter, *now, team);
    }

private:
    static constexpr int kHurrySeconds = 5;

    void draw_clock(Painter& painter, const sim::World& now) const {
        const int left = (rules().length - sim::versus::time_of(now) + sim::kStepsInSecond - 1) / sim::kStepsInSecond;
        // Such a round seldom lasts until its whistle.
        const bool counts_pigs = rules().has_hearts && left > 2 * kHurrySeconds;
        const auto alive =
            std::ranges::count_if(now.players, [](const sim::Player& player) { return player.hearts > 0; });
        const std::string text = counts_pigs ? strings_("round.left", alive)
                                 : left > 0  ? std::to_string(left)
                                             : strings_("round.overtime");
        painter.panel({132, 62}, {left <= kHurrySeconds ? kCoral : kCream, 20, 3, 4}, place({0, 42}));
        painter.text(text, {.size = counts_pigs || left <= 0 ? 30.0 : 46.0, .max_width = 116}, place({0, 41}));
    }

    void draw_team(Painter& painter, const sim::World& now, int team) const {
        const double side = -sim::versus::forward_of(team);
        const int score = sim::versus::team_score(now, team);
        painter.panel({176, 62}, {team_color(team), 20, 3, 4}, place({side * 164, 42}));
        painter.sprite(team_badge(team), place({side * 218, 42}));
        painter.text(std::to_string(score), {.size = 48, .max_width = 104}, place({side * 138, 41}));
        if (score > sim::versus::team_score(now, 3 - team))
            painter.sprite({.sheet = sheet::kCrown, .size = 0.75}, place({side * 284, 58}));
    }

    void draw_leader(Painter& painter, const sim::World& now) const {
        const auto points = [this](const sim::Player& player) { return points_of(player); };
        const auto leader = std::ranges::max_element(now.players, {}, points);
        if (leader == now.players.end() || std::ranges::count(now.players, points(*leader), points) > 1) return;
        painter.panel({250, 62}, {kGlow, 20, 3, 4}, place({200, 42}));
        draw_portrait(painter, source_.looks(leader->id), place({112, 66}).position, 0.75);
        painter.text(name_in(source_, leader->id), {26, kInk, 0, 168}, place({146, 31}));
        painter.text(strings_("round.leads"), {17, kSoftInk, 0, 168}, place({146, 56}));
    }
};

/// The best first, or each team on its own side. Its object is at the middle of the bottom edge.
class ScoreStrip : public RoundPart {
public:
    using RoundPart::RoundPart;

    void draw(Painter& painter) override {
        const sim::World* now = world();
        if (now == nullptr) return;
        for (const sim::Player& player : now->players) {
            if (const auto x = places_.find(player.id); x != places_.end()) draw_seat(painter, player, x->second);
        }
    }

private:
    void update(double dt) override {
        const sim::World* now = world();
        if (now == nullptr) return places_.clear();
        std::vector<const sim::Player*> order;
        for (const sim::Player& player : now->players) {
            if (player.team != 0) order.push_back(&player);
        }
        std::ranges::stable_sort(
            order, {}, [this](const sim::Player* player) { return std::pair(player->team, -points_of(*player)); });
        best_ = order.empty() || rules().has_teams || points_of(*order.front()) == points_of(*order.back())
                    ? -1
                    : points_of(*order.front());
        pitch_ = std::min(150.0, std::floor(1264.0 / static_cast<double>(std::max<std::size_t>(order.size(), 1))));
        double x = -pitch_ * static_cast<double>(order.size() - 1) / 2;
        for (const sim::Player* player : order) {
            double& shown = places_.try_emplace(player->id, x).first->second;
            shown = std::abs(shown - x) < 0.5 ? x : eased(shown, x, dt, 0.35);
            x += pitch_;
        }
    }

    void draw_seat(Painter& painter, const sim::Player& player, double x) const {
        const bool is_out = rules().has_hearts && player.hearts == 0;
        const Color fill = is_team(player.team)         ? team_color(player.team)
                           : points_of(player) == best_ ? kGlow
                           : is_out                     ? kMuted
                                                        : kCream;
        const double edge = pitch_ / 2 - 3;
        painter.panel({2 * edge, 56}, {fill, 12, 2}, place({x, -32}));
        draw_look_badge(painter, source_.looks(player.id), place({x - edge + 19, -37}).position, 0.95);
        painter.text(name_in(source_, player.id), {.size = 15, .max_width = 2 * edge - 8}, place({x, -14}));
        if (is_bot_in(source_, player.id))
            painter.sprite({.sheet = sheet::kRobot, .size = 0.55}, place({x - edge + 30, -28}));
        const double middle = x + 17;
        if (is_team(player.team)) {
            painter.sprite(team_badge(player.team, 0.6), place({middle, -41}));
        } else if (!rules().has_hearts) {
            painter.text(std::to_string(points_of(player)), {.size = 28, .max_width = 2 * edge - 38},
                         place({middle, -41}));
        } else {
            const int count = std::max<int>(player.hearts, 1);
            const double gap = std::min(24.0, (2 * edge - 44) / count);
            for (int heart = 0; heart < count; ++heart)
                painter.sprite({.sheet = sheet::kHearts, .frame = is_out ? 1 : 0, .size = 0.72},
                               place({middle + gap * (heart - (count - 1) / 2.0), -41}));
        }
    }

    std::map<sim::PlayerId, double> places_;
    double pitch_ = 0;
    /// The leaders' points, or -1 while nobody leads.
    int best_ = -1;
};

/// The count before the start, and the ticks before the whistle. They go by the moment at which own keys act.
void add_round_count(GameObject& parent, Ui& ui, const WorldSource& source) {
    constexpr int kGoSteps = 70;
    auto& label =
        parent.add_child("count", {0, -130}).add<Label>("", TextStyle{.size = 150, .color = kCream, .outline = 7});
    label.object().add<EachFrame>([&ui, &label, source, last_left = 0](double /*dt*/) mutable {
        if (!shows_level(source.view(), source.level->rules)) return;
        const sim::World& world = source.view().worlds->present;
        const Phase phase = sim::versus::phase_of(world);
        const int time = world.mode_state[sim::versus::kTimeSlot];
        const std::string text =
            phase == Phase::countdown
                ? std::to_string((sim::versus::kCountdownSteps - time - 1) / sim::kStepsInSecond + 1)
            : phase == Phase::play && time < kGoSteps ? ui.text("countdown.go")
                                                      : "";
        if (std::exchange(label.text, text) != text && !text.empty()) ui.play(phase == Phase::play ? "go" : "count");
        const int left = (sim::versus::rules_of(source.level->rules).length - time) / sim::kStepsInSecond;
        if (std::exchange(last_left, left) == left + 1 && left < 3 && left >= 0 && phase == Phase::play)
            ui.play("count");
    });
}

}  // namespace

void add_round_scores(GameObject& parent, Ui& ui, const WorldSource& source) {
    // A replay has its controls there.
    add_anchored(parent, "header", {0, -1}, {0, source.session != nullptr ? 0.0 : 124.0})
        .add<RoundHeader>(ui.strings(), source);
    add_anchored(parent, "scores", {0, 1}).add<ScoreStrip>(ui.strings(), source);
    add_round_count(parent, ui, source);
}

}  // namespace piggyback::game
