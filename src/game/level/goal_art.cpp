// What the party collects, and where it is going.
#include <fmt/core.h>

#include "level/prop_art.hpp"
#include "level/signs.hpp"

namespace piggyback::game {
namespace {

constexpr double kDoorSize = 100;
using sim::kStepsInSecond;

/// Those who are home fill the doorway from the bottom up, and leave their names to the cast.
void draw_faces(const Stage& stage, const Figure& door, double size) {
    constexpr std::array<Vec2, 8> kSeats{
        {{4, -18}, {-20, -18}, {26, -18}, {-8, -41}, {17, -41}, {4, -64}, {-19, -61}, {26, -61}}};
    std::vector<sim::PlayerId> home;
    for (const client::Body& body : stage.view.bodies) {
        const Vec2 middle{body.x + sim::kBodyPixels / 2.0, -body.y - sim::kBodyPixels / 2.0};
        if (body.presence == sim::Presence::indoors && door.area.grown(sim::kBodyPixels).overlaps({middle, middle})) {
            home.push_back(body.id);
        }
    }
    for (std::size_t seat = std::min(home.size(), kSeats.size()); seat-- > 0;) {
        const double bob = stage.sway(stage.view.cleared ? 2.5 : 0.6) * (seat % 2 == 0 ? 1.5 : -1.5);
        stage.painter.sprite({.sheet = sheet::kFace, .tint = kBodyColors.at(look_of(home[seat])), .size = 0.9 * size},
                             {door.area.foot() + kSeats.at(seat) * size + Vec2{0, bob}});
    }
    if (home.empty())
        stage.painter.sprite({sheet::kArrow}, {door.area.foot() + Vec2{4 * size, -68 * size + 3 * stage.sway(1.2)}});
}

}  // namespace

void draw_key(const Stage& stage, const Figure& figure) {
    enum Frame : std::uint8_t { kWaiting, kHidden, kCarried };
    if (figure.state().on) return;
    const Frame frame = figure.state().carrier != 0 ? kCarried : figure.piece->active ? kWaiting : kHidden;
    const double bob = frame == kHidden ? 0 : 4 * stage.sway(0.6);
    stage.painter.sprite({sheet::kKey, frame}, {figure.place + Vec2{0, bob}});
}

void draw_shield(const Stage& stage, const Figure& figure) {
    if (figure.state().carrier != 0) {
        stage.painter.sprite(facing({sheet::kShield}, figure.facing), {figure.place});
    } else if (figure.piece->active) {
        const Vec2 at = figure.place + Vec2{0, 3 * stage.sway(0.6)};
        stage.painter.sprite(facing({sheet::kShield}, sim::Side::up), {at});
        stage.painter.sprite({sheet::kSparkle, stage.frame(3, 2), false, kGlow, false, 0.45}, {at + Vec2{20, -14}});
    } else {
        stage.painter.sprite(facing({sheet::kShield}, sim::Side::up), {figure.place}, 0.3);
    }
}

void draw_door(const Stage& stage, const Figure& figure) {
    const Vec2 box = figure.area.size();
    const double size = std::clamp(std::min(box.x, box.y) / kDoorSize, 0.6, 3.0);
    const bool open = figure.state().on;
    stage.painter.sprite({.sheet = sheet::kDoor, .frame = open ? 1 : 0, .size = size}, {figure.area.foot()});
    if (open) {
        draw_faces(stage, figure, size);
    } else {
        stage.painter.sprite({.sheet = sheet::kPadlock, .size = size}, {figure.area.foot() + Vec2{0, -42 * size}});
    }
}

void draw_checkpoint(const Stage& stage, const Figure& figure) {
    // It stays up when the party goes on to the next.
    const bool raised = figure.pose > 0;
    stage.painter.sprite({sheet::kFlag, raised ? 1 + std::abs(stage.frame(7, 4) - 2) : 0}, {figure.area.foot()});
}

void draw_coin(const Stage& stage, const Figure& figure) {
    if (figure.state().on || !figure.piece->active) return;
    // Its face shows for longest.
    const int frame = std::max(0, (stage.frame(10, 12) + figure.id) % 12 - 8);
    stage.painter.sprite({sheet::kCoin, frame}, {figure.area.middle()});
}

void draw_timer(const Stage& stage, const Figure& figure) {
    Painter& painter = stage.painter;
    const sim::PropState& state = figure.state();
    const int left = state.countdown > 0 ? state.countdown : figure.prop().duration;
    const bool urgent = state.countdown > 0 && left < 3 * kStepsInSecond;
    const Vec2 middle = figure.area.middle() + Vec2{urgent ? 1.5 * stage.sway(9) : 0, 0};
    draw_badge(painter, figure.circuit, state.on, socket_of(figure));
    painter.sprite({sheet::kClock}, {middle});
    draw_dial(painter, middle, 21.5, 1.0 * left / std::max(figure.prop().duration, 1));
    if (state.on) {
        painter.sprite({sheet::kTick}, {middle});
        return;
    }
    painter.text(std::to_string((left + kStepsInSecond - 1) / kStepsInSecond), {.size = 22, .max_width = 30}, {middle});
    draw_tally(painter, {.sheet = sheet::kCoin, .size = 0.6}, fmt::format("{}/{}", state.count, figure.prop().signals),
               figure.area.middle() + Vec2{0, 44});
}

}  // namespace piggyback::game
