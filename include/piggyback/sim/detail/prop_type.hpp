// All that is known of a kind of prop. Each is a folder in src/props, and a row in src/props/props.def.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "piggyback/sim/props.hpp"

namespace piggyback::sim {

class Arena;

/// Something that a level's maker can set on a prop.
struct Property {
    /// A count is rounded up, and a choice is the place of its word among `words`.
    enum class Type : std::uint8_t { flag, count, number, choice };

    std::string_view name;
    Type type = Type::number;
    double usual = 0;
    double least = 0;
    double most = 0;
    std::span<const std::string_view> words;
    /// For the docs, where the name does not say enough.
    std::string_view help;
    /// Takes a value within the limits. Lengths come in tiles, and times in seconds.
    void (*store)(Prop& prop, double value) = nullptr;
    /// The version of the rules that brought it.
    int since = 1;
};

struct PropTraits {
    /// It stops bodies: from every side, unless Prop::one_way is set.
    bool solid = false;
    /// It is a body, which moves as players do and can be stood on.
    bool falls = false;
    /// While it works, its top can be stood on.
    bool has_top = false;
    /// It grows and shrinks in place.
    bool resizes = false;
    /// A player picks it up, and PropState::carrier says who.
    bool carried = false;
    /// It casts a ray toward Prop::facing.
    bool shines = false;
    /// Its PropState::on is a signal for the props that it is wired to.
    bool sends_signal = false;
    /// It has a use besides its signal, so it need not be wired to anything.
    bool works_unwired = false;
    /// It is active only while the switches wired to it, and its on and off times, say so.
    bool obeys_wires = false;
    /// It counts its wires itself, and by default waits for all of them.
    bool counts_wires = false;
    /// It would never do anything without a wire, or on and off times.
    bool needs_wires = false;
    /// One that was put slightly into the ground is raised onto it.
    bool stands = false;
    /// While PropState::on is set it is not there.
    bool vanishes = false;
    /// Its own rules move it, by PropState::x and y.
    bool flies = false;
    /// Whatever glides keeps gliding on it.
    bool is_slippery = false;
    /// It stays as it is when a leg is tried again.
    bool outlasts_retry = false;
    /// Only the rules of versus games know what to do with it.
    bool needs_arena = false;
    /// A party can be put down in it.
    bool harmless = false;
    /// It does nothing to the world, so the level is the same without it.
    bool is_scenery = false;
    /// A hint lights it up, until it is on or taken.
    bool is_clue = false;
};

/// The part of a prop that must be inside the map and outside the ground.
enum class Clearance : std::uint8_t { none, middle, foot, whole };

/// What it adds to a step, in the order of a step. Each is called once, in a level that has any such prop, and
/// must not depend on the same rule of another kind of prop.
struct PropRules {
    using Rule = void (*)(Arena& arena);

    /// Marking a player as Arena::numb here takes away their walk and their jump.
    Rule restrain = nullptr;
    /// Marking a player as Arena::weightless here takes away their jump.
    Rule before_jump = nullptr;
    Rule after_jump = nullptr;
    /// Adds to vertical speeds.
    Rule accelerate = nullptr;
    /// Sets vertical speeds.
    Rule launch = nullptr;
    /// The exception: it is called for each prop that has a path, in the level's order, since machines shove bodies.
    /// By default the prop goes out while it works, and otherwise back.
    void (*drive)(Arena& arena, int index) = nullptr;
    /// Adds to Arena::drift. The bodies move after this.
    Rule drift = nullptr;
    /// Corrects where bodies have moved.
    Rule constrain = nullptr;
    /// Notes what touches it.
    Rule sense = nullptr;
    /// Acts on what any prop has sensed.
    Rule react = nullptr;
    /// Marks players in Arena::hurt.
    Rule hurt = nullptr;
};

/// A property that Tiled's template for a prop shows.
struct Preset {
    std::string_view name;
    /// Empty for the property's default.
    std::string_view value;
};

struct PropType {
    Kind kind = Kind::block;
    /// Its class in Tiled, and the name of its picture there.
    std::string_view name;
    /// The version of the rules that brought it. In older levels, an object of its class is only a picture.
    int since = 1;
    /// For the docs.
    std::string_view summary;
    PropTraits traits;
    Clearance clearance = Clearance::none;
    /// Its own properties, besides those that every prop has and those of every prop that obeys wires.
    std::span<const Property> properties;
    std::span<const Preset> presets;
    /// What is wrong with one, as it is in that layout for that many players; or nothing.
    std::string_view (*problem)(const Prop& prop, std::span<const Prop> layout, int players) = nullptr;
    /// For a prop that resizes: its box once PropState::progress has reached `progress`.
    Box (*resized)(const Prop& prop, Length progress) = nullptr;
    /// How it is when a leg starts afresh, if not as new. `is_solved` if it is part of an earlier leg.
    PropState (*at_leg_start)(const Prop& prop, bool is_solved) = nullptr;
    PropRules rules;
    /// The same kind under another class, with other defaults.
    const PropType* variant = nullptr;
};

const PropType& type_of(Kind kind);
/// Every type of prop, in the order of props.def, each followed by its variant.
std::span<const PropType* const> all_prop_types();

/// The properties by which any prop can depend on the size of the party.
std::span<const Property> layout_properties();
/// The properties of every prop that obeys wires.
std::span<const Property> wiring_properties();
/// All of the type's properties, in the order in which they are to be stored.
std::span<const Property* const> properties_of(const PropType& type);

inline const PropTraits& traits_of(const Prop& prop) {
    return type_of(prop.kind).traits;
}

}  // namespace piggyback::sim
