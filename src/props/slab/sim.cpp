#include "prop_rules.hpp"

namespace piggyback::sim::props::slab {
namespace {

/// PropState::countdown runs while it cracks, and again while it is gone.
void wear(Arena& arena) {
    arena.each_prop(Kind::slab, [&](const Prop& slab, PropState& state, int /*index*/) {
        if (state.countdown > 0 && --state.countdown == 0) {
            state.on = !state.on;
            if (state.on) state.countdown = slab.time_gone;
        }
        if (state.on || state.countdown > 0) return;
        const auto treads = [&](const Body& body) {
            return body.box().bottom == slab.box.top && *body.carrier != 0 && body.box().shares_columns(slab.box);
        };
        if (std::ranges::any_of(arena.bodies, treads) && arena.weight_on(treads) >= slab.need)
            state.countdown = std::max(slab.duration, 1);
    });
}

constexpr std::array kProperties{property::duration("seconds", 0.6, "how long it holds",
                                                    [](Prop& slab, double time) {
                                                        slab.duration = steps_of(time);
                                                        slab.one_way = true;
                                                    }),
                                 property::duration("back", 4, "when it is there again; with 0, never",
                                                    [](Prop& slab, double time) { slab.time_gone = steps_of(time); }),
                                 property::need()};
constexpr std::array kPresets{Preset{"seconds"}, Preset{"back"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::slab,
    .name = "slab",
    .since = 2,
    .summary = "A ledge that gives way soon after enough weight is on it",
    .traits = {.solid = true, .vanishes = true},
    .properties = kProperties,
    .presets = kPresets,
    .rules = {.react = wear},
};

}  // namespace piggyback::sim::props::slab
