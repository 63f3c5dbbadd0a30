#include "prop_rules.hpp"

namespace piggyback::sim::props::stool {
namespace {

Box risen(const Prop& stool, Length progress) {
    return extended(stool.box, Side::up, progress - path_length(stool));
}

/// PropState::on says that it is to be up.
void rise(Arena& arena, int index) {
    drive(arena, index, arena.world.props[index].on);
}

constexpr std::array kProperties{property::speed(8)};

}  // namespace

constinit const PropType kType{
    .kind = Kind::stool,
    .name = "stool",
    .since = 2,
    .summary = "A place where a stool can pop up when the music stops",
    .traits = {.solid = true, .resizes = true, .stands = true, .needs_arena = true},
    .clearance = Clearance::middle,
    .properties = kProperties,
    .resized = risen,
    .rules = {.drive = rise},
};

}  // namespace piggyback::sim::props::stool
