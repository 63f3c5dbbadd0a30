#include "piggyback/platform/system.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "event_wait.hpp"
#include "keyboard.hpp"
#include "pads.hpp"
#include "sdl.hpp"

namespace piggyback::platform {
namespace {

/// If the preferred one cannot start, SDL goes through its own list.
void prefer_renderer() {
#if defined(_WIN32)
    // SDL's first choice, Direct3D 9, lets three frames queue up, and loses its device whenever the screen is locked.
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "direct3d11");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");  // naming a renderer turns it off
#elif defined(__linux__)
    // Without a GPU, OpenGL is emulated, which starts later and draws slower than SDL's own software renderer.
    const std::array devices{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
    if (std::ranges::any_of(devices, [](const char* path) { return std::filesystem::exists(path); })) return;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
#endif
}

RoutedEvent mouse_event(Uint32 window_id, MouseEvent::Kind kind, int x, int y, bool repeat = false) {
    Size points{1, 1};
    Size pixels{1, 1};
    if (SDL_Window* window = SDL_GetWindowFromID(window_id)) {
        SDL_GetWindowSize(window, &points.w, &points.h);
        SDL_GetRendererOutputSize(SDL_GetRenderer(window), &pixels.w, &pixels.h);
    }
    const double density = static_cast<double>(pixels.w) / points.w;
    return {window_id, MouseEvent{kind, x * density, y * density, repeat}};
}

std::optional<RoutedEvent> other_button(const SDL_MouseButtonEvent& event) {
    if (event.button != SDL_BUTTON_RIGHT && event.button != SDL_BUTTON_MIDDLE) return std::nullopt;
    const auto kind = event.button == SDL_BUTTON_RIGHT ? OtherButton::Kind::right : OtherButton::Kind::middle;
    return RoutedEvent{event.windowID, OtherButton{kind, event.type == SDL_MOUSEBUTTONDOWN}};
}

std::optional<RoutedEvent> translate(const SDL_Event& event) {
    using Kind = MouseEvent::Kind;
    switch (event.type) {
        case SDL_QUIT:
            return RoutedEvent{0, CloseRequest{}};
        case SDL_USEREVENT:
            return RoutedEvent{0, PadTouched{}};
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_CLOSE) return RoutedEvent{event.window.windowID, CloseRequest{}};
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)
                return RoutedEvent{event.window.windowID, FocusLost{}};
            return std::nullopt;
        case SDL_MOUSEMOTION:
            return mouse_event(event.motion.windowID, Kind::move, event.motion.x, event.motion.y);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button != SDL_BUTTON_LEFT) return other_button(event.button);
            return mouse_event(event.button.windowID, event.type == SDL_MOUSEBUTTONDOWN ? Kind::press : Kind::release,
                               event.button.x, event.button.y, event.button.clicks > 1);
        case SDL_DROPFILE:
            return RoutedEvent{event.drop.windowID, FileDropped{take(event.drop.file)}};
        case SDL_DROPTEXT:
            take(event.drop.file);
            return std::nullopt;
        default:
            return translate_keyboard(event);
    }
}

}  // namespace

System::System() : pads_(std::make_unique<Pads>()) {
    SDL_SetHint(SDL_HINT_APP_NAME, "Piggyback");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail("use the display");
    // With no display SDL picks a driver that shows nothing, and the game would seem to hang.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen" && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
        SDL_Quit();
        throw std::runtime_error("cannot open a window: there is no display");
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // without it the keyboard still works
    prefer_renderer();
    SDL_StopTextInput();
}

System::~System() {
    pads_.reset();
    SDL_Quit();
}

std::optional<RoutedEvent> System::wait_event(std::chrono::steady_clock::time_point deadline) {
    while (ready_.empty()) {
        // Unlike SDL_PollEvent this always asks the system, so the last look is after the deadline.
        const auto left = deadline - std::chrono::steady_clock::now();
        SDL_PumpEvents();
        SDL_Event event;
        if (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) <= 0) {
            if (left <= decltype(left)::zero()) return std::nullopt;
            wait_for_events(left);
            continue;
        }
        pads_->translate(event, ready_);
        if (auto translated = translate(event)) ready_.push_back(*std::move(translated));
    }
    RoutedEvent event = std::move(ready_.front());
    ready_.pop_front();
    return event;
}

void show_error(const std::string& title, const std::string& text) {
    std::string shown = text;
#ifdef __linux__
    // X11's box does not wrap lines.
    constexpr std::size_t kColumns = 70;
    for (std::size_t at = shown.find(' ', kColumns); at != std::string::npos; at = shown.find(' ', at + kColumns))
        shown[at] = '\n';
#endif
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), shown.c_str(), nullptr);
    SDL_Quit();  // the box may have started the video driver
}

std::vector<std::string> preferred_languages() {
    const std::unique_ptr<SDL_Locale, void (*)(void*)> locales(SDL_GetPreferredLocales(), SDL_free);
    std::vector<std::string> languages;
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        languages.emplace_back(locale->language);
    }
    return languages;
}

Rect desktop_area() {
    SDL_Rect area{};
    if (SDL_GetDisplayUsableBounds(0, &area) != 0) fail("measure the screen");
    return {area.x, area.y, area.w, area.h};
}

std::string clipboard_text() {
    return take(SDL_GetClipboardText());
}

void set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

}  // namespace piggyback::platform
