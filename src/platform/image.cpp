#include "piggyback/platform/image.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "sdl.hpp"

namespace piggyback::platform {
namespace {

/// The format that the software renderer blends fastest.
constexpr Uint32 kFormat = SDL_PIXELFORMAT_ARGB8888;

using Reader = std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)>;

Reader reader_of(std::string_view bytes) {
    return {checked(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), "read a picture"), SDL_RWclose};
}

std::span<Uint32> row_of(const SDL_Surface& surface, std::ptrdiff_t y) {
    return {static_cast<Uint32*>(surface.pixels) + y * (surface.pitch / 4), static_cast<std::size_t>(surface.w)};
}

/// SDL's own blit darkens what it blends onto transparent pixels.
void blend(Uint32& under, Uint32 over) {
    const Uint32 over_alpha = over >> 24;
    if (over_alpha == 0) return;
    if (over_alpha == 255 || under == 0) {
        under = over;
        return;
    }
    const Uint32 under_alpha = (under >> 24) * (255 - over_alpha) / 255;
    const Uint32 alpha = over_alpha + under_alpha;
    const auto mix = [&](int shift) {
        return ((over >> shift & 255) * over_alpha + (under >> shift & 255) * under_alpha) / alpha << shift;
    };
    under = alpha << 24 | mix(16) | mix(8) | mix(0);
}

Uint32 tinted(Uint32 pixel, Color tint) {
    if ((tint.r & tint.g & tint.b & tint.a) == 255) return pixel;
    const auto scale = [pixel](int shift, Uint32 by) { return (pixel >> shift & 255) * by / 255 << shift; };
    return scale(24, tint.a) | scale(16, tint.r) | scale(8, tint.g) | scale(0, tint.b);
}

/// The pixels along one axis that the shape can touch, as a first and an end.
std::pair<int, int> reach(const Parallelogram& shape, int axis, int limit) {
    const double start = shape.corner.at(axis);
    const double across = shape.across.at(axis);
    const double down = shape.down.at(axis);
    const auto within = [limit](double at) { return static_cast<int>(std::clamp(at, 0.0, 1.0 * limit)); };
    return {within(start + std::min(across, 0.0) + std::min(down, 0.0)),
            within(std::ceil(start + std::max(across, 0.0) + std::max(down, 0.0)))};
}

struct Share {
    int pixel = 0;
    float weight = 0;
};

/// For each of `count` new pixels along one axis, the old ones that it covers. Those from `limit` on are left out.
std::vector<std::vector<Share>> shares(int start, int length, int count, int limit) {
    std::vector<std::vector<Share>> all(count);
    const double span = 1.0 * length / count;
    for (int i = 0; i < count; ++i) {
        const double from = start + i * span;
        for (int pixel = static_cast<int>(from); pixel < from + span && pixel < std::min(start + length, limit);
             ++pixel) {
            const double covered = std::min(from + span, pixel + 1.0) - std::max(from, 1.0 * pixel);
            all[i].push_back({pixel, static_cast<float>(covered / span)});
        }
    }
    return all;
}

/// Colours count by their alpha, so that clear pixels do not darken an edge.
Uint32 mean(const SDL_Surface& surface, const std::vector<Share>& columns, const std::vector<Share>& rows) {
    float alpha = 0;
    std::array<float, 3> sums{};
    for (const Share& row : rows) {
        const std::span<Uint32> pixels = row_of(surface, row.pixel);
        for (const Share& column : columns) {
            const Uint32 pixel = pixels[column.pixel];
            const float weight = row.weight * column.weight * static_cast<float>(pixel >> 24);
            alpha += weight;
            sums[0] += weight * static_cast<float>(pixel >> 16 & 255);
            sums[1] += weight * static_cast<float>(pixel >> 8 & 255);
            sums[2] += weight * static_cast<float>(pixel & 255);
        }
    }
    if (alpha < 1) return 0;
    const auto byte = [](float value) { return (static_cast<Uint32>(value * 2) + 1) / 2; };
    return byte(alpha) << 24 | byte(sums[0] / alpha) << 16 | byte(sums[1] / alpha) << 8 | byte(sums[2] / alpha);
}

}  // namespace

