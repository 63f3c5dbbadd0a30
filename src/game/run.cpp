// The render loop.
#include "piggyback/game/run.hpp"

#include <algorithm>

#include "menus/menus.hpp"
#include "party/scenery.hpp"
#include "piggyback/platform/system.hpp"
#include "playtest.hpp"
#include "screens.hpp"

namespace piggyback::game {
namespace {

/// 1280 x 720, or less on a screen too small for it.
platform::Size first_size() {
    const platform::Rect desktop = platform::desktop_area();
    const int width = std::min({1280, desktop.w, desktop.h * 16 / 9});
    return {width, width * 9 / 16};
}

std::unique_ptr<Station> open_single_window(Shared& shared) {
    const Launch& launch = shared.launch;
    auto station = std::make_unique<Station>(
        shared, platform::Window::Options{"Piggyback", launch.size.w > 0 ? launch.size : first_size()});
    if (launch.replay) {
        station->show(home_screen);
        station->pages().open(replay_page(launch.replay));
        return station;
    }
    if (!launch.host && !launch.connect) {
        station->show(title_screen);
        return station;
    }
    add_scenery(*station, station->world());
    launch.connect ? start_joining(*station, *launch.connect, launch.password, true) : start_hosting(*station);
    return station;
}

}  // namespace

void run(const Launch& launch, client::Network& network) {
    platform::System system;
    Shared shared(launch, network);
    Stations stations;
    std::optional<Playtest> playtest;
    if (launch.playtest > 0) {
        playtest.emplace(shared, stations);
    } else {
        stations.push_back(open_single_window(shared));
    }

    // A frame shows the moment it was due, not the one at which it woke, which keeps motion even.
    for (Time due = clock_now(); !stations.front()->quit;) {
        std::erase_if(stations, [](const auto& station) { return station->quit; });
        if (playtest) playtest->update();
        for (const auto& station : stations) station->frame(due);
        due = std::max(due + stations.front()->frame_period(), clock_now());

        // Input is handled as it comes, so a key is on the wire without waiting for a frame.
        while (const auto routed = system.wait_event(std::chrono::steady_clock::time_point(due))) {
            const Time now = std::min(clock_now(), due);
            for (const auto& station : stations) {
                if (routed->window != 0 && routed->window != station->window().id()) continue;
                if (playtest && playtest->handle(*station, routed->event, now)) continue;
                station->handle(routed->event, now, station->window().has_focus());
            }
        }
    }
}

}  // namespace piggyback::game
