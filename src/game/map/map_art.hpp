#pragma once

#include <filesystem>
#include <optional>

#include "draw/area.hpp"
#include "draw/palette.hpp"
#include "map/stamp_painter.hpp"
#include "piggyback/content/level.hpp"

namespace piggyback::game {

/// Paints any part of a level's map, with its blocks, at any size. Areas are in the scene's units. Planes are those of
/// content::planes_of, numbered from the back.
class MapArt {
public:
    /// What a part of a plane holds.
    struct Contents {
        bool is_blank = true;
        /// The frames of each animated tile, once each.
        std::vector<std::span<const content::Frame>> animations;
    };

    /// `level` must outlive this. `look` is as Look::name. Props are left out.
    MapArt(const content::Level& level, const std::string& look, const std::filesystem::path& assets,
           PictureLoader& loader);

    /// Each is painted only once it is decoded.
    const LoadingPictures& pictures() const { return painter_.pictures(); }
    /// Blocks depend on the size of the party.
    void lay_out(std::span<const sim::Prop> props);
    std::size_t plane_count() const { return planes_.size(); }
    /// How far parallax moves a plane, when the middle of the view is there.
    Vec2 shift(std::size_t plane, Vec2 middle) const;
    Contents contents(std::size_t plane, const Area& area) const;
    /// `area` fills the canvas.
    void paint(platform::Image& canvas, std::size_t plane, const Area& area, std::int64_t milliseconds);

private:
    struct Plane {
        content::Point parallax;
        content::Stamps stamps;
        /// What its layers blend with, under them all.
        std::optional<Color> base;
    };

    void add_planes(bool has_look);
    void add_block(const sim::Box& box, std::span<const sim::Prop> props);
    void each_stamp(std::size_t plane, const Area& area, const content::DrawStamp& draw) const;

    const content::Level& level_;
    StampPainter painter_;
    std::vector<Plane> planes_;
    /// These use the ground tileset, whose index is one past the map's last picture.
    std::vector<content::Stamp> blocks_;
    /// The foremost that has no parallax.
    std::size_t plane_of_blocks_ = 0;
};

}  // namespace piggyback::game
