#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

struct SDL_Surface;

namespace piggyback::platform {

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;
};

struct Size {
    int w = 0;
    int h = 0;
};

struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;
};

/// Pixels in main memory. Like all of this module, it throws std::runtime_error when SDL fails.
class Image {
public:
    /// Takes ownership.
    explicit Image(SDL_Surface* surface);
    /// Transparent.
    explicit Image(Size size);
    /// As large as fits in `size` without stretching.
    static Image from_svg(std::string_view svg, Size size);

    Size size() const;
    void mirror();
    /// Blends `other` over this.
    void draw(const Image& other, int x, int y);
    SDL_Surface* surface() const { return surface_.get(); }

private:
    std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface_;
};

}  // namespace piggyback::platform
