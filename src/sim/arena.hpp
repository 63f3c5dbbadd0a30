#pragma once

#include <array>
#include <bitset>
#include <span>
#include <vector>

#include "activity.hpp"
#include "piggyback/sim/world.hpp"
#include "prop_table.hpp"

namespace piggyback::sim {

/// A player, a crate or a wagon: something that falls, and that others can stand on.
struct Body {
    BodyId id = 0;
    /// Its box when x and y are 0.
    Box origin;
    Length* x = nullptr;
    Length* y = nullptr;
    Length* vy = nullptr;
    BodyId* carrier = nullptr;
    /// Null for a prop.
    Player* player = nullptr;
    /// A sideways speed that it keeps until it lands or, on ice, hits something.
    Length* glide = nullptr;

    Box box() const { return origin.moved(*x, *y); }
    bool is_flipped() const { return player != nullptr && player->effects.flipped; }
    /// A statue that nothing carries stays where it is, even in the air.
    bool is_fixed() const { return player != nullptr && player->effects.stone != Stone::none && *carrier == 0; }
    bool is_at_rest() const { return player != nullptr ? player->supported : *vy == 0 || *carrier != 0; }
};

/// The weight of a large piglet or a statue.
inline constexpr int kHeavy = 3;

/// By player id.
using PlayerSet = std::bitset<kMaxPlayers + 1>;

/// Has room for the largest level. An arena sets only as much of it as its own level needs.
template <typename Value>
using ByBody = std::array<Value, kFirstProp + kMostProps>;

struct Solid {
    Box box;
    /// 0 for the ground.
    BodyId id = 0;
    /// Only its top stops anything.
    bool one_way = false;
};

/// Whether the prop stops bodies from every side.
bool is_wall(const Prop& prop);
bool is_aboard(const Player& player, BodyId wagon);
bool holds_middle_of(const Box& zone, const Box& box);

/// One step's view of a world: its bodies and solids, and moves that never put one inside another.
class Arena {
public:
    Arena(World& changing, const Level& fixed);

    template <typename Visit>
    void each_prop(Kind kind, Visit visit) const {
        for (const int index : indices_of(kind)) visit(props[index], world.props[index], index);
    }

    /// Whether a prop that is present works in this step, by its wires as they were when the step began.
    bool is_active(int index) const { return powered_[index] && has_its_turn(props[index], world.clock); }

    /// The index of each prop that has a path, in the level's order.
    std::span<const std::uint16_t> machines() const { return machines_.indices(); }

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

    const Body* body(BodyId id) const { return place_of_[id] != 0 ? &bodies[place_of_[id] - 1] : nullptr; }
    std::span<const Body> players() const { return std::span(bodies).first(players_here_); }
    std::span<const Body> crates() const { return std::span(bodies).subspan(players_here_); }
    /// The least box that holds every player who is here now. One test against it rules out most of a level's props.
    Box party_bounds() const;
    const Solid* fixture(BodyId id) const;
    /// The prop that it stands on, if any.
    const Prop* prop_under(const Body& standing) const {
        return *standing.carrier >= kFirstProp ? &props[*standing.carrier - kFirstProp] : nullptr;
    }
    /// A solid that is there for this step only.
    void add_wall(const Box& box) { fixtures_.insert(fixtures_.begin(), Solid{box}); }
    /// Where two players want the same thing in one step, the first in `bodies` gets it. That is the lower id, unless
    /// this has put them in an order of its own.
    void shuffle_players(std::uint32_t dice);
    template <PropRules::Rule PropRules::*kRule>
    void run() {
        run_rules<kRule>(*this, kinds);
    }
    bool has(Kind kind) const { return !indices_of(kind).empty(); }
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

    /// What it adds to a switch, a lift, a pan or a push. A usual piglet or a crate weighs 1.
    int weight_of(const Body& weighed) const;
    /// Of all the bodies that rest on one for which `is_base` holds, and of those themselves.
    template <typename Test>
    int weight_on(Test is_base) const {
        int weight = 0;
        for (const Body& each : bodies) weight += rests_on(each, is_base) ? weight_of(each) : 0;
        return weight;
    }
    /// The first player who touches `box`, or who is in a wagon that does; or 0.
    PlayerId first_touching(const Box& box) const;

    bool is_free(const Body& mover, const Box& box) const;
    Length clip_sideways(const Body& mover, Length dx) const;
    /// These three shove bodies out of the way. If one of those has no room, nothing moves and they return false.
    bool try_move(const Body& mover, Length dx, Length dy);
    bool try_reshape(BodyId id, const Box& to);
    bool try_resize(Body& grower, Size size);

    World& world;
    const Level& level;
    const std::vector<Prop>& props;
    /// Those that the level has for any size of party, so that a rule can undo its work when its props have gone.
    KindSet kinds = 0;
    /// The players who are here, and then the crates.
    std::vector<Body> bodies;
    /// By player id: the keys that went down in this step.
    Inputs pressed{};
    /// On a ladder or afloat.
    PlayerSet weightless;
    /// Their keys neither walk nor jump in this step.
    PlayerSet numb;
    PlayerSet hurt;
    /// Only a pit can put them out.
    PlayerSet immune;
    PlayerSet at_open_door;
    /// Down drops a player through a ledge.
    bool allows_drops = true;
    /// Except these, for whom Down does something else just now.
    PlayerSet keeps_footing;
    /// How far it would go sideways in this step by walking, being blown or being pushed.
    ByBody<Length> drift;
    /// How far it has gone sideways in this step, taking its riders with it.
    ByBody<Length> carried;

private:
    /// Costs nothing to make, as it neither allocates nor clears its room.
    class PropList {
    public:
        void add(int index) { indices_[count_++] = static_cast<std::uint16_t>(index); }
        std::span<const std::uint16_t> indices() const { return std::span(indices_).first(count_); }

    private:
        std::size_t count_ = 0;
        std::array<std::uint16_t, kMostProps> indices_;
    };

    std::span<const std::uint16_t> indices_of(Kind kind) const {
        return of_kind_[static_cast<std::size_t>(kind)].indices();
    }
    void add_prop(int index);
    template <typename Attempt>
    bool all_or_nothing(Attempt attempt);
    bool shove(const Body& mover, Length dx, Length dy, BodyId ignored);
    bool make_way(const Solid& from, const Box& to, BodyId ignored);

    std::size_t players_here_ = 0;
    std::vector<Solid> fixtures_;
    PropList machines_;
    std::array<bool, kMostProps> powered_;
    /// In `bodies`, counted from 1; 0 for what is not there.
    ByBody<std::uint16_t> place_of_;
    /// The props that are present, in the level's order.
    std::array<PropList, kPropTypes.size()> of_kind_;
};

}  // namespace piggyback::sim
