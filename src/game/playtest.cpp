#include "playtest.hpp"

#include <algorithm>

#include "input/handler.hpp"
#include "party/scenery.hpp"
#include "piggyback/platform/system.hpp"
#include "screens.hpp"

namespace piggyback::game {

std::vector<platform::Rect> tile(const platform::Rect& desktop, int count) {
    constexpr int kTitleBar = 40;
    constexpr int kBorder = 6;
    const auto cell_of = [&](int columns) {
        return platform::Size{desktop.w / columns, desktop.h / ((count + columns - 1) / columns)};
    };
    const auto width_in = [](platform::Size cell) {
        return std::min(cell.w - 2 * kBorder, (cell.h - kTitleBar - kBorder) * 16 / 9);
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
        add_scenery(station, sim::playground());
    }
    start_hosting(*stations.front());
}

bool Playtest::handle(Station& station, const platform::Event& event, Time now) {
    if (pressed_key(event) == platform::key::kF5) {
        mirroring_ = !mirroring_;
    } else if (pressed_key(event) == platform::key::kF6) {
        station.tape.advance(now);
    } else {
        return false;
    }
    return true;
}

void Playtest::update() {
    const Session* host = stations_.front()->session.get();
    if (joining_ + 1 < stations_.size() && host != nullptr && host->hosting() != nullptr) {
        const Session* last = stations_[joining_]->session.get();
        if (last == nullptr || last->client().has_joined()) {
            start_joining(*stations_[++joining_], host->address(), host->password);
        }
    }
    sim::CouchKeys held{};
    for (const auto& station : stations_) held[0] |= station->own_keys[0];
    for (const auto& station : stations_) station->mirrored_keys = mirroring_ ? std::optional(held) : std::nullopt;
}

}  // namespace piggyback::game
