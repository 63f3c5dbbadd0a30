#include "workshop/build_camera.hpp"

#include "draw/drawables.hpp"

namespace piggyback::game {
namespace {

constexpr double kTopBarHeight = 64;
constexpr double kBottomBarHeight = 84;
/// Of the row above the bottom bar.
constexpr double kButtonsHeight = 60;
constexpr double kUsualTileSize = 32;
constexpr double kLargestTileSize = 72;
constexpr double kSmallestTileSize = 6;

}  // namespace

Area BuildCamera::free_screen() const {
    return {screen().min + Vec2{0, kTopBarHeight}, screen().max - Vec2{0, kBottomBarHeight}};
}

double BuildCamera::fitting_size() const {
    const Vec2 room = free_screen().size();
    return std::min(room.x / shown_.draft().width, room.y / shown_.draft().height);
}

void BuildCamera::reset() {
    const bool fits = fitting_size() >= 0.75 * kUsualTileSize;
    tile_size_ = fits ? fitting_size() : kUsualTileSize;
    middle_ = shown_.bounds().middle();
    const int spawn = shown_.spawn();
    if (spawn != 0 && !fits) middle_ = shown_.area_of(spawn).max;
    aim();
    if (spawn == 0) return;
    // A floor that is low would be behind the buttons.
    const double floor = to_screen(shown_.area_of(spawn).min).y;
    slide({0, std::min(0.0, free_screen().max.y - kButtonsHeight - 20 - floor)});
    aim();
}

void BuildCamera::slide(Vec2 by) {
    middle_ = middle_ - by * Vec2{1, -1} * dot();
}

void BuildCamera::zoom(double factor, Vec2 about) {
    const Vec2 before = to_draft(about);
    tile_size_ *= factor;
    aim();
    middle_ = middle_ + before - to_draft(about);
    aim();
}

void BuildCamera::keep_in_sight(Vec2 point, double dt) {
    const Vec2 at = to_screen(point);
    const Area inner = Area::around(free_screen().middle(), free_screen().size() / 2);
    slide(eased(Vec2{}, inner.nearest(at) - at, dt, 0.35));
}

void BuildCamera::aim() {
    const double smallest = std::clamp(0.8 * fitting_size(), kSmallestTileSize, kUsualTileSize / 2);
    tile_size_ = std::clamp(tile_size_, smallest, kLargestTileSize);
    // With a whole number of pixels, every tile is a plain copy of one picture.
    const double pixels = std::max(std::floor(tile_size_ * interface_.zoom + 1e-6), 1.0);
    world_.zoom = pixels / (kTileUnits * shown_.map().pixels_per_unit());
    const Vec2 half = free_screen().size() / 2 * dot();
    // The edges can come clear of the buttons.
    const Vec2 size = shown_.bounds().size();
    const Vec2 margin = Vec2{size.x > 2 * half.x ? kButtonsHeight : 0, kButtonsHeight} * dot();
    middle_ = Area{half - margin, size - half + margin}.nearest(middle_);
    const Vec2 position = shown_.in_scene(middle_) * world_.zoom - free_screen().middle() * interface_.zoom;
    world_.position = Vec2{std::round(position.x) + 0.25, std::round(position.y) + 0.25} / world_.zoom;
}

Area BuildCamera::to_screen(const Area& area) const {
    return {to_screen(Vec2{area.min.x, area.max.y}), to_screen(Vec2{area.max.x, area.min.y})};
}

}  // namespace piggyback::game
