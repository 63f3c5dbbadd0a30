#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "piggyback/platform/image.hpp"

struct SDL_Renderer;
struct SDL_Texture;
struct SDL_Window;

namespace piggyback::platform {

/// An image ready for the window that made it, which it must not outlive.
class Texture {
public:
    Size size() const { return size_; }

private:
    friend class Window;
    Texture(SDL_Texture* texture, Size size, bool opaque);

    std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)> texture_;
    Size size_;
    bool opaque_;
};

/// A resizable window. Drawing is in real pixels, of which a HiDPI screen has more than the size that was asked for.
class Window {
public:
    struct Options {
        std::string title;
        Size size;
        /// Overrides `size`; otherwise the window is centred.
        std::optional<Rect> place;
    };

    explicit Window(const Options& options);

    std::uint32_t id() const;
    Size pixels() const;
    bool has_focus() const;
    bool is_hidden() const;
    int refresh_rate() const;

    void set_icon(const Image& icon);
    void set_full_screen(bool full_screen);
    /// Returns whether `present` will now wait for the screen.
    bool set_vsync(bool vsync);
    /// Turns the input method on, with its candidates beside `caret`; with none, off, so that it swallows no keys.
    void set_text_input(const std::optional<Rect>& caret);

    Texture upload(const Image& image);
    /// `degrees` turns it clockwise about the middle of `to`.
    void draw(const Texture& texture, const Rect& from, const Rect& to, double degrees, std::uint8_t alpha);
    void fill(const Rect& rect, Color color);
    /// Nothing is drawn outside `rect`, until it is set to none.
    void set_clip(const std::optional<Rect>& rect);
    void present();

private:
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
};

}  // namespace piggyback::platform
