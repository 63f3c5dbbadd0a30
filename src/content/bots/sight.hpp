// What the bots of the versus games are written with. Lengths are in pixels, and a piglet's place is between its feet.
#pragma once

#include <cmath>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "mode_content.hpp"
#include "piggyback/sim/detail/versus.hpp"
#include "versus/arenas.hpp"

namespace piggyback::content::bots {

inline constexpr double kWalk = sim::to_pixels(sim::kWalkSpeed);

struct Skill {
    /// How many steps old the world is that it sees.
    int reaction = 0;
    /// The steps for which it keeps to a decision.
    int patience = 0;
    /// How far off its aim can be.
    double error = 0;
    /// The share of its decisions in which it does nothing.
    double dithering = 0;
    /// The share of its chances that it takes, such as to shove.
    double cunning = 0;
};

struct Place {
    double x = 0;
    double y = 0;
};

inline Place place_of(const sim::Box& box) {
    return {sim::to_pixels(box.middle_x()), sim::to_pixels(box.bottom)};
}

/// Height counts for more, as it takes longer to cover.
inline double distance(Place a, Place b) {
    return std::abs(a.x - b.x) + 1.5 * std::abs(a.y - b.y);
}

struct Intent {
    /// With none it lets go of every key.
    std::optional<Place> goal;
    bool jumps = false;
    /// Tapped after `tap_in` steps.
    sim::Keys tap = 0;
    int tap_in = 0;
    /// With this, a jump goes only just over that height.
    std::optional<double> hop_to;
};

/// All that one bot goes by. Like a person it knows where its own piglet is now, and sees the rest a moment late. It
/// must read nothing from the world that the screen does not show.
struct Sight {
    const sim::Level& level;
    const sim::World& seen;
    const sim::Player& self;
    /// The game's clock.
    int time = 0;
    sim::Box stage;
    std::span<const sim::versus::Footing> footings;
    const Skill& skill;
    std::uint32_t& dice;
    /// What it decided last.
    const Intent& last;

    Place here() const { return place_of(self.box()); }
    /// Where that player is likely to be by now.
    Place expect(const sim::Player& other) const;
    /// Those in play who are not on its side.
    std::vector<const sim::Player*> rivals() const;
    /// Null if there are none.
    const sim::Player* nearest(const std::vector<const sim::Player*>& players) const;
    /// Calls `visit` with each prop of that kind that is on the stage, and its state.
    void each_prop(sim::Kind kind, const std::function<void(const sim::Prop&, const sim::PropState&)>& visit) const;

    /// From 0 to 1.
    double chance();
    bool dares() { return chance() < skill.cunning; }
    /// `x`, as well as it can judge it.
    double judge(double x) { return x + skill.error * (chance() - chance()); }

    /// Down, if a shove would hit a rival now and it dares; or else no key.
    sim::Keys shove();
    /// Onto that player's head.
    Intent pounce(const sim::Player& other);
    /// As far from them as it can get.
    Intent flee(const std::vector<const sim::Player*>& threats);
};

/// Every player is a bot of the usual skill.
Bots usual_rivals(const Level& level, const sim::World& start);

constexpr ModeContent game_content(Intent (*decide)(Sight& sight)) {
    return {.make_bots = usual_rivals, .open = open_arena, .map_problem = arena_problem, .decide = decide};
}

}  // namespace piggyback::content::bots
