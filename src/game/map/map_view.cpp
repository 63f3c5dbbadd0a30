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

/// Changes when more can be painted: once for all the small pictures, then for each large one, and once for all signs.
std::ptrdiff_t loading_stage(const LoadingPictures& pictures) {
    constexpr std::int64_t kMostPixelsOfSmall = 1 << 20;
    std::ptrdiff_t stage = 1;
    bool are_signs_set = true;
    for (const auto& picture : pictures) {
        if (picture->sign) {
            are_signs_set = are_signs_set && picture->is_done();
        } else if (picture->pixels() > kMostPixelsOfSmall) {
            stage += picture->is_done() ? 1 : 0;
        } else if (!picture->is_done()) {
            return 0;
        }
    }
    return are_signs_set ? stage + 1 : stage;
}

}  // namespace

MapView::MapView(content::SharedLevel level, ViewSource view, const WorldServices& services)
    : level_(std::move(level)),
      view_(std::move(view)),
      animation_(services.animation),
      began_(animation_.seconds()),
      art_(*level_, find_look(*level_, services.assets).name, services.assets, services.pictures) {
    // An ordinary level's pictures take less than this, and one late frame is better than one without ground.
    constexpr std::chrono::milliseconds kPatience{30};
    services.pictures.wait_for(art_.pictures(), kPatience);
}

void MapView::draw(Painter& painter) {
    // The view's pieces point into the layout that is in use. For a frame they may still be another level's.
    const std::vector<client::Piece>& pieces = view_().pieces;
    const bool is_known = !pieces.empty() && pieces.size() == level_->prop_objects.size();
    if (is_known && std::exchange(layout_, pieces.front().prop) != pieces.front().prop) {
        art_.lay_out({layout_, pieces.size()});
        contents_.clear();
    }
    const std::string edition =
        fmt::format("{} {} {}", object().id(), fmt::ptr(layout_), loading_stage(art_.pictures()));
    for (std::size_t plane = 0; plane < art_.plane_count(); ++plane) {
        scene::Camera camera = painter.camera();
        camera.position = camera.position - art_.shift(plane, camera.position);
        painter.through(camera, [&] { draw_plane(painter, plane, edition); });
    }
    shade_sides(painter, to_area(level_->rules.view));
}

void MapView::draw_plane(Painter& painter, std::size_t plane, const std::string& edition) {
    const std::int64_t milliseconds = std::llround(std::max(animation_.seconds() - began_, 0.0) * 1000);
    const Area sight = painter.visible();
    const auto first = [](double from) { return static_cast<int>(std::floor(from / kPatchSize)); };
    for (int row = first(sight.min.y); row * kPatchSize < sight.max.y; ++row) {
        for (int column = first(sight.min.x); column * kPatchSize < sight.max.x; ++column) {
            const Area area = Area{{}, {kPatchSize, kPatchSize}}.moved({column * kPatchSize, row * kPatchSize});
            const auto [contents, is_new] = contents_.try_emplace({plane, column, row});
            if (is_new) contents->second = art_.contents(plane, area);
            if (contents->second.is_blank) continue;
            std::string key = fmt::format("{} {} {} {}", edition, plane, column, row);
            for (const std::span<const content::Frame> frames : contents->second.animations)
                key += fmt::format(" {}", content::frame_at(frames, milliseconds));
            const auto make = [&](platform::Size pixels) {
                platform::Image image(pixels);
                art_.paint(image, plane, area, milliseconds);
                return image;
            };
            painter.patch(key, make, area);
        }
    }
}

}  // namespace piggyback::game
