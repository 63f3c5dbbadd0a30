#include "piggyback/platform/detail/desktop.hpp"

#include "sdl.hpp"

namespace piggyback::platform {
namespace {

SDL_Window* sdl_window(const Window& window) {
    return SDL_GetWindowFromID(window.id());
}

}  // namespace

std::vector<Rect> usable_areas() {
    std::vector<Rect> areas;
    for (int monitor = 0; monitor < SDL_GetNumVideoDisplays(); ++monitor) {
        SDL_Rect area{};
        if (SDL_GetDisplayUsableBounds(monitor, &area) != 0) fail("measure the screen");
        areas.push_back({area.x, area.y, area.w, area.h});
    }
    return areas;
}

int monitor_of(const Window& window) {
    return SDL_GetWindowDisplayIndex(sdl_window(window));
}

Borders borders_of(const Window& window) {
    SDL_PumpEvents();  // on X11 a new window is told of its borders by an event
    Borders borders;
    SDL_GetWindowBordersSize(sdl_window(window), &borders.top, &borders.left, &borders.bottom, &borders.right);
    return borders;
}

Rect place_of(const Window& window) {
    Rect place;
    SDL_GetWindowPosition(sdl_window(window), &place.x, &place.y);
    SDL_GetWindowSize(sdl_window(window), &place.w, &place.h);
    return place;
}

void set_place(Window& window, const Rect& place) {
    SDL_SetWindowSize(sdl_window(window), place.w, place.h);
    SDL_SetWindowPosition(sdl_window(window), place.x, place.y);
}

WindowState state_of(const Window& window) {
    const Uint32 flags = SDL_GetWindowFlags(sdl_window(window));
    if (window.is_hidden()) return WindowState::minimised;
    if ((flags & SDL_WINDOW_FULLSCREEN) != 0) return WindowState::full_screen;
    return (flags & SDL_WINDOW_MAXIMIZED) != 0 ? WindowState::maximised : WindowState::normal;
}

void maximise(Window& window) {
    SDL_MaximizeWindow(sdl_window(window));
}

bool show_folder(const std::filesystem::path& folder) {
    // ShellExecute and xdg-open, which SDL calls, take a plain path. From the root, it can be neither a flag nor a URL.
    std::error_code unknown;
    std::filesystem::path whole =
        folder.has_root_directory() ? folder : std::filesystem::current_path(unknown) / folder;
    return SDL_OpenURL(whole.make_preferred().string().c_str()) == 0;
}

void show_pointer(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

}  // namespace piggyback::platform
