#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim::props::potion {
namespace {

void resize(Arena& arena) {
    arena.each_prop(Kind::potion, [&](const Prop& potion, PropState& state, int index) {
        const auto has_size = [&](const Player& player) { return player.effects.size == potion.size; };
        state.count = static_cast<int>(std::ranges::count_if(arena.world.players, has_size));
        for (Body& body : arena.bodies) {
            if (!arena.is_active(index) || (potion.most != 0 && state.count >= potion.most)) return;
            if (body.player == nullptr || has_size(*body.player) || !body.box().overlaps(potion.box)) continue;
            if (arena.try_resize(body, potion.size)) ++state.count;
        }
    });
}

constexpr std::array<property::Choice<Size>, 3> kSizes{
    {{"large", Size::large}, {"little", Size::little}, {"usual", Size::usual}}};
constexpr std::array kProperties{property::choice<&Prop::size, kSizes>("size", Size::large),
                                 property::most("how many may have that size at once; with 0, all")};
constexpr std::array kPresets{Preset{"size"}, Preset{"most"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::potion,
    .name = "potion",
    .since = 2,
    .summary = "Whoever touches it takes its [size](#weight), if there is room, until another potion or a fall",
    .traits = {.obeys_wires = true, .is_clue = true},
    .clearance = Clearance::middle,
    .properties = kProperties,
    .presets = kPresets,
    .rules = {.constrain = resize},
};

}  // namespace piggyback::sim::props::potion
