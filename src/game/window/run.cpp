// The render loop.
#include "piggyback/game/run.hpp"

#include <algorithm>

#include "piggyback/platform/system.hpp"
#include "window/placement.hpp"
#include "window/playtest.hpp"

namespace piggyback::game {
namespace {

/// How often a window at rest looks whether anything has changed. Input does not wait for that.
constexpr Time kRestPeriod = std::chrono::milliseconds(50);
/// A flood of events holds a frame back by no more than this.
constexpr Time kLongestOverrun = std::chrono::milliseconds(4);

std::unique_ptr<GameWindow> open_single_window(App& app, std::optional<Placement>& placement) {
    const Launch& launch = app.launch;
    platform::Window::Options options{"Piggyback", launch.size};
    if (launch.size.w <= 0) options.place = placement.emplace(launch.data_folder, *app.writer).rough_place();
    auto window = std::make_unique<GameWindow>(app, options);
    if (placement) placement->restore(window->native());
    if (launch.replay) {
        window->router.show(ScreenId::home);
        window->router.watch(launch.replay);
        return window;
    }
    if (!launch.host && !launch.connect) {
        window->router.show(ScreenId::title);
        if (!launch.dropped.empty()) window->handle(platform::FileDropped{launch.dropped}, clock_now(), true);
        return window;
    }
    window->router.show(ScreenId::backdrop);
    launch.connect ? window->joining.join(*launch.connect, launch.password, true) : window->joining.host();
    return window;
}

void invite_phones(GameWindow& window) {
    window.phones.start();
    if (window.connector.session() != nullptr) {
        window.phones.invites_on_arrival = true;
    } else {
        window.router.open(PageId::phones);
    }
}

std::optional<platform::RoutedEvent> event_before(platform::System& system, Time deadline) {
    return system.wait_event(std::chrono::steady_clock::time_point(deadline));
}

void deliver(const platform::RoutedEvent& routed, Time frame_moment, GameWindows& windows,
             std::optional<Playtest>& playtest) {
    for (const auto& window : windows) {
        if (routed.window != 0 && routed.window != window->native().id()) continue;
        // Frames show times a little off the clock's, and an event belongs between the last one and the next.
        const Time now = std::min(std::max(clock_now(), window->clock.now), frame_moment);
        if (playtest && playtest->handle(*window, routed.event, now)) continue;
        window->handle(routed.event, now, window->native().has_focus());
    }
}

}  // namespace

void run(const Launch& launch, client::Network& network) {
    platform::System system;
    App app(launch, network);
    GameWindows windows;
    std::optional<Playtest> playtest;
    std::optional<Placement> placement;
    if (launch.playtest > 0) {
        playtest.emplace(app, windows);
    } else {
        windows.push_back(open_single_window(app, placement));
    }

    GameWindow& first = *windows.front();
    if (launch.phones) invite_phones(first);
    FramePacer pacer;
    while (!first.quit) {
        pacer.set_rate(first.frame_rate());
        FramePlan plan = pacer.plan(clock_now());
        std::optional<platform::RoutedEvent> routed;
        if (!playtest && !plan.must_present && first.is_at_rest()) {
            routed = event_before(system, clock_now() + kRestPeriod);
            plan = pacer.plan(clock_now());
        }
        // Input is handled as it comes, so a key is on the wire without waiting for a frame.
        if (!routed) routed = event_before(system, plan.start);
        while (routed) {
            deliver(*routed, plan.moment, windows, playtest);
            routed = clock_now() < plan.start + kLongestOverrun ? event_before(system, plan.start) : std::nullopt;
        }
        if (first.quit) break;

        std::erase_if(windows, [](const auto& window) { return window->quit; });
        if (playtest) playtest->update();
        const std::optional<Time> submitted = first.frame(plan.moment, plan.must_present);
        submitted ? pacer.presented(plan, *submitted, clock_now()) : pacer.skipped(plan);
        for (std::size_t other = 1; other < windows.size(); ++other) windows[other]->frame(plan.moment);
        if (placement) placement->track(first.native(), plan.moment);
    }
    if (placement) placement->save(first.native());
}

}  // namespace piggyback::game
