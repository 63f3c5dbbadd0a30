// What the targets for messages and those for files both use.
#pragma once

#include "fuzz/targets.hpp"
#include "piggyback/client/view.hpp"
#include "piggyback/sim/detail/edits.hpp"
#include "support/small_level.hpp"

namespace piggyback::fuzz {

using Samples = std::vector<std::string>;

inline std::string busy_map(const std::string& format = "1") {
    std::string props = tests::door_at_spawn();
    int column = 3;
    for (const char* kind : {"key", "crate", "switch", "lift", "gate", "beam", "rope", "fan", "checkpoint", "timer"}) {
        props += tests::tiled_prop(kind, {column++, 8, 1, 2});
    }
    return tests::small_map("Fuzz", props, "", {{"piggyback", format}});
}

inline void play_a_little(sim::World world, const sim::Level& level) {
    for (int step = 0; step < 12; ++step) {
        const sim::World before = world;
        sim::step(world, level, {0, sim::kRight | sim::kJump, sim::kLeft | sim::kUp});
        client::view_between(level, before, world, 0.5);
    }
}

inline Verdict accepted_if(bool is_accepted) {
    return is_accepted ? kAccepted : kRefused;
}

inline sim::edit::Changes some_changes() {
    using namespace sim::edit;
    return {Paint{3, 4, 5, 1},
            Add{70, {"switch", {300, 200, 100, 30}, {{"target", "6"}}, "Mine"}},
            Move{2, {0, 200, 50, 50}},
            Set{3, "need", "n - 1"},
            Set{kLevelItself, "look", "moon"},
            Remove{4},
            Resize{70, 14}};
}

std::span<const Target> file_targets();

}  // namespace piggyback::fuzz
