// A move as a small picture, with the keys that make it.
#pragma once

#include <vector>

#include "draw/animation.hpp"
#include "draw/painter.hpp"
#include "piggyback/sim/props.hpp"
#include "session/session.hpp"
#include "ui/ui.hpp"

namespace piggyback::game {

/// A key, a button or a direction, as it is drawn.
struct KeyCap {
    /// With none it is an arrow.
    std::string label;
    sim::Keys arrow = 0;
    bool is_round = false;

    bool operator==(const KeyCap&) const = default;
};

/// For each of `keys` and each kind of device that steers a player here, with no two alike.
std::vector<KeyCap> caps_for(const Ui& ui, const Session* session, sim::Keys keys);
std::vector<KeyCap> swap_caps(const Ui& ui, const Session& session);

struct MovePicture {
    /// With none, the piglet waits.
    std::optional<sim::Lesson> lesson;
    sim::Look own;
    sim::Look other;
    std::vector<KeyCap> caps;
    /// The move goes to the left.
    bool mirrored = false;
};

Vec2 size_of(Painter& painter, const MovePicture& picture);
/// With reduced motion, a moment that tells the move by itself.
double acting_time(const Animation& animation);
/// Piglets act it out, by `time`.
void draw_move(Painter& painter, const MovePicture& picture, Vec2 middle, double time);

}  // namespace piggyback::game
