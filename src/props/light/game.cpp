// Red light, green light: an owl, and a string of bulbs at each end of its zone.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kOwlSheet{"props/owl", {120, 158}, 3, {60, 0}};
constexpr Sheet kGlareSheet{"props/glare", {200, 200}, 2};

void draw_light_back(const PropCanvas& canvas, const ShownProp& shown) {
    constexpr Color kSafe{111, 220, 176};
    constexpr Color kAlarm{255, 95, 110};
    const bool watches = shown.piece->active;
    const bool wakes = is_about_to_start(*shown.piece);
    const Area& area = shown.area;
    if (watches || wakes)
        off_ground(canvas, area, [&] { canvas.painter.sliced({kGlareSheet, watches ? 1 : 0}, area); });
    const Sprite bulb{.sheet = sheet::kDot, .tint = watches ? kAlarm : wakes ? kGlow : kSafe, .size = 0.8};
    for (const double x : {area.min.x, area.max.x}) {
        along_line(canvas.painter, {x, area.min.y}, {x, area.max.y}, 0, 22, [&](Vec2 point, int /*index*/) {
            canvas.painter.sprite({.sheet = sheet::kDot, .tint = kInk, .size = 1.15}, {point});
            canvas.painter.sprite(bulb, {point});
        });
    }
}

/// The owl drifts along with the camera, so that it is seen from anywhere in its zone.
void draw_light(const PropCanvas& canvas, const ShownProp& shown) {
    constexpr double kBelowHud = 64;
    const Area sight = canvas.painter.visible();
    if (!shown.area.overlaps(sight)) return;
    const Vec2 owl = kOwlSheet.cell;
    const Area perches{shown.area.min + Vec2{owl.x / 2, 0}, shown.area.max - Vec2{owl.x / 2, 0}};
    const double top = std::max(shown.area.min.y, sight.min.y + sight.size().y * kBelowHud / kUiSize.y);
    const Vec2 at{perches.nearest(sight.middle()).x, std::min(top, shown.area.max.y - owl.y) + 4 * canvas.sway(0.3)};
    canvas.painter.sprite({kOwlSheet, shown.piece->active ? 2 : is_about_to_start(*shown.piece) ? 1 : 0}, {at});
}

std::vector<Cue> light_cues(const PropChange& change) {
    if (is_about_to_start(change.now) && !is_about_to_start(change.before)) return {{.sound = "amber"}};
    if (change.now.active && !change.before.active) return {{.sound = "red"}};
    return {};
}

}  // namespace

const PropArt props::light{.back = draw_light_back, .middle = draw_light, .cues = light_cues};

}  // namespace piggyback::game
