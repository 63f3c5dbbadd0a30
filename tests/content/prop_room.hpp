// A Draft in play, so that props are tried with the properties that a map gives them. Places are in tiles, from the
// left and up from the floor.
#pragma once

#include <gmock/gmock.h>

#include "draft.hpp"
#include "sim/rig.hpp"

namespace piggyback::content {

struct PropRoom : sim::Rig {
    static constexpr int kFloorRow = 9;

    /// The things are props 1 and up, after the door. A spot is the middle of a player's feet.
    PropRoom(const std::vector<Draft::Thing>& things, const std::vector<sim::Spot>& spots) : Rig({}, in_pixels(spots)) {
        Draft draft{.properties = {{"piggyback", "2"}}};
        for (int id = 4; const Draft::Thing& thing : things) draft.things[id++] = thing;
        const Level loaded = draft.load();
        EXPECT_THAT(loaded.problems, testing::IsEmpty());
        level = loaded.rules;
        world.props.resize(level.props(0).size());
        play(2);
    }

    double x(sim::PlayerId id) const { return 1.0 * (*this)[id].box().middle_x() / sim::kBodySize; }
    double y(sim::PlayerId id) const { return height_of((*this)[id].box()); }
    double prop_x(int index) const { return 1.0 * box(index).middle_x() / sim::kBodySize; }
    double prop_y(int index) const { return height_of(box(index)); }
    double highest(sim::PlayerId id, int steps, std::initializer_list<sim::Keys> keys = {}) {
        return apex(id, steps, keys) / sim::kBodyPixels + kFloorRow;
    }
    const sim::Effects& effects(sim::PlayerId id) const { return (*this)[id].effects; }

private:
    static double height_of(const sim::Box& box) { return 1.0 * box.bottom / sim::kBodySize + kFloorRow; }
    static std::vector<sim::Spot> in_pixels(std::vector<sim::Spot> spots) {
        for (auto& [x, y] : spots)
            std::tie(x, y) = std::pair((x - 0.5) * sim::kBodyPixels, (y - kFloorRow) * sim::kBodyPixels);
        return spots;
    }
};

inline constexpr Area kWholeRoom{0, 0, 20, 9};

}  // namespace piggyback::content
