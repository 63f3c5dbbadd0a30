// The render loop.
#include "piggyback/game/run.hpp"

#include <algorithm>

#include "piggyback/platform/system.hpp"
#include "window/playtest.hpp"

namespace piggyback::game {
namespace {

/// 1280 x 720, or less on a screen too small for it.
platform::Size first_size() {
    const platform::Rect desktop = platform::desktop_area();
    const int width = std::min({1280, desktop.w, desktop.h * 16 / 9});
    return {width, width * 9 / 16};
}

std::unique_ptr<GameWindow> open_single_window(App& app) {
    const Launch& launch = app.launch;
    auto window = std::make_unique<GameWindow>(
        app, platform::Window::Options{"Piggyback", launch.size.w > 0 ? launch.size : first_size()});
    if (launch.replay) {
        window->router.show(ScreenId::home);
        window->router.watch(launch.replay);
        return window;
    }
    if (!launch.host && !launch.connect) {
        window->router.show(ScreenId::title);
        return window;
    }
    window->router.show(ScreenId::backdrop);
    launch.connect ? window->joining.join(*launch.connect, launch.password, true) : window->joining.host();
    return window;
}

}  // namespace

void run(const Launch& launch, client::Network& network) {
    platform::System system;
    App app(launch, network);
    GameWindows windows;
    std::optional<Playtest> playtest;
    if (launch.playtest > 0) {
        playtest.emplace(app, windows);
    } else {
        windows.push_back(open_single_window(app));
    }

    // A frame shows the moment it was due, not the one at which it woke, which keeps motion even.
    for (Time due = clock_now(); !windows.front()->quit;) {
        std::erase_if(windows, [](const auto& window) { return window->quit; });
        if (playtest) playtest->update();
        for (const auto& window : windows) window->frame(due);
        due = std::max(due + windows.front()->frame_period(), clock_now());

        // Input is handled as it comes, so a key is on the wire without waiting for a frame.
        while (const auto routed = system.wait_event(std::chrono::steady_clock::time_point(due))) {
            const Time now = std::min(clock_now(), due);
            for (const auto& window : windows) {
                if (routed->window != 0 && routed->window != window->native().id()) continue;
                if (playtest && playtest->handle(*window, routed->event, now)) continue;
                window->handle(routed->event, now, window->native().has_focus());
            }
        }
    }
}

}  // namespace piggyback::game
