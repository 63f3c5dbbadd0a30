#pragma once

#include <array>
#include <bitset>
#include <span>
#include <vector>

#include "piggyback/sim/world.hpp"
#include "prop_table.hpp"

namespace piggyback::sim {

/// A player or a crate: something that falls, and that others can stand on.
struct Body {
    BodyId id = 0;
    /// Its box when x and y are 0.
    Box origin;
    Length* x = nullptr;
    Length* y = nullptr;
    Length* vy = nullptr;
    BodyId* carrier = nullptr;
    /// Null for a crate.
    Player* player = nullptr;

    Box box() const { return origin.moved(*x, *y); }
};

/// By player id.
using PlayerSet = std::bitset<kMaxPlayers + 1>;

struct Solid {
    Box box;
    /// 0 for the ground.
    BodyId id = 0;
    /// Only its top stops anything.
    bool one_way = false;
};

/// Whether the prop stops bodies from every side.
bool is_wall(const Prop& prop);
bool holds_middle_of(const Box& zone, const Box& box);

/// One step's view of a world: its bodies and solids, and moves that never put one inside another.
class Arena {
public:
    Arena(World& changing, const Level& fixed);

    template <typename Visit>
    void each_prop(Kind kind, Visit visit) const {
        for (int index = first_of(kind); index != kNoProp; index = next_of_kind_[index]) {
            visit(props[index], world.props[index], index);
        }
    }

    /// At least those that a body in `box` could reach in this step.
    template <typename Visit>
    void each_solid(const Box& box, Visit visit) const {
        const Box reach = box.grown(2 * kTopSpeed, 2 * kTopSpeed);
        level.ground.each_near(reach, [&](const Box& solid) { visit(Solid{solid}); });
        for (const Solid& fixture : fixtures_) {
            if (fixture.box.overlaps(reach) && !fixture.box.is_empty()) visit(fixture);
        }
    }

    /// What stops `mover` from the side.
    template <typename Visit>
    void each_obstacle(const Body& mover, Visit visit) const {
        each_solid(mover.box(), [&](const Solid& solid) {
            if (!solid.one_way) visit(solid.box);
        });
        for (const Body& other : bodies) {
            if (other.id != mover.id) visit(other.box());
        }
    }

    /// Adds the players who are here and pass the test.
    template <typename Test>
    void mark(PlayerSet& marked, Test passes) const {
        for (const Body& each : bodies) {
            if (each.player != nullptr && passes(*each.player)) marked[each.id] = true;
        }
    }

    const Body* body(BodyId id) const;
    const Solid* fixture(BodyId id) const;
    /// The first working zone of that kind that holds the middle of `box`.
    const Prop* zone_at(Kind kind, const Box& box) const;
    /// Whether `is_base` holds for the body or for any of the bodies under it.
    template <typename Test>
    bool rests_on(const Body& top, Test is_base) const {
        const Body* at = &top;
        for (std::size_t depth = 0; at != nullptr && depth < bodies.size(); ++depth, at = body(*at->carrier)) {
            if (is_base(*at)) return true;
        }
        return false;
    }

    bool is_free(const Body& mover, const Box& box) const;
    Length clip_sideways(const Body& mover, Length dx) const;
    /// These two shove bodies out of the way. If one of those has no room, nothing moves and they return false.
    bool try_move(const Body& mover, Length dx, Length dy);
    bool try_reshape(BodyId id, const Box& to);

    World& world;
    const Level& level;
    const std::vector<Prop>& props;
    std::bitset<kMostProps> active;
    /// The players who are here, and the crates.
    std::vector<Body> bodies;
    /// By player id: the keys that went down in this step.
    Inputs pressed{};
    /// On a ladder or afloat.
    PlayerSet weightless;
    PlayerSet hurt;
    PlayerSet at_open_door;
    /// By body id: how far it would go sideways in this step by walking, being blown or being pushed.
    std::vector<Length> drift;
    /// By body id: how far it has gone sideways in this step, taking its riders with it.
    std::vector<Length> carried;

private:
    static constexpr int kNoProp = -1;

    int first_of(Kind kind) const { return first_of_kind_.at(static_cast<std::size_t>(kind)); }
    template <typename Attempt>
    bool all_or_nothing(Attempt attempt);
    bool shove(const Body& mover, Length dx, Length dy, BodyId ignored);
    bool make_way(const Solid& from, const Box& to, BodyId ignored);

    std::vector<Solid> fixtures_;
    /// The props that are present, chained by kind in the level's order.
    std::array<int, kPropTypes.size()> first_of_kind_{};
    std::vector<int> next_of_kind_;
};

}  // namespace piggyback::sim
