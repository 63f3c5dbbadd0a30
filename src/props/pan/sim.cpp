#include <algorithm>
#include <utility>

#include "prop_rules.hpp"

namespace piggyback::sim::props::pan {
namespace {

/// A slower fall than this, from about half a tile, flings nobody.
constexpr Length kSoftLanding = -440;
/// What each landing adds, so that two who take turns go higher and higher.
constexpr Length kSpringiness = launch_speed(1);

int weight_in(const Arena& arena, int index) {
    return arena.weight_on([index](const Body& body) { return *body.carrier == kFirstProp + index; });
}

/// The other pan of the pair, or -1.
int partner_of(const Arena& arena, int index) {
    int partner = -1;
    arena.each_prop(Kind::pan, [&](const Prop& other, const PropState& /*state*/, int at) {
        if (partner < 0 && at != index && other.pair == arena.props[index].pair) partner = at;
    });
    return partner;
}

/// By how much it outweighs its partner. PropState::count is the weight in a pan.
int excess_of(const Arena& arena, int index) {
    const auto total = [&](int at) { return at < 0 ? 0 : arena.world.props[at].count + arena.props[at].load; };
    return total(index) - total(partner_of(arena, index));
}

void sink(Arena& arena) {
    arena.each_prop(Kind::pan, [&](const Prop& pan, PropState& state, int index) {
        const std::int64_t depth = std::int64_t{excess_of(arena, index)} * pan.sink;
        const auto wanted = static_cast<Length>(-std::clamp<std::int64_t>(depth, -pan.range, pan.range));
        const Length y = state.y + std::clamp(wanted - state.y, -pan.speed, pan.speed);
        if (y != state.y && arena.is_active(index) && arena.try_reshape(kFirstProp + index, pan.box.moved(0, y)))
            state.y = y;
        // Once a body has landed its speed is gone, so the fastest that may do so is noted now.
        state.vy = 0;
        for (const Body& body : arena.bodies) {
            const Box box = body.box();
            if (pan.fling != 0 && box.shares_columns(pan.box) && box.bottom >= box_of(pan, state).top)
                state.vy = std::min(state.vy, *body.vy);
        }
    });
}

void fling(Arena& arena, const Prop& seat, const PropState& state, int other) {
    const std::int64_t fall = std::max(state.vy, -kTopSpeed);
    const std::int64_t square = fall * fall * state.count / std::max(weight_in(arena, other), 1);
    const auto speed = static_cast<Length>(square_root(square + std::int64_t{kSpringiness} * kSpringiness));
    for (const Body& body : arena.bodies) {
        if (*body.carrier == kFirstProp + other) lift_off(body, std::min(speed | 1, seat.fling));
    }
}

void weigh(Arena& arena) {
    arena.each_prop(Kind::pan, [&](const Prop& pan, PropState& state, int index) {
        const int before = std::exchange(state.count, weight_in(arena, index));
        const int other = partner_of(arena, index);
        if (state.count > before && state.vy < kSoftLanding && other >= 0 && arena.is_active(index))
            fling(arena, pan, state, other);
    });
}

void signal_balance(Arena& arena) {
    arena.each_prop(Kind::pan, [&](const Prop& pan, PropState& state, int index) {
        const int other = partner_of(arena, index);
        const int weight = state.count + (other >= 0 ? arena.world.props[other].count : 0);
        latch_signal(pan, state, false, excess_of(arena, index) == 0 && state.y == 0 && weight >= pan.need);
    });
}

constexpr Property kPair = property::count("pair", 1, "two with the same number are joined",
                                           [](Prop& pan, double number) { pan.pair = static_cast<int>(number); });

constexpr std::array kProperties{
    kPair,
    property::number("sink", 1, 0, 100, "how far, for each [weight](#weight) more",
                     [](Prop& pan, double tiles) { pan.sink = pixels_of(tiles); }),
    property::range(3, "the furthest, up or down"),
    property::count("load", 0, "a weight of its own",
                    [](Prop& pan, double weight) { pan.load = static_cast<int>(weight); }),
    property::need(),
    property::flag("once", true, "its signal stays on",
                   [](Prop& pan, double holds) { pan.latch = holds != 0 ? Latch::once : Latch::hold; }),
    property::speed(3),
    property::one_way(true)};
constexpr std::array kPresets{Preset{"pair"}};

constexpr std::array kSeatProperties{
    kPair, property::number("height", 9, 1, 30, "the highest fling", [](Prop& seat, double tiles) {
        seat.fling = launch_speed(tiles);
        seat.sink = seat.range = pixels_of(0.4);
        seat.speed = kWalkSpeed;  // slower than any fling, so that it adds nothing to one
        seat.one_way = true;
    })};

constexpr PropType kSeesaw{
    .kind = Kind::pan,
    .name = "seesaw",
    .since = 2,
    .summary =
        "One seat of a see-saw. A landing flings those on the other: the further the fall, and the more weight "
        "on this seat against that, the higher",
    .traits = {.solid = true, .obeys_wires = true},
    .properties = kSeatProperties,
    .presets = kPresets,
};

}  // namespace

constinit const PropType kType{
    .kind = Kind::pan,
    .name = "pan",
    .since = 2,
    .summary =
        "One pan of a balance: the heavier sinks as the other rises. On when they are level, with `need` on the two",
    .traits = {.solid = true,
               .sends_signal = true,
               .works_unwired = true,
               .obeys_wires = true,
               .flies = true,
               .is_clue = true},
    .properties = kProperties,
    .presets = kPresets,
    .at_leg_start = latched_if_solved,
    .rules = {.drift = sink, .sense = weigh, .react = signal_balance},
    .variant = &kSeesaw,
};

}  // namespace piggyback::sim::props::pan
