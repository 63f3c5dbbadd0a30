#include "prop_rules.hpp"

namespace piggyback::sim::props::belt {
namespace {

/// PropState::progress is its speed, for those who draw it.
void run(Arena& arena) {
    arena.each_prop(Kind::belt, [&](const Prop& belt, PropState& state, int index) {
        const int forward = belt.facing == Side::left ? -1 : 1;
        const int way = arena.is_active(index) ? forward : belt.is_contrary ? -forward : 0;
        arena.carried[kFirstProp + index] = state.progress = way * belt.speed;
        const bool was_turned = state.count >= belt.need;
        state.count = 0;
        for (const Body& body : arena.players()) {
            if (*body.carrier == kFirstProp + index && direction(body.player->held) * way < 0)
                state.count += arena.weight_of(body);
        }
        latch_signal(belt, state, was_turned, state.count >= belt.need);
    });
}

constexpr std::array<property::Choice<Side>, 2> kWays{{{"left", Side::left}, {"right", Side::right}}};
constexpr std::array kProperties{property::choice<&Prop::facing, kWays>("facing", Side::right),
                                 property::speed(4),
                                 property::contrary("reverses", "it runs backward while it does not work"),
                                 property::latch(),
                                 property::need(),
                                 property::seconds(0, "how long a hold lingers")};
constexpr std::array kPresets{Preset{"facing"}, Preset{"speed"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::belt,
    .name = "belt",
    .since = 2,
    .summary = "A floor that carries along what is on it. It is also a switch, pressed by those who run against it",
    .traits = {.solid = true, .sends_signal = true, .works_unwired = true, .obeys_wires = true},
    .properties = kProperties,
    .presets = kPresets,
    .at_leg_start = latched_if_solved,
    .rules = {.drift = run},
};

}  // namespace piggyback::sim::props::belt
