#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "draw/palette.hpp"
#include "draw/sheets.hpp"
#include "piggyback/platform/typeface.hpp"
#include "piggyback/platform/window.hpp"

namespace piggyback::game {

struct Sprite {
    Sheet sheet;
    int frame = 0;
    bool mirrored = false;
    /// Replaces the sheet's magenta.
    Color tint{};
};

struct TextStyle {
    double size = 24;
    Color color = kInk;
    /// The point of the line that is put at the position: 0 for its left end, 0.5 for its middle, 1 for its right.
    double anchor = 0.5;
    /// A longer line is set smaller, and then cut short. 0 is no limit.
    double max_width = 0;
    /// In ink.
    double outline = 0;
};

struct PanelStyle {
    Color fill = kCream;
    double radius = 16;
    double border = 3;
    /// How far the ink edge reaches below, which makes it look raised.
    double depth = 0;
};

struct Area {
    Vec2 min;
    Vec2 max;
};

/// Draws in the units of one camera. Art and text are rasterised at the size they have on screen, and then only
/// copied, which keeps them sharp and is what the software renderer does fastest.
class Painter {
public:
    Painter(platform::Window& window, platform::Typeface& typeface, std::filesystem::path art,
            const scene::Camera& camera);

    /// Call before each frame's drawing.
    void begin();
    const scene::Camera& camera() const { return camera_; }
    Area visible() const;

    void sprite(const Sprite& sprite, const scene::Transform& place, double alpha = 1);
    void text(std::string_view text, const TextStyle& style, const scene::Transform& place, double alpha = 1);
    void panel(Vec2 size, const PanelStyle& style, const scene::Transform& place, double alpha = 1);
    void fill(const Area& area, Color color);

    double width(std::string_view text, double size);
    /// Breaks at spaces where it can, and inside a word where it must.
    std::vector<std::string> wrap(std::string_view text, double size, double max_width);

private:
    struct Cached {
        platform::Texture texture;
        long last_used = 0;
    };

    const platform::Texture& cached(const std::string& key, const std::function<platform::Image()>& make);
    platform::Image set_line(std::string_view text, const TextStyle& style);
    /// `anchor` is in the texture's pixels.
    void blit(const platform::Texture& texture, platform::Rect from, Vec2 anchor, const scene::Transform& place,
              double alpha);
    int pixels(double length) const;

    platform::Window& window_;
    platform::Typeface& typeface_;
    std::filesystem::path art_;
    const scene::Camera& camera_;
    std::unordered_map<std::string, Cached> textures_;
    std::unordered_map<std::string, double> widths_;
    double raster_zoom_ = 0;
    double last_zoom_ = 0;
    long frame_ = 0;
    long last_zoom_change_ = 0;
};

/// Throws std::runtime_error, naming the file.
std::string read_asset(const std::filesystem::path& path);

}  // namespace piggyback::game
