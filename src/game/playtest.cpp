#include "playtest.hpp"

#include <algorithm>

#include "input/handler.hpp"
#include "party/controls.hpp"
#include "party/scenery.hpp"
#include "piggyback/platform/system.hpp"
#include "screens.hpp"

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

Playtest::Playtest(Shared& shared, Stations& stations) : stations_(stations) {
    for (const platform::Rect& place : tile(platform::desktop_area(), shared.launch.playtest)) {
        const bool named = stations.empty() && !shared.launch.name.empty();
        const std::string name = named ? shared.name() : shared.strings("playtest.name", stations.size() + 1);
        Station& station = *stations.emplace_back(
            std::make_unique<Station>(shared, platform::Window::Options{"Piggyback - " + name, {}, place}));
        station.fixed_name = name;
        add_scenery(station, station.world());
    }
    start_hosting(*stations.front());
}

bool Playtest::handle(Station& station, const platform::Event& event, Time now) {
    if (pressed_key(event) == platform::key::kF5) {
        set_mirroring(!station.mirror);
    } else if (pressed_key(event) == platform::key::kF6) {
        station.tape.advance(now);
    } else {
        return false;
    }
    return true;
}

void Playtest::update() {
    Session* host = stations_.front()->session.get();
    if (host == nullptr) joining_ = 0;
    if (joining_ + 1 < stations_.size() && host != nullptr && host->hosting() != nullptr) {
        const Session* last = stations_[joining_]->session.get();
        if (last == nullptr || last->client().has_joined()) {
            Station& guest = *stations_[++joining_];
            guest.show([](Station& same) { add_scenery(same, same.world()); });
            guest.search.reset();
            start_joining(guest, host->address(), host->visit.password());
        }
    }
}

void Playtest::set_mirroring(bool on) {
    const auto steer_all_but = [this](const Station* source, const platform::Event& event) {
        for (const auto& station : stations_) {
            if (station.get() == source) continue;
            for (Controls* controls : station->world().all<Controls>()) controls->steer(event);
        }
    };
    steer_all_but(nullptr, platform::FocusLost{});
    for (const auto& station : stations_) {
        station->mirror = nullptr;
        if (on) station->mirror = std::bind_front(steer_all_but, station.get());
    }
}

}  // namespace piggyback::game
