#include "map/map_view.hpp"

#include <fmt/core.h>

#include "world/backdrop.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

/// Small enough that many are blank or opaque, and that a new row of them fits in a frame.
constexpr double kPatchSize = 150;

/// Shows where a level ends that is narrower than the window, as its walls are invisible.
void shade_sides(Painter& painter, const Area& bounds) {
    constexpr Color kShade{kInk.r, kInk.g, kInk.b, 130};
    const Area sight = painter.visible();
    painter.fill({sight.min, {bounds.min.x, sight.max.y}}, kShade);
    painter.fill({{bounds.max.x, sight.min.y}, sight.max}, kShade);
}

}  // namespace

MapView::MapView(content::SharedLevel level, ViewSource view, const std::filesystem::path& assets)
    : level_(std::move(level)), view_(std::move(view)), art_(*level_, find_look(*level_, assets).name, assets) {}

void MapView::draw(Painter& painter) {
    const std::size_t players = view_().bodies.size();
    if (const auto* layout = &level_->rules.props(players); std::exchange(layout_, layout) != layout) {
        art_.lay_out(players);
        is_blank_.clear();
    }
    const Area sight = painter.visible();
    const auto first = [](double from) { return static_cast<int>(std::floor(from / kPatchSize)); };
    for (int row = first(sight.min.y); row * kPatchSize < sight.max.y; ++row) {
        for (int column = first(sight.min.x); column * kPatchSize < sight.max.x; ++column) {
            const Area area = Area{{}, {kPatchSize, kPatchSize}}.moved({column * kPatchSize, row * kPatchSize});
            const auto [blank, is_new] = is_blank_.try_emplace({column, row});
            if (is_new) blank->second = art_.is_blank(area);
            if (blank->second) continue;
            const auto make = [&](platform::Size pixels) {
                platform::Image image(pixels);
                art_.paint(image, area);
                return image;
            };
            painter.patch(
                fmt::format("{} {} {} {}", object().id(), layout_ - level_->rules.layouts.data(), column, row), make,
                area);
        }
    }
    shade_sides(painter, to_area(level_->rules.view));
}

}  // namespace piggyback::game