Image::Image(SDL_Surface* surface) : surface_(checked(surface, "make an image"), SDL_FreeSurface) {
    if (surface->format->format == kFormat) return;
    surface_.reset(checked(SDL_ConvertSurfaceFormat(surface, kFormat, 0), "convert an image"));
}

Image::Image(Size size)
    : Image(SDL_CreateRGBSurfaceWithFormat(0, std::max(size.w, 1), std::max(size.h, 1), 32, kFormat)) {}

Image Image::from_svg(std::string_view svg, Size size) {
    return Image(IMG_LoadSizedSVG_RW(reader_of(svg).get(), std::max(size.w, 1), std::max(size.h, 1)));
}

Image Image::decode(std::string_view bytes) {
    return Image(checked(IMG_Load_RW(reader_of(bytes).get(), 0), "decode the picture"));
}

void Image::save_png(const std::string& path) const {
    if (IMG_SavePNG(surface_.get(), path.c_str()) != 0) fail("write " + path);
}

Size Image::size() const {
    return {surface_->w, surface_->h};
}

bool Image::is_opaque() const {
    for (int y = 0; y < surface_->h; ++y) {
        if (std::ranges::any_of(row_of(*surface_, y), [](Uint32 pixel) { return pixel >> 24 != 255; })) return false;
    }
    return true;
}

void Image::fill(Color color) {
    fill({0, 0, surface_->w, surface_->h}, color);
}

void Image::fill(const Rect& rect, Color color) {
    const SDL_Rect target{rect.x, rect.y, rect.w, rect.h};
    SDL_FillRect(surface_.get(), &target, SDL_MapRGBA(surface_->format, color.r, color.g, color.b, color.a));
}

void Image::make_clear(std::uint32_t rgb) {
    for (int y = 0; y < surface_->h; ++y) std::ranges::replace(row_of(*surface_, y), 0xff000000 | rgb, 0U);
}

void Image::mirror() {
    for (int y = 0; y < surface_->h; ++y) std::ranges::reverse(row_of(*surface_, y));
}

Image Image::transposed() const {
    Image result({surface_->h, surface_->w});
    for (int y = 0; y < surface_->h; ++y) {
        for (int x = 0; x < surface_->w; ++x) row_of(*result.surface_, x)[y] = row_of(*surface_, y)[x];
    }
    return result;
}

Image Image::resized(const Rect& from, Size to) const {
    Image result(to);
    const auto [w, h] = result.size();
    const auto columns = shares(from.x, from.w, w, surface_->w);
    const auto rows = shares(from.y, from.h, h, surface_->h);
    for (int y = 0; y < h; ++y) {
        for (int x = 0; x < w; ++x) row_of(*result.surface_, y)[x] = mean(*surface_, columns[x], rows[y]);
    }
    return result;
}

void Image::draw(const Image& other, int x, int y) {
    const auto [w, h] = other.size();
    for (int row = std::max(0, -y); row < std::min(h, surface_->h - y); ++row) {
        const std::span<Uint32> source = row_of(*other.surface_, row);
        const std::span<Uint32> target = row_of(*surface_, row + y);
        for (int column = std::max(0, -x); column < std::min(w, surface_->w - x); ++column)
            blend(target[column + x], source[column]);
    }
}

void Image::stamp(const Image& other, const Rect& from, const Parallelogram& to, Color tint) {
    const double area = to.across[0] * to.down[1] - to.across[1] * to.down[0];
    if (area == 0) return;
    const auto [left, right] = reach(to, 0, surface_->w);
    const auto [top, bottom] = reach(to, 1, surface_->h);
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            // How far along each edge the middle of this pixel is.
            const double dx = x + 0.5 - to.corner[0];
            const double dy = y + 0.5 - to.corner[1];
            const double u = (dx * to.down[1] - dy * to.down[0]) / area;
            const double v = (dy * to.across[0] - dx * to.across[1]) / area;
            if (u < 0 || u >= 1 || v < 0 || v >= 1) continue;
            const int column = from.x + static_cast<int>(u * from.w);
            const int row = from.y + static_cast<int>(v * from.h);
            if (column >= other.surface_->w || row >= other.surface_->h) continue;
            blend(row_of(*surface_, y)[x], tinted(row_of(*other.surface_, row)[column], tint));
        }
    }
}

}  // namespace piggyback::platform
