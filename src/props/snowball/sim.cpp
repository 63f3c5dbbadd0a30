#include <algorithm>
#include <cstdlib>

#include "prop_rules.hpp"

namespace piggyback::sim::props::snowball {
namespace {

Side way_of(const Prop& ball) {
    if (std::abs(ball.travel_x) >= std::abs(ball.travel_y)) return ball.travel_x > 0 ? Side::right : Side::left;
    return ball.travel_y > 0 ? Side::up : Side::down;
}

bool has_quarry(const Arena& arena, const Prop& ball) {
    const Box course = extended(ball.box, way_of(ball), path_length(ball));
    return std::ranges::any_of(arena.world.players, [&](const Player& player) {
        return player.presence != Presence::out && player.box().overlaps(course) &&
               gap_toward(ball.box, way_of(ball), player.box()) > ball.range;
    });
}

/// PropState::on says that it has come to its end, and burst.
void roll(Arena& arena, int index) {
    const Prop& ball = arena.props[index];
    PropState& state = arena.world.props[index];
    if (state.on || !arena.is_active(index) || (state.progress == 0 && !has_quarry(arena, ball))) return;
    state.progress = std::min(state.progress + ball.speed, path_length(ball));
    state.on = state.progress == path_length(ball);
}

/// Whoever returned alone would be safe behind it, so all start again together.
void catch_party(Arena& arena) {
    arena.each_prop(Kind::snowball, [&](const Prop& ball, PropState& state, int /*index*/) {
        if (state.on || state.progress == 0) return;
        const Box box = box_of(ball, state);
        const Length rim = std::min(box.right - box.left, box.top - box.bottom) / 8;
        const bool has_fallen = std::ranges::count(arena.world.players, kStepsOut, &Player::return_in) > 0;
        if (!has_fallen && arena.first_touching(box.grown(-rim, 0)) == 0) return;
        for (const Player& player : arena.world.players) arena.hurt[player.id] = true;
        state = {};
    });
}

std::string_view problem(const Prop& ball, std::span<const Prop> /*layout*/, int /*players*/) {
    return path_length(ball) == 0 ? "it goes nowhere: set its travel_x" : "";
}

constexpr std::array kProperties{property::travel_x(), property::travel_y(), property::speed(3.5),
                                 property::range(10, "how far ahead someone must be, for it to start")};
constexpr std::array kPresets{Preset{"travel_x", "40"}, Preset{"speed"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::snowball,
    .name = "snowball",
    .since = 2,
    .summary =
        "Chases the party along its path, and bursts at the end. If it catches anyone, or anyone falls meanwhile, all "
        "are out and it starts again",
    .traits = {.sends_signal = true, .works_unwired = true, .obeys_wires = true, .vanishes = true},
    .properties = kProperties,
    .presets = kPresets,
    .problem = problem,
    .at_leg_start = on_if_solved,
    .rules = {.drive = roll, .react = catch_party},
};

}  // namespace piggyback::sim::props::snowball
