#include "draw/painter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>
#include <utility>

#include "draw/asset_file.hpp"
#include "piggyback/platform/detail/unicode.hpp"

namespace piggyback::game {
namespace {

/// While the zoom keeps changing, the old rasters are stretched.
constexpr int kFramesToSettle = 4;
constexpr std::size_t kMostWidths = 4096;
constexpr double kSmallestShrink = 0.75;

std::string hex(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

std::string tinted(std::string svg, Color tint) {
    constexpr std::string_view kMagenta = "#ff00ff";
    for (std::size_t at = svg.find(kMagenta); at != std::string::npos; at = svg.find(kMagenta, at + 1)) {
        svg.replace(at, kMagenta.size(), hex(tint));
    }
    return svg;
}

int rounded(double value) {
    constexpr double kFarOffScreen = 1e6;
    return static_cast<int>(std::floor(std::clamp(value, -kFarOffScreen, kFarOffScreen) + 0.5));
}

std::uint8_t opacity(double alpha) {
    return static_cast<std::uint8_t>(std::clamp(alpha, 0.0, 1.0) * 255);
}

/// Along one axis: a run of a cell's pixels, and where on the screen it goes.
struct Slice {
    int from = 0;
    int count = 0;
    int start = 0;
    int length = 0;
};

/// Those that cover `length` pixels of the screen from `start`, and are not beyond `screen`.
std::vector<Slice> slices(int start, int length, double screen, int cell, int cap, double stretch) {
    const int total = rounded(length / stretch);
    const int head = std::min(cap, total / 2);
    const int tail = std::min(cap, total - head);
    const int period = std::max(1, cell - 2 * cap);
    const auto edge = [&](int offset) { return start + (offset == total ? length : rounded(offset * stretch)); };
    std::vector<Slice> all;
    const auto add = [&](int from, int offset, int count) {
        const Slice slice{from, count, edge(offset), edge(offset + count) - edge(offset)};
        if (slice.length > 0 && slice.start < screen && slice.start + slice.length > 0) all.push_back(slice);
    };
    add(0, 0, head);
    const int unseen = std::max(0, rounded(-start / stretch) / period - 2) * period;
    for (int offset = head + unseen; offset < total - tail && edge(offset) < screen; offset += period) {
        add(cap, offset, std::min(period, total - tail - offset));
    }
    add(cell - tail, total - tail, tail);
    return all;
}

/// Where a sprite's frame is in its raster.
platform::Rect cell_of(const Sprite& sprite, const Raster& raster) {
    const auto [w, h] = raster.bitmap->size();
    const int column = sprite.mirrored ? sprite.sheet.frames - 1 - sprite.frame : sprite.frame;
    const int cell = (sprite.transposed ? h : w) / sprite.sheet.frames;
    return sprite.transposed ? platform::Rect{0, column * cell, w, cell} : platform::Rect{column * cell, 0, cell, h};
}

}  // namespace

Painter::Painter(Canvas& canvas, platform::Typeface& typeface, std::filesystem::path art, const scene::Camera& camera)
    : canvas_(canvas), typeface_(typeface), art_(std::move(art)), camera_(&camera), whole_camera_(&camera) {}

void Painter::begin() {
    steady_frames_ = std::exchange(last_zoom_, camera_->zoom) == camera_->zoom ? steady_frames_ + 1 : 0;
    if (steady_frames_ == kFramesToSettle) widths_.clear();
    rasters_.begin(steady_frames_ >= kFramesToSettle);
}

void Painter::forget_textures() {
    rasters_.clear();
    ++times_forgotten_;
}

Area Painter::visible() const {
    Area screen = Area{{}, camera_->viewport}.moved(camera_->corner);
    if (clip_) screen = Area{{}, {1.0 * clip_->w, 1.0 * clip_->h}}.moved({1.0 * clip_->x, 1.0 * clip_->y});
    const Vec2 middle = camera_->to_world(screen.middle());
    Area area{middle, middle};
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const Vec2 point = camera_->to_world(screen.min + screen.size() * corner);
        area = {{std::min(area.min.x, point.x), std::min(area.min.y, point.y)},
                {std::max(area.max.x, point.x), std::max(area.max.y, point.y)}};
    }
    return area;
}

int Painter::pixels(double length) const {
    return length > 0 ? std::max(1, rounded(length * camera_->zoom)) : 0;
}

platform::Rect Painter::on_screen(const Area& area) const {
    const Vec2 min = camera_->to_screen(area.min);
    const Vec2 max = camera_->to_screen(area.max);
    return {rounded(min.x), rounded(min.y), rounded(max.x) - rounded(min.x), rounded(max.y) - rounded(min.y)};
}

void Painter::blit(const Raster& raster, platform::Rect from, Vec2 anchor, const scene::Transform& place,
                   double alpha) {
    const Vec2 stretch = place.scale * (camera_->zoom / raster.zoom);
    const Vec2 size = Vec2{1.0 * from.w, 1.0 * from.h} * stretch;
    const double angle = place.rotation - camera_->rotation;
    const Vec2 corner = camera_->to_screen(place.position) + (size / 2 - anchor * stretch).rotated(angle) - size / 2;
    if (alpha <= 0 || size.x < 1 || size.y < 1) return;
    const double turning = angle != 0 ? size.x + size.y : 0;
    if (!Area{corner, corner + size}.grown(turning).overlaps({camera_->corner, camera_->corner + camera_->viewport}))
        return;
    canvas_.draw(raster.bitmap, from, {rounded(corner.x), rounded(corner.y), rounded(size.x), rounded(size.y)},
                 angle * 180 / std::numbers::pi, opacity(alpha));
}

const Raster& Painter::raster_of(const Sprite& sprite) {
    const Sheet& sheet = sprite.sheet;
    const std::string key =
        fmt::format("sheet {} {:d}{:d} {} {}", sheet.name, sprite.mirrored, sprite.transposed,
                    sprite.tint.r << 16 | sprite.tint.g << 8 | sprite.tint.b, rounded(sprite.size * 100));
    return rasters_.get(key, camera_->zoom, Rasters::Life::lasting, [&] {
        const std::string svg = tinted(read_asset(art_ / (std::string(sheet.name) + ".svg")), sprite.tint);
        const int width = pixels(sheet.cell.x * sprite.size) * sheet.frames;
        auto image = platform::Image::from_svg(svg, {width, 2 * pixels(sheet.cell.y * sprite.size) + 2});
        if (image.size().w != width) {
            // SDL_image may round up, which would put mirrored cells out by a pixel.
            image = image.resized({0, 0, width, image.size().h}, {width, image.size().h});
        }
        if (sprite.mirrored) image.mirror();
        return sprite.transposed ? image.transposed() : std::move(image);
    });
}

void Painter::sprite(const Sprite& sprite, const scene::Transform& place, double alpha) {
    const Sheet& sheet = sprite.sheet;
    const Raster& raster = raster_of(sprite);
    const platform::Rect cell = cell_of(sprite, raster);
    Vec2 anchor{sprite.mirrored ? sheet.cell.x - sheet.anchor.x : sheet.anchor.x, sheet.anchor.y};
    if (sprite.transposed) std::swap(anchor.x, anchor.y);
    blit(raster, cell, anchor * ((sprite.transposed ? cell.h : cell.w) / sheet.cell.x), place, alpha);
}

void Painter::sliced(const Sprite& sprite, const Area& area, double alpha) {
    if (alpha <= 0 || !area.overlaps(visible())) return;
    const Raster& raster = raster_of(sprite);
    const platform::Rect cell = cell_of(sprite, raster);
    const int side = sprite.transposed ? cell.h : cell.w;
    const Vec2 cap = sprite.sheet.cap * (side / sprite.sheet.cell.x);
    const platform::Rect to = on_screen(area);
    const double stretch = camera_->zoom / raster.zoom;
    const auto columns = slices(to.x, to.w, camera_->corner.x + camera_->viewport.x, side, rounded(cap.x), stretch);
    for (const Slice& row :
         slices(to.y, to.h, camera_->corner.y + camera_->viewport.y, side, rounded(cap.y), stretch)) {
        for (const Slice& column : columns) {
            canvas_.draw(raster.bitmap, {cell.x + column.from, cell.y + row.from, column.count, row.count},
                         {column.start, row.start, column.length, row.length}, 0, opacity(alpha));
        }
    }
}

void Painter::picture(std::string_view key, const MakeImage& make, Vec2 size, const scene::Transform& place,
                      double alpha) {
    const Raster& raster =
        rasters_.get(fmt::format("picture {} {} {}", size.x, size.y, key), camera_->zoom, Rasters::Life::lasting, [&] {
            return make({pixels(size.x), pixels(size.y)});
        });
    const auto [w, h] = raster.bitmap->size();
    blit(raster, {0, 0, w, h}, {w / 2.0, h / 2.0}, place, alpha);
}

void Painter::patch(std::string_view key, const MakeImage& make, const Area& area) {
    const platform::Rect to = on_screen(area);
    if (to.w <= 0 || to.h <= 0) return;
    const Raster& raster = rasters_.get(fmt::format("patch {}", key), camera_->zoom, Rasters::Life::brief, [&] {
        return make({to.w, to.h});
    });
    const auto [w, h] = raster.bitmap->size();
    canvas_.draw(raster.bitmap, {0, 0, w, h}, to, 0, 255);
}

void Painter::within(const Area& area, const std::function<void()>& draw) {
    const platform::Rect clip = on_screen(area.within(visible()));
    if (clip.w <= 0 || clip.h <= 0) return;
    const std::optional<platform::Rect> outer = std::exchange(clip_, clip);
    canvas_.set_clip(clip_);
    draw();
    canvas_.set_clip(clip_ = outer);
}

void Painter::through(const scene::Camera& camera, const std::function<void()>& draw) {
    const scene::Camera* own = std::exchange(camera_, &camera);
    draw();
    camera_ = own;
}

void Painter::enter_pane(const scene::Camera& camera, int number) {
    camera_ = &camera;
    rasters_.set_pane(number);
    canvas_.set_clip(clip_ = on_screen(visible()));
}

void Painter::leave_pane() {
    camera_ = whole_camera_;
    rasters_.set_pane(0);
    canvas_.set_clip(clip_ = std::nullopt);
}

void Painter::repeat(Recording& recording, Vec2 place, const std::function<void()>& draw) {
    const Vec2 at = camera_->to_screen(place);
    const std::array wanted{at.x, at.y, camera_->zoom, 1.0 * times_forgotten_};
    if (recording.made_for_ == wanted) return canvas_.append(recording.commands_);
    const auto first = std::ssize(canvas_.commands());
    const long outdated_before = rasters_.outdated_uses();
    draw();
    recording.commands_.assign(canvas_.commands().begin() + first, canvas_.commands().end());
    recording.made_for_ = rasters_.outdated_uses() == outdated_before ? std::optional(wanted) : std::nullopt;
}

platform::Image Painter::set_line(std::string_view text, const TextStyle& style) {
    const int limit = pixels(style.max_width);
    int size = pixels(style.size);
    std::string shown(text);
    if (const int natural = typeface_.width(text, size); limit > 0 && natural > limit) {
        size = std::max(size * limit / natural, rounded(size * kSmallestShrink));
        // A number in brackets at the end stays, as it may be all that tells two names apart.
        const std::size_t tail = std::min(text.rfind(" ("), text.size());
        const bool is_numbered = text.ends_with(')') && text.find_first_not_of(" ()0123456789", tail) == text.npos;
        const std::string_view head = text.substr(0, is_numbered ? tail : text.size());
        std::vector<std::string_view> letters = platform::graphemes(head);
        for (; !letters.empty() && typeface_.width(shown, size) > limit + size / 4; letters.pop_back()) {
            shown = fmt::format("{}…{}", head.substr(0, letters.back().data() - head.data()), text.substr(head.size()));
        }
    }
    return typeface_.render(shown, size, {style.color, kInk, pixels(style.outline)});
}

void Painter::text(std::string_view text, const TextStyle& style, const scene::Transform& place, double alpha) {
    if (text.empty()) return;
    const Raster& raster = rasters_.get(
        fmt::format("text {} {} {} {} {}", style.size, hex(style.color), style.max_width, style.outline, text),
        camera_->zoom, Rasters::Life::brief, [&] { return set_line(text, style); });
    const auto [w, h] = raster.bitmap->size();
    blit(raster, {0, 0, w, h}, {w * style.anchor, h / 2.0}, place, alpha);
}

void Painter::panel(Vec2 size, const PanelStyle& style, const scene::Transform& place, double alpha) {
    const std::string key = fmt::format("panel {} {} {} {} {} {}", size.x, size.y, hex(style.fill), style.radius,
                                        style.border, style.depth);
    const Raster& raster = rasters_.get(key, camera_->zoom, Rasters::Life::brief, [&] {
        const int w = pixels(size.x);
        const int h = pixels(size.y);
        const int border = pixels(style.border);
        const int tall = h + pixels(style.depth);
        const int radius = std::min({pixels(style.radius), w / 2, h / 2});
        const std::string svg =
            fmt::format(R"(<svg width="{0}" height="{1}"><rect width="{0}" height="{1}" rx="{2}" fill="{3}"/>)"
                        R"(<rect x="{4}" y="{4}" width="{5}" height="{6}" rx="{7}" fill="{8}"/></svg>)",
                        w, tall, radius, border > 0 ? hex(kInk) : "none", border, w - 2 * border, h - 2 * border,
                        std::max(0, radius - border), hex(style.fill));
        return platform::Image::from_svg(svg, {w, tall});
    });
    const auto [w, tall] = raster.bitmap->size();
    blit(raster, {0, 0, w, tall}, {w / 2.0, rounded(size.y * raster.zoom) / 2.0}, place, alpha * style.fill.a / 255);
}

void Painter::fill(const Area& area, Color color) {
    if (camera_->rotation == 0) {
        canvas_.fill(on_screen(area), color);
        return;
    }
    // Rectangles can only be filled upright, so one pixel is stretched and turned.
    const Raster& raster = rasters_.get("pixel " + hex(color), 1, Rasters::Life::brief, [&] {
        platform::Image pixel(platform::Size{1, 1});
        pixel.fill({color.r, color.g, color.b});
        return pixel;
    });
    blit(raster, {0, 0, 1, 1}, {0.5, 0.5}, {area.middle(), area.size()}, color.a / 255.0);
}

double Painter::width(std::string_view text, double size) {
    if (widths_.size() > kMostWidths) widths_.clear();
    const auto [entry, is_new] = widths_.try_emplace(fmt::format("{} {}", size, text));
    if (is_new) entry->second = typeface_.width(text, pixels(size)) / camera_->zoom;
    return entry->second;
}

std::vector<std::string> Painter::wrap(std::string_view text, double size, double max_width) {
    std::vector<std::string> lines(1);
    for (const std::string_view letter : platform::graphemes(text)) {
        const std::string longer = lines.back() + std::string(letter);
        if (letter.ends_with('\n')) {
            lines.emplace_back();
        } else if (letter == " " || width(longer, size) <= max_width) {
            lines.back() = longer;
        } else {
            const std::size_t space = lines.back().rfind(' ');
            const std::size_t kept = space == std::string::npos ? lines.back().size() : space;
            lines.back().resize(kept);
            lines.push_back(longer.substr(space == std::string::npos ? kept : kept + 1));
        }
    }
    return lines;
}

}  // namespace piggyback::game
