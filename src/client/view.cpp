#include <cmath>

#include "piggyback/sim/detail/mode.hpp"
#include "piggyback/sim/detail/prop_type.hpp"
#include "sampling.hpp"

namespace piggyback::client {
namespace {

/// Anything that moves further than this in one step has been put there.
constexpr sim::Length kLongestGlide = 3 * sim::kTopSpeed;

Rect rect_between(const sim::Box& from, const sim::Box& to, double along) {
    if (std::abs(to.left - from.left) + std::abs(to.bottom - from.bottom) > kLongestGlide) along = 1;
    const auto mix = [along](sim::Length a, sim::Length b) {
        return std::lerp(sim::to_pixels(a), sim::to_pixels(b), along);
    };
    return {mix(from.left, to.left), mix(from.bottom, to.bottom), mix(from.right, to.right), mix(from.top, to.top)};
}

}  // namespace

Character body_between(const sim::Player& from, const sim::Player& to, double along) {
    const Rect place = rect_between(from.box(), to.box(), from.effects.size == to.effects.size ? along : 1);
    return {.id = to.id,
            .x = place.left,
            .y = place.bottom,
            .carrier = from.carrier == to.carrier ? to.carrier : 0,
            .facing_left = to.facing_left,
            .walking = sim::direction(to.held) != 0 && to.stunned == 0 && to.effects.glide == 0 &&
                       to.effects.stone == sim::Stone::none,
            .airborne = !to.supported,
            .rising = to.vy > 0,
            .presence = to.presence,
            .climbing = to.climbing,
            .tether = to.tether,
            .checkpoint = to.checkpoint,
            .safe = to.safe_for > 0,
            .team = to.team,
            .effects = to.effects,
            .held = to.held,
            .vy = to.vy};
}

Piece piece_between(const sim::Level& level, const sim::World& from, const sim::World& to, double along, int index) {
    const sim::Prop& prop = sim::layout_of(to, level)[index];
    Piece piece{.prop = &prop,
                .state = to.props[index],
                .box = rect_between(sim::box_of(prop, from.props[index]), sim::box_of(prop, to.props[index]), along),
                .active = sim::is_active(to, level, index),
                .steps_to_turn = sim::steps_to_turn(prop, to.clock),
                .owner = sim::owner_of(to, prop)};
    if (sim::traits_of(prop).shines && piece.active) piece.ray = rect_between({}, sim::ray_of(to, level, index), 1);
    return piece;
}

std::vector<Character> bubbles_in(const sim::World& world) {
    std::vector<Character> bubbles;
    for (const sim::Player& waiting : world.bubbles) {
        if (waiting.presence == sim::Presence::here || waiting.presence == sim::Presence::aboard)
            bubbles.push_back(body_between(waiting, waiting, 1));
    }
    return bubbles;
}

void add_mode_state(View& view, const sim::Level& level, const sim::World& from, const sim::World& to, double along,
                    const sim::World& settled) {
    if (!to.mode_state.empty()) view.worlds = std::make_shared<ModeWorlds>(ModeWorlds{to, along, settled});
    if (from.dash && to.dash) {
        const std::int64_t stride =
            std::clamp<std::int64_t>(to.dash->distance - from.dash->distance, 0, sim::kTopSpeed);
        view.run = Run{*to.dash, sim::to_pixels(static_cast<sim::Length>(stride)) * (1 - along)};
    }
    if (sim::mode_of(level).scroll_speed == nullptr) return;
    // Everyone runs, and so even one who drops back faces ahead.
    for (Character& body : view.bodies) {
        body.facing_left = false;
        body.walking = body.walking || (body.carrier == 0 && !view.paused && !view.cleared);
    }
}

View view_between(const sim::Level& level, const sim::World& from, const sim::World& to, double along) {
    View view{.bubbles = bubbles_in(to), .clock = to.clock, .paused = to.paused, .cleared = to.cleared};
    for (const sim::Player& player : to.players) {
        const sim::Player* before = from.find(player.id);
        view.bodies.push_back(body_between(before != nullptr ? *before : player, player, along));
    }
    for (int index = 0; index < std::ssize(to.props); ++index)
        view.pieces.push_back(piece_between(level, from, to, along, index));
    add_mode_state(view, level, from, to, along, to);
    return view;
}

}  // namespace piggyback::client
