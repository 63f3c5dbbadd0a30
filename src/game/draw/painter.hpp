#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "draw/area.hpp"
#include "draw/canvas.hpp"
#include "draw/palette.hpp"
#include "draw/rasters.hpp"
#include "draw/sheets.hpp"
#include "piggyback/platform/typeface.hpp"

namespace piggyback::game {

struct Sprite {
    Sheet sheet;
    int frame = 0;
    bool mirrored = false;
    /// Replaces the sheet's magenta.
    Color tint{};
    /// After any mirroring, x and y change places: what faced right faces down.
    bool transposed = false;
    /// Unlike a transform's scale it stays sharp, but each value is rasterised anew.
    double size = 1;
};

struct TextStyle {
    double size = 24;
    Color color = kInk;
    /// The point of the line that is put at the position: 0 for its left end, 0.5 for its middle, 1 for its right.
    double anchor = 0.5;
    /// A longer line is set smaller, and then cut short. 0 is no limit.
    double max_width = 0;
    /// The width of an outline in kInk.
    double outline = 0;
};

struct PanelStyle {
    Color fill = kCream;
    double radius = 16;
    double border = 3;
    /// How far the ink edge reaches below, which makes it look raised.
    double depth = 0;
};

/// Drawing that never changes, as the painter last worked it out.
class Recording {
    friend class Painter;

    /// The place on the screen, the zoom and the count of lost devices for which it holds.
    std::optional<std::array<double, 4>> made_for_;
    std::vector<Canvas::Command> commands_;
};

/// Draws in the units of one camera. Art and text are rasterised at the size they have on screen, and then only
/// copied, which keeps them sharp and is what the software renderer does fastest.
class Painter {
public:
    using MakeImage = std::function<platform::Image(platform::Size pixels)>;

    Painter(Canvas& canvas, platform::Typeface& typeface, std::filesystem::path art, const scene::Camera& camera);

    /// Call before each frame's drawing.
    void begin();
    /// Everything is rasterised again when it is next drawn.
    void forget_textures();
    const scene::Camera& camera() const { return *camera_; }
    Area visible() const;

    void sprite(const Sprite& sprite, const scene::Transform& place, double alpha = 1);
    void text(std::string_view text, const TextStyle& style, const scene::Transform& place, double alpha = 1);
    void panel(Vec2 size, const PanelStyle& style, const scene::Transform& place, double alpha = 1);
    void fill(const Area& area, Color color);
    /// Covers `area` with a square cell: its corners once, and what lies between the sheet's caps over and over.
    void sliced(const Sprite& sprite, const Area& area, double alpha = 1);
    /// Centred on `place`. `make` is called only when there is no picture of this `key` at the present zoom.
    void picture(std::string_view key, const MakeImage& make, Vec2 size, const scene::Transform& place,
                 double alpha = 1);
    /// The same, upright, and meeting its neighbours without a seam.
    void patch(std::string_view key, const MakeImage& make, const Area& area);

    /// What `draw` paints is cut off outside `area`.
    void within(const Area& area, const std::function<void()>& draw);
    /// `draw` paints in the units of another camera.
    void through(const scene::Camera& camera, const std::function<void()>& draw);
    /// Until `leave_pane`, all is painted through that camera and cut off at its edges. Panes with different numbers
    /// keep rasters of their own, so each is sharp at its own zoom. They do not nest.
    void enter_pane(const scene::Camera& camera, int number);
    void leave_pane();
    /// Repeats what `draw` painted around `place`, and calls it only if that would now come out differently.
    void repeat(Recording& recording, Vec2 place, const std::function<void()>& draw);

    double width(std::string_view text, double size);
    /// Breaks at spaces where it can, and inside a word where it must.
    std::vector<std::string> wrap(std::string_view text, double size, double max_width);

private:
    const Raster& raster_of(const Sprite& sprite);
    platform::Image set_line(std::string_view text, const TextStyle& style);
    /// `anchor` is in the texture's pixels.
    void blit(const Raster& raster, platform::Rect from, Vec2 anchor, const scene::Transform& place, double alpha);
    platform::Rect on_screen(const Area& area) const;
    int pixels(double length) const;

    Canvas& canvas_;
    platform::Typeface& typeface_;
    std::filesystem::path art_;
    const scene::Camera* camera_;
    const scene::Camera* whole_camera_;
    std::optional<platform::Rect> clip_;
    Rasters rasters_;
    std::unordered_map<std::string, double> widths_;
    double last_zoom_ = 0;
    int steady_frames_ = 0;
    int times_forgotten_ = 0;
};

}  // namespace piggyback::game
