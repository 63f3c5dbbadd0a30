// An angry snowball; or a row of them, if the prop is not square.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kSnowballSheet{"props/snowball", {200, 200}, 3, {100, 100}};

void draw_snowball(const PropCanvas& canvas, const ShownProp& shown) {
    if (shown.state().on) return;
    const Vec2 size = shown.area.size();
    const double across = std::min(size.x, size.y);
    const bool rolls = shown.state().progress > 0;
    const Sprite ball{.sheet = kSnowballSheet,
                      .frame = rolls ? canvas.frame(10, kSnowballSheet.frames) : 0,
                      .mirrored = shown.prop().travel_x < 0,
                      .size = across / kSnowballSheet.cell.x};
    const Vec2 inset{across / 2, across / 2};
    const Vec2 shake{0, rolls ? -3 - 3 * canvas.sway(4) : 0};
    const Vec2 first = shown.area.min + inset + shake;
    const Vec2 last = shown.area.max - inset + shake;
    if (std::abs(size.x - size.y) < across / 2) return canvas.painter.sprite(ball, {(first + last) / 2});
    along_line(canvas.painter, first, last, 0, across * 0.8,
               [&](Vec2 point, int /*index*/) { canvas.painter.sprite(ball, {point}); });
}

std::optional<Vec2> snowball_front(const client::Piece& piece) {
    if (piece.state.on || piece.state.progress == 0) return std::nullopt;
    const Area area = to_area(piece.box);
    return Vec2{piece.prop->travel_x > 0   ? area.max.x
                : piece.prop->travel_x < 0 ? area.min.x
                                           : area.middle().x,
                area.max.y};
}

std::vector<Cue> snowball_cues(const PropChange& change) {
    if (change.came_on())
        return {{.sound = "bang",
                 .sparkles = 16,
                 .heard_everywhere = true,
                 .confetti = true,
                 .area = to_area(change.before.box)}};
    if (change.now.state.progress > 0 && change.before.state.progress == 0)
        return {{.sound = "rumble", .heard_everywhere = true}};
    return {};
}

}  // namespace

const PropArt props::snowball{
    .front = draw_snowball, .cues = snowball_cues, .wiring = WiringStyle::until_active, .watched = snowball_front};

}  // namespace piggyback::game
