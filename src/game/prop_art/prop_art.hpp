#pragma once

#include <span>
#include <vector>

#include "draw/drawables.hpp"
#include "prop_art/cue.hpp"
#include "prop_art/prop_canvas.hpp"

namespace piggyback::game {

/// The level's clock moves further than this between two frames only in a rewind, a restart or a seek.
inline constexpr sim::Step kLongestFrameSteps = 50;

/// One prop in the last frame and in this one.
struct PropChange {
    sim::BodyId id;
    const client::Piece& before;
    const client::Piece& now;
    const client::View& view_before;
    const client::View& view;

    bool came_on() const { return now.state.on && !before.state.on; }
    bool was_picked_up() const { return now.state.carrier != 0 && before.state.carrier == 0; }
    /// That sound, at each character who touches the prop and of whom `has_begun` holds now but did not before.
    std::vector<Cue> when(bool (*has_begun)(const client::Character& character), const Cue& cue) const;
};

/// What a prop is animated from, once in each frame.
struct PropTick {
    const client::View& view;
    std::span<const ShownProp> props;
    double dt = 0;
    /// The level has just been rewound or restarted.
    bool went_back = false;
};

/// How a prop shows the switches, timers and coins that are wired to it.
enum class WiringStyle : std::uint8_t {
    /// A cable from each, and a row of their badges.
    row,
    /// The same, but in a column if the prop is taller than it is wide.
    along_length,
    /// The same, but lower, as the prop draws a badge of its own.
    below_own_badge,
    /// The same, but the badges go once the prop is active.
    until_active,
    cables_only,
    /// It has no cables, to it or from it. What it is wired to shows a count of coins.
    none,
};

/// For PropArt::thumbnail_weight: a kind that says little about a level, as all have it.
inline constexpr double kInEveryLevel = 0.6;

/// How one kind of prop looks and sounds. Each is in src/props/<name>/game.cpp, and any part can be left out.
struct PropArt {
    using Draw = void (*)(const PropCanvas& canvas, const ShownProp& shown);

    /// `back` is behind every prop's `middle`. `front` is over the characters, and `glow` over any darkness.
    Draw back = nullptr;
    Draw middle = nullptr;
    Draw front = nullptr;
    Draw glow = nullptr;
    /// For what belongs to no single prop. It is over `middle` and the badges.
    void (*once_per_frame)(const PropCanvas& canvas) = nullptr;
    /// It is painted with the map, as ground.
    bool is_ground = false;
    /// While it works it hides what is in it, so the workshop only outlines it.
    bool obscures = false;
    /// Where there is one, needs are shown as weights; except those that count players, whatever they weigh.
    bool changes_weight = false;
    bool counts_heads = false;

    void (*animate)(ShownProp& shown, const PropTick& tick) = nullptr;
    /// Not asked across a rewind. A cue that repeats at once, as when a prediction flickers, is dropped.
    std::vector<Cue> (*cues)(const PropChange& change) = nullptr;

    /// Where its badges are and its cables end; by default, its middle.
    Vec2 (*badge_position)(const ShownProp& shown) = nullptr;
    WiringStyle wiring = WiringStyle::row;
    /// A point of it that the camera keeps in view just now, if that is near the party.
    std::optional<Vec2> (*watched)(const client::Piece& piece) = nullptr;
    /// How much it draws a level's thumbnail toward it.
    double thumbnail_weight = 1;
};

namespace props {
#define PROP(name) extern const PropArt name;
#include "props.def"
#undef PROP
}  // namespace props

const PropArt& art_of(sim::Kind kind);
std::span<const PropArt* const> all_prop_art();

}  // namespace piggyback::game
