#include "window/playtest.hpp"

#include <algorithm>

#include "controls/controls.hpp"
#include "piggyback/platform/system.hpp"

namespace piggyback::game {

std::vector<platform::Rect> tile(const platform::Rect& desktop, int count) {
    // Some window managers put the title bar above the place asked for, and others move the window down by it.
    constexpr int kTitleBar = 32;
    constexpr int kBorder = 6;
    const auto cell_of = [&](int columns) {
        return platform::Size{desktop.w / columns, desktop.h / ((count + columns - 1) / columns)};
    };
    const auto width_in = [](platform::Size cell) {
        return std::min(cell.w - 2 * kBorder, (cell.h - 2 * kTitleBar) * 16 / 9);
    };
    int columns = 1;
    for (int more = 2; more <= count; ++more) {
        if (width_in(cell_of(more)) >= width_in(cell_of(columns))) columns = more;
    }
    const platform::Size cell = cell_of(columns);
    const int width = width_in(cell);
    std::vector<platform::Rect> places;
    places.reserve(count);
    for (int i = 0; i < count; ++i) {
        places.push_back({desktop.x + i % columns * cell.w + (cell.w - width) / 2,
                          desktop.y + i / columns * cell.h + kTitleBar, width, width * 9 / 16});
    }
    return places;
}

Playtest::Playtest(App& app, GameWindows& windows) : windows_(windows) {
    for (const platform::Rect& place : tile(platform::desktop_area(), app.launch.playtest)) {
        const bool named = windows.empty() && !app.launch.name.empty();
        const std::string name =
            named ? app.preferences.name() : app.preferences.strings()("playtest.name", windows.size() + 1);
        GameWindow& window = *windows.emplace_back(
            std::make_unique<GameWindow>(app, platform::Window::Options{"Piggyback - " + name, {}, place}));
        window.connector.fixed_name = name;
        window.router.show(ScreenId::backdrop);
    }
    windows.front()->joining.host();
}

bool Playtest::handle(GameWindow& window, const platform::Event& event, Time now) {
    if (pressed_key(event) == platform::key::kF5) {
        set_mirroring(!window.playtest.mirror);
    } else if (pressed_key(event) == platform::key::kF6) {
        window.playtest.recorder.advance(now);
    } else {
        return false;
    }
    return true;
}

void Playtest::update() {
    Session* host = windows_.front()->connector.session();
    if (host == nullptr) joining_ = 0;
    if (joining_ + 1 < windows_.size() && host != nullptr && host->hosting() != nullptr) {
        const Session* last = windows_[joining_]->connector.session();
        if (last == nullptr || last->client().has_joined()) {
            GameWindow& guest = *windows_[++joining_];
            guest.router.show(ScreenId::backdrop);
            guest.connector.stop_search();
            guest.joining.join(host->address(), host->visit.password());
        }
    }
}

void Playtest::set_mirroring(bool on) {
    const auto steer_all_but = [this](const GameWindow* source, const platform::Event& event) {
        for (const auto& window : windows_) {
            if (window.get() == source) continue;
            for (Controls* controls : window->layers().world.all<Controls>()) controls->steer(event);
        }
    };
    steer_all_but(nullptr, platform::FocusLost{});
    for (const auto& window : windows_) {
        window->playtest.mirror = nullptr;
        if (on) window->playtest.mirror = std::bind_front(steer_all_but, window.get());
    }
}

}  // namespace piggyback::game
