#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim::props::lift {
namespace {

constexpr Length kEmptyReturnSpeed = 2 * kWalkSpeed;
constexpr Length kCallingDistance = 4 * kBodySize;

Length gap_between(const Box& a, const Box& b) {
    return std::max({a.left - b.right, b.left - a.right, a.bottom - b.top, b.bottom - a.top, 0});
}

/// Someone waits at its start, and nobody is nearer to where it is.
bool is_called_back(const Arena& arena, const Prop& lift, const PropState& state) {
    const Box now = box_of(lift, state);
    const auto waits = [&](const Body& body) { return gap_between(body.box(), lift.box) <= kCallingDistance; };
    const auto is_left_behind = [&](const Body& body) {
        return gap_between(body.box(), lift.box) < gap_between(body.box(), now);
    };
    return std::ranges::any_of(arena.players(), waits) && std::ranges::all_of(arena.players(), is_left_behind);
}

/// Once at its end, a lift stays for as long as anyone is still on it.
void run(Arena& arena, int index) {
    const Prop& lift = arena.props[index];
    PropState& state = arena.world.props[index];
    const auto stands_on_it = [index](const Body& body) { return *body.carrier == kFirstProp + index; };
    const bool is_empty = std::ranges::none_of(arena.bodies, stands_on_it);
    state.count = is_empty ? 0 : arena.weight_on(stands_on_it);
    const bool unloading = !is_empty && state.countdown > 0 && state.progress == path_length(lift);
    const bool loaded = arena.is_active(index) && (state.count >= lift.need || unloading);
    state.countdown = loaded ? lift.duration + 1 : std::max(state.countdown - 1, 0);
    // Since rules 2, a missed lift is soon back.
    const bool hurries = is_empty && arena.level.rules_version >= 2;
    if (hurries && state.countdown > 0 && is_called_back(arena, lift, state)) state.countdown = 0;
    drive(arena, index, state.countdown > 0, hurries && state.countdown == 0 ? kEmptyReturnSpeed : 0);
}

std::string_view problem(const Prop& lift, std::span<const Prop> /*layout*/, int /*players*/) {
    return path_length(lift) == 0 ? "it goes nowhere: set its travel_y" : "";
}

constexpr std::array kProperties{property::need(),
                                 property::travel_x(),
                                 property::travel_y(),
                                 property::speed(2.5),
                                 property::seconds(1, "the wait before it turns back"),
                                 property::one_way(false)};
constexpr std::array kPresets{Preset{"need", "n"}, Preset{"travel_y", "-4"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::lift,
    .name = "lift",
    .summary =
        "Travels with enough riders, counting crates, and stays at its end until it is empty. Then it hurries back; at "
        "once, if all wait at its start",
    .traits = {.solid = true, .obeys_wires = true, .is_clue = true},
    .properties = kProperties,
    .presets = kPresets,
    .problem = problem,
    .rules = {.drive = run},
};

}  // namespace piggyback::sim::props::lift
