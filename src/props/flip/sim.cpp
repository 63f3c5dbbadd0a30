#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim::props::flip {
namespace {

void turn_over(Arena& arena, const Body& body) {
    for (const Body& rider : arena.bodies) {
        if (*rider.carrier == body.id) *rider.carrier = 0;
    }
    body.player->effects.flipped = !body.is_flipped();
    lift_off(body, -*body.vy);
}

bool wants_ceiling(const Arena& arena, const Prop& flip, const Body& body) {
    if (flip.pull != Pull::by_key) return flip.pull == Pull::up;
    return body.is_flipped() ? (arena.pressed[body.id] & kDown) == 0 : (arena.pressed[body.id] & kUp) != 0;
}

void pull(Arena& arena) {
    arena.each_prop(Kind::flip, [&](const Prop& flip, PropState& state, int index) {
        state.count = static_cast<int>(std::ranges::count_if(arena.players(), &Body::is_flipped));
        for (const Body& body : arena.players()) {
            if (!arena.is_active(index) || !holds_middle_of(flip.box, body.box()) || body.is_fixed()) continue;
            const bool goes_up = wants_ceiling(arena, flip, body);
            if (goes_up == body.is_flipped() || (goes_up && flip.most != 0 && state.count >= flip.most)) continue;
            turn_over(arena, body);
            state.count += goes_up ? 1 : -1;
        }
    });
}

constexpr std::array<property::Choice<Pull>, 3> kPulls{
    {{"up", Pull::up}, {"down", Pull::down}, {"by_key", Pull::by_key}}};
constexpr std::array kProperties{property::choice<&Prop::pull, kPulls>("pull", Pull::up),
                                 property::most("how many may fall upward at once; with 0, all")};
constexpr std::array kPresets{Preset{"pull"}, Preset{"most"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::flip,
    .name = "flip",
    .since = 2,
    .summary =
        "A zone that sets which way a player falls from then on; `by_key`, at a press of Up or Down. Two who meet foot "
        "to foot hold each other up. Above the map is a pit too",
    .traits = {.obeys_wires = true},
    .properties = kProperties,
    .presets = kPresets,
    .rules = {.react = pull},
};

}  // namespace piggyback::sim::props::flip
