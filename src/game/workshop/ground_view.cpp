#include "workshop/ground_view.hpp"

#include "draw/asset_file.hpp"
#include "piggyback/content/detail/stock_tiles.hpp"
#include "prop_art/prop_art.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {

GroundView::GroundView(const ShownDraft& shown, std::string look)
    : shown_(shown),
      look_(std::move(look)),
      tileset_(platform::Image::decode(read_asset(shown.stock() + "/tilesets/" + look_ + ".png"))) {}

void GroundView::draw_tile(Painter& painter, int id, Vec2 corner) const {
    namespace tiles = content::stock_tiles;
    const auto make = [&](platform::Size pixels) {
        return tileset_.resized({id % tiles::kColumns * tiles::kPixels, id / tiles::kColumns * tiles::kPixels,
                                 tiles::kPixels, tiles::kPixels},
                                pixels);
    };
    painter.patch(look_ + static_cast<char>('0' + id), make, {corner, corner + Vec2{tile_size(), tile_size()}});
}

/// Each quarter has its tiles lined up with its own corner.
void GroundView::draw_block(Painter& painter, const Area& area) const {
    namespace tiles = content::stock_tiles;
    const Area sight = painter.visible().grown(tile_size());
    for (const Vec2 way : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
        const Vec2 corner = area.middle() - area.size() / 2 * way;
        painter.within(Area{corner, corner}.joined({area.middle(), area.middle()}), [&] {
            for (int row = 0; row * tile_size() < area.size().y / 2; ++row) {
                for (int column = 0; column * tile_size() < area.size().x / 2; ++column) {
                    const Vec2 at = corner + (Vec2{column + 0.5, row + 0.5} * way - Vec2{0.5, 0.5}) * tile_size();
                    const int sides = (row > 0     ? 0
                                       : way.y > 0 ? tiles::kOpenUp
                                                   : tiles::kOpenDown) |
                                      (column > 0  ? 0
                                       : way.x > 0 ? tiles::kOpenLeft
                                                   : tiles::kOpenRight);
                    if (sight.overlaps({at, at})) draw_tile(painter, sides, at);
                }
            }
        });
    }
}

void GroundView::draw_grid(Painter& painter) const {
    constexpr Color kLine{kInk.r, kInk.g, kInk.b, 20};
    constexpr Color kShade{kInk.r, kInk.g, kInk.b, 130};
    constexpr double kClosestLines = 14;
    const Area bounds = shown_.in_scene(shown_.bounds());
    const Area sight = painter.visible();
    painter.fill({{bounds.min.x, sight.min.y}, {bounds.max.x, bounds.min.y}}, kShade);
    painter.fill({{bounds.min.x, bounds.max.y}, {bounds.max.x, sight.max.y}}, kShade);
    const Area area = bounds.within(sight);
    const double pixel = 1 / painter.camera().zoom;
    const double gap = tile_size() * (tile_size() < kClosestLines * pixel ? 5 : 1);
    for (int column = static_cast<int>(area.min.x / gap) + 1; column * gap < area.max.x; ++column)
        painter.fill({{column * gap, area.min.y}, {column * gap + pixel, area.max.y}}, kLine);
    for (int row = static_cast<int>((bounds.max.y - area.max.y) / gap) + 1; bounds.max.y - row * gap > area.min.y;
         ++row)
        painter.fill({{area.min.x, bounds.max.y - row * gap}, {area.max.x, bounds.max.y - row * gap + pixel}}, kLine);
}

void GroundView::draw(Painter& painter) {
    const content::LevelDraft& draft = shown_.draft();
    draw_grid(painter);
    const Area sight = painter.visible().within(shown_.in_scene(shown_.bounds()));
    for (int row = static_cast<int>(sight.min.y / tile_size()); row * tile_size() < sight.max.y; ++row) {
        for (int x = static_cast<int>(sight.min.x / tile_size()); x * tile_size() < sight.max.x; ++x) {
            const int y = draft.height - 1 - row;
            if (draft.tile(x, y) == edit::kGround)
                draw_tile(painter, shown_.map().ground_tile(draft, x, y), Vec2{1.0 * x, 1.0 * row} * tile_size());
        }
    }
    for (const sim::Prop& prop : shown_.props()->rules.props(0)) {
        if (prop.present && art_of(prop.kind).is_ground) draw_block(painter, to_area(prop.box));
    }
}

}  // namespace piggyback::game
