#include "prop_rules.hpp"

namespace piggyback::sim::props::platform {
namespace {

void run(Arena& arena, int index) {
    const Prop& platform = arena.props[index];
    PropState& state = arena.world.props[index];
    if (!platform.sources.empty() || steps_to_turn(platform, 0) != 0)
        return drive(arena, index, arena.is_active(index));
    if (state.countdown > 0) {
        --state.countdown;
        return;
    }
    drive(arena, index, !state.on);
    if (state.progress != (state.on ? 0 : path_length(platform))) return;
    state.on = !state.on;
    state.countdown = platform.duration;
}

PropState wait_for_party(const Prop& platform, bool /*is_solved*/) {
    return {.countdown = platform.sources.empty() && path_length(platform) != 0 ? 2 * platform.duration : 0};
}

constexpr auto properties(bool one_way) {
    return std::array{property::travel_x(), property::travel_y(), property::speed(2.5),
                      property::seconds(1.5, "its rest at each end"), property::one_way(one_way)};
}

constexpr std::array kProperties = properties(false);
constexpr std::array kLedgeProperties = properties(true);
constexpr std::array kPresets{Preset{"travel_x"}, Preset{"travel_y"}};
constexpr PropTraits kTraits{.solid = true, .obeys_wires = true, .harmless = true};

constexpr PropType kLedge{
    .kind = Kind::platform,
    .name = "ledge",
    .summary = "A `oneway` platform: jump up through it, and drop with Down",
    .traits = kTraits,
    .properties = kLedgeProperties,
};

}  // namespace

constinit const PropType kType{
    .kind = Kind::platform,
    .name = "platform",
    .summary = "Shuttles. If wired, it goes to its end while it works, and otherwise home",
    .traits = kTraits,
    .properties = kProperties,
    .presets = kPresets,
    .at_leg_start = wait_for_party,
    .rules = {.drive = run},
    .variant = &kLedge,
};

}  // namespace piggyback::sim::props::platform
