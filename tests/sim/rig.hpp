// A small level to try one mechanic in. Places are in pixels, and times in steps.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <utility>
#include <vector>

#include "piggyback/sim/world.hpp"

namespace piggyback::sim {

constexpr Box px(int left, int bottom, int right, int top) {
    return {left * kPixel, bottom * kPixel, right * kPixel, top * kPixel};
}

inline Prop flag_at(int x) {
    return {.kind = Kind::checkpoint, .box = px(x, 0, x + 50, 150)};
}

/// A player's left edge and feet.
using Spot = std::pair<double, double>;

struct Rig {
    static constexpr int kNever = 2000;

    Level level;
    World world;

    /// The players' ids count from 1. There are walls at 0 and 2000, and a pit below -200.
    Rig(const std::vector<Prop>& props, const std::vector<Spot>& spots,
        std::vector<Box> ground = {px(0, -200, 2000, 0)}) {
        ground.insert(ground.end(), {px(-100, -900, 0, 5000), px(2000, -900, 2100, 5000)});
        level = {.view = px(0, -200, 2000, 1000), .ground = Ground(ground), .spawn = px(0, 0, 420, 0)};
        level.layouts.fill(props);
        world.props.resize(props.size());
        for (const auto& [x, y] : spots) {
            world.players.push_back({.id = static_cast<PlayerId>(world.players.size() + 1),
                                     .x = static_cast<Length>(x * kPixel),
                                     .y = static_cast<Length>(y * kPixel)});
        }
    }

    /// `keys` are by id, from 1.
    void play(int steps, std::initializer_list<Keys> keys = {}) {
        Inputs inputs{};
        std::ranges::copy(keys, inputs.begin() + 1);
        for (int i = 0; i < steps; ++i) step(world, level, inputs);
    }

    /// The steps that it took, or kNever.
    template <typename Test>
    int until(Test is_done, std::initializer_list<Keys> keys = {}) {
        int steps = 0;
        for (; steps < kNever && !is_done(); ++steps) play(1, keys);
        return steps;
    }

    /// The highest that the player's feet get.
    double apex(PlayerId id, int steps, std::initializer_list<Keys> keys = {}) {
        double highest = at(id).second;
        for (int i = 0; i < steps; ++i) {
            play(1, keys);
            highest = std::max(highest, at(id).second);
        }
        return highest;
    }

    void add(PlayerId id) { join(world, level, id, 0); }
    void remove(PlayerId id) { leave(world, level, id); }

    const Player& operator[](PlayerId id) const { return *world.find(id); }
    Spot at(PlayerId id) const { return {to_pixels((*this)[id].x), to_pixels((*this)[id].y)}; }
    bool is_out(PlayerId id) const { return (*this)[id].presence == Presence::out; }

    const PropState& prop(int index) const { return world.props.at(index); }
    Box box(int index) const { return box_of(level.props(world.players.size()).at(index), prop(index)); }
    Spot corner(int index) const { return {to_pixels(box(index).left), to_pixels(box(index).bottom)}; }
    bool works(int index) const { return is_active(world, level, index); }
};

}  // namespace piggyback::sim
