#include "piggyback/platform/image.hpp"

#include <SDL_image.h>

#include <algorithm>

#include "sdl.hpp"

namespace piggyback::platform {
namespace {

/// The format that the software renderer blends fastest.
constexpr Uint32 kFormat = SDL_PIXELFORMAT_ARGB8888;

}  // namespace

Image::Image(SDL_Surface* surface) : surface_(checked(surface, "make an image"), SDL_FreeSurface) {
    if (surface->format->format == kFormat) return;
    surface_.reset(checked(SDL_ConvertSurfaceFormat(surface, kFormat, 0), "convert an image"));
}

Image::Image(Size size)
    : Image(SDL_CreateRGBSurfaceWithFormat(0, std::max(size.w, 1), std::max(size.h, 1), 32, kFormat)) {}

Image Image::from_svg(std::string_view svg, Size size) {
    const std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)> source(
        checked(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), "read a drawing"), SDL_RWclose);
    return Image(IMG_LoadSizedSVG_RW(source.get(), std::max(size.w, 1), std::max(size.h, 1)));
}

Size Image::size() const {
    return {surface_->w, surface_->h};
}

void Image::mirror() {
    for (std::ptrdiff_t y = 0; y < surface_->h; ++y) {
        Uint32* row = static_cast<Uint32*>(surface_->pixels) + y * (surface_->pitch / 4);
        std::reverse(row, row + surface_->w);
    }
}

/// SDL's own blit darkens what it blends onto transparent pixels.
void Image::draw(const Image& other, int x, int y) {
    const SDL_Surface& from = *other.surface_;
    for (std::ptrdiff_t row = std::max(0, -y); row < std::min(from.h, surface_->h - y); ++row) {
        const Uint32* source = static_cast<const Uint32*>(from.pixels) + row * (from.pitch / 4);
        Uint32* target = static_cast<Uint32*>(surface_->pixels) + (row + y) * (surface_->pitch / 4);
        for (int column = std::max(0, -x); column < std::min(from.w, surface_->w - x); ++column) {
            const Uint32 over = source[column];
            Uint32& under = target[column + x];
            const Uint32 over_alpha = over >> 24;
            if (over_alpha == 0) continue;
            const Uint32 under_alpha = (under >> 24) * (255 - over_alpha) / 255;
            const Uint32 alpha = over_alpha + under_alpha;
            const auto mix = [&](int shift) {
                return ((over >> shift & 255) * over_alpha + (under >> shift & 255) * under_alpha) / alpha << shift;
            };
            under = alpha << 24 | mix(16) | mix(8) | mix(0);
        }
    }
}

}  // namespace piggyback::platform
