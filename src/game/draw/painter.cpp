#include "draw/painter.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <fstream>
#include <numbers>
#include <sstream>
#include <utility>

namespace piggyback::game {
namespace {

/// While the zoom keeps changing, the old rasters are stretched.
constexpr long kFramesToSettle = 4;
constexpr long kFramesKept = 120;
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

}  // namespace

std::string read_asset(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

Painter::Painter(platform::Window& window, platform::Typeface& typeface, std::filesystem::path art,
                 const scene::Camera& camera)
    : window_(window), typeface_(typeface), art_(std::move(art)), camera_(camera) {}

void Painter::begin() {
    ++frame_;
    if (std::exchange(last_zoom_, camera_.zoom) != camera_.zoom) last_zoom_change_ = frame_;
    if (raster_zoom_ != camera_.zoom && (textures_.empty() || frame_ - last_zoom_change_ >= kFramesToSettle)) {
        raster_zoom_ = camera_.zoom;
        textures_.clear();
        widths_.clear();
    }
    if (frame_ % kFramesKept != 0) return;
    // Sheets are few, and slow to make again.
    std::erase_if(textures_, [this](const auto& entry) {
        return !entry.first.starts_with("sheet") && frame_ - entry.second.last_used > kFramesKept;
    });
}

Area Painter::visible() const {
    Area area{camera_.position, camera_.position};
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const Vec2 point = camera_.to_world(camera_.viewport * corner);
        area = {{std::min(area.min.x, point.x), std::min(area.min.y, point.y)},
                {std::max(area.max.x, point.x), std::max(area.max.y, point.y)}};
    }
    return area;
}

int Painter::pixels(double length) const {
    return length > 0 ? std::max(1, rounded(length * raster_zoom_)) : 0;
}

const platform::Texture& Painter::cached(const std::string& key, const std::function<platform::Image()>& make) {
    auto found = textures_.find(key);
    if (found == textures_.end()) found = textures_.emplace(key, Cached{window_.upload(make())}).first;
    found->second.last_used = frame_;
    return found->second.texture;
}

void Painter::blit(const platform::Texture& texture, platform::Rect from, Vec2 anchor, const scene::Transform& place,
                   double alpha) {
    const Vec2 stretch = place.scale * (camera_.zoom / raster_zoom_);
    const Vec2 size = Vec2{1.0 * from.w, 1.0 * from.h} * stretch;
    const double angle = place.rotation - camera_.rotation;
    const Vec2 corner = camera_.to_screen(place.position) + (size / 2 - anchor * stretch).rotated(angle) - size / 2;
    if (alpha <= 0 || size.x < 1 || size.y < 1) return;
    window_.draw(texture, from, {rounded(corner.x), rounded(corner.y), rounded(size.x), rounded(size.y)},
                 angle * 180 / std::numbers::pi, static_cast<std::uint8_t>(std::min(alpha, 1.0) * 255));
}

void Painter::sprite(const Sprite& sprite, const scene::Transform& place, double alpha) {
    const Sheet& sheet = sprite.sheet;
    const int cell = pixels(sheet.cell.x);
    const auto& texture = cached(fmt::format("sheet {} {} {}", sheet.name, sprite.mirrored, hex(sprite.tint)), [&] {
        const std::string svg = tinted(read_asset(art_ / (std::string(sheet.name) + ".svg")), sprite.tint);
        auto image = platform::Image::from_svg(svg, {cell * sheet.frames, 2 * pixels(sheet.cell.y) + 2});
        if (sprite.mirrored) image.mirror();
        return image;
    });
    const int column = sprite.mirrored ? sheet.frames - 1 - sprite.frame : sprite.frame;
    const Vec2 anchor{sprite.mirrored ? sheet.cell.x - sheet.anchor.x : sheet.anchor.x, sheet.anchor.y};
    blit(texture, {column * cell, 0, cell, texture.size().h}, anchor * (cell / sheet.cell.x), place, alpha);
}

platform::Image Painter::set_line(std::string_view text, const TextStyle& style) {
    const int limit = pixels(style.max_width);
    int size = pixels(style.size);
    std::string shown(text);
    if (const int natural = typeface_.width(text, size); limit > 0 && natural > limit) {
        size = std::max(size * limit / natural, rounded(size * kSmallestShrink));
        std::u32string letters = utf8::utf8to32(text);
        while (!letters.empty() && typeface_.width(shown, size) > limit + size / 4) {
            letters.pop_back();
            shown = utf8::utf32to8(letters) + "…";
        }
    }
    return typeface_.render(shown, size, {style.color, kInk, pixels(style.outline)});
}

void Painter::text(std::string_view text, const TextStyle& style, const scene::Transform& place, double alpha) {
    if (text.empty()) return;
    const auto& texture =
        cached(fmt::format("text {} {} {} {} {}", style.size, hex(style.color), style.max_width, style.outline, text),
               [&] { return set_line(text, style); });
    const auto [w, h] = texture.size();
    blit(texture, {0, 0, w, h}, {w * style.anchor, h / 2.0}, place, alpha);
}

void Painter::panel(Vec2 size, const PanelStyle& style, const scene::Transform& place, double alpha) {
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
    const auto& texture = cached(svg, [&] { return platform::Image::from_svg(svg, {w, tall}); });
    blit(texture, {0, 0, w, tall}, {w / 2.0, h / 2.0}, place, alpha * style.fill.a / 255);
}

void Painter::fill(const Area& area, Color color) {
    if (camera_.rotation != 0) {
        // Rectangles can only be filled upright, so one pixel is stretched and turned.
        const Vec2 stretch = (area.max - area.min) * raster_zoom_ / pixels(1);
        panel({1, 1}, {color, 0, 0}, {(area.min + area.max) / 2, stretch});
        return;
    }
    const Vec2 min = camera_.to_screen(area.min);
    const Vec2 max = camera_.to_screen(area.max);
    window_.fill({rounded(min.x), rounded(min.y), rounded(max.x) - rounded(min.x), rounded(max.y) - rounded(min.y)},
                 color);
}

double Painter::width(std::string_view text, double size) {
    if (widths_.size() > kMostWidths) widths_.clear();
    const auto [entry, is_new] = widths_.try_emplace(fmt::format("{} {}", size, text));
    if (is_new) entry->second = typeface_.width(text, pixels(size)) / raster_zoom_;
    return entry->second;
}

std::vector<std::string> Painter::wrap(std::string_view text, double size, double max_width) {
    std::vector<std::string> lines(1);
    for (const char32_t letter : utf8::utf8to32(text)) {
        std::string longer = lines.back();
        utf8::append(letter, longer);
        if (letter == '\n') {
            lines.emplace_back();
        } else if (letter == ' ' || width(longer, size) <= max_width) {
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
