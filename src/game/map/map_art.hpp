#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>

#include "draw/area.hpp"
#include "draw/palette.hpp"
#include "piggyback/content/level.hpp"
#include "piggyback/content/stamps.hpp"

namespace piggyback::game {

/// Paints any part of a level's map, with its blocks, at any size. Areas are in the scene's units.
class MapArt {
public:
    /// `level` must outlive this. `look` is as Look::name. Props are left out.
    MapArt(const content::Level& level, const std::string& look, const std::filesystem::path& assets);

    /// Blocks depend on the size of the party.
    void lay_out(std::size_t players);
    bool is_blank(const Area& area) const;
    /// `area` fills the canvas.
    void paint(platform::Image& canvas, const Area& area);

private:
    void add_block(const sim::Box& box, const std::vector<sim::Prop>& props);
    void each_stamp(const Area& area, const content::DrawStamp& draw) const;
    const platform::Image& picture(std::size_t index);
    const platform::Image& reduced(const content::Stamp& stamp, platform::Size size);

    const content::Level& level_;
    content::Stamps stamps_;
    std::filesystem::path ground_file_;
    /// These use the ground tileset, whose index is one past the map's last picture.
    std::vector<content::Stamp> blocks_;
    std::vector<std::optional<platform::Image>> pictures_;
    /// By picture, source and size.
    std::map<std::array<int, 7>, platform::Image> reduced_;
    std::int64_t reduced_pixels_ = 0;
};

}  // namespace piggyback::game
