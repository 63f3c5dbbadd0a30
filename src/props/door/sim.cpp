#include "prop_rules.hpp"

namespace piggyback::sim::props::door {
namespace {

/// Uses up the keys that have been brought to the door. Returns whether none is left.
bool use_keys(const Arena& arena, const Prop& door) {
    bool all_used = true;
    arena.each_prop(Kind::key, [&](const Prop& /*key*/, PropState& key, int /*index*/) {
        const Body* holder = arena.body(key.carrier);
        if (holder != nullptr && holder->box().overlaps(door.box)) key = {.on = true};
        all_used = all_used && key.on;
    });
    return all_used;
}

void open(Arena& arena) {
    arena.each_prop(Kind::door, [&](const Prop& door, PropState& state, int index) {
        if (use_keys(arena, door) && arena.is_active(index)) state.on = true;
        if (!state.on) return;
        const Box doorway = door.box.grown(kBodySize / 4, 0);
        arena.mark(arena.at_open_door, [&](const Player& player) { return holds_middle_of(doorway, player.box()); });
    });
}

}  // namespace

constinit const PropType kType{
    .kind = Kind::door,
    .name = "door",
    .summary = "Opens when every key has been brought. Up goes in; Down or jump comes out. All inside clears the level",
    .traits = {.obeys_wires = true, .harmless = true},
    .clearance = Clearance::middle,
    .rules = {.react = open},
};

}  // namespace piggyback::sim::props::door
