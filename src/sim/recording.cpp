#include "piggyback/sim/recording.hpp"

#include <algorithm>

#include "piggyback/sim/detail/legs.hpp"
#include "rules.hpp"

namespace piggyback::sim {
namespace {

using What = RecordedEvent::What;

constexpr Step kBookmarkGap = 1000;
/// Limited, as playback keeps a copy of the world for each tick that is rewound to.
constexpr std::size_t kMostRewinds = 5000;
constexpr Length kFurthest = 1 << 27;

bool cast(World& world, const RecordedEvent& event) {
    const bool is_next = world.players.empty() || world.players.back().id < event.id;
    const auto is_near = [](Length length) { return length >= -kFurthest && length <= kFurthest; };
    if (!is_next || !is_near(event.value) || !is_near(event.y)) return false;
    world.players.push_back({.id = event.id, .x = event.value, .y = event.y});
    return true;
}

/// At the spawn the higher id is in front, which for someone alone would mostly be their twin.
void put_in_front(World& world, const Level& level, PlayerId id) {
    const bool is_behind = world.players.size() == 2 && world.players[0].id == id && leg_of(world, level) == 0;
    if (!is_behind || leg_count(level) == 0) return;
    std::swap(world.players[0].x, world.players[1].x);
    std::swap(world.players[0].y, world.players[1].y);
}

void begin_with_cast(World& world, const Level& level, std::uint64_t seed) {
    const Step step = world.step;
    world = begin_with(level, world.players, seed);
    world.step = step;
}

/// In a race, only for that player's team.
void retry(World& world, const Level& level, PlayerId asker) {
    if (const auto in_copy = mode_of(level).in_copy) return in_copy(world, level, asker, retry);
    start_leg(world, level, leg_of(world, level));
}

}  // namespace

bool perform(World& world, const Level& level, const RecordedEvent& event, std::uint64_t seed) {
    const bool is_about_all = event.what == What::begin || event.what == What::carry_over ||
                              event.what == What::rewind || event.what == What::go_to_leg;
    if (!is_about_all && (event.id < 1 || event.id > kMaxPlayers)) return false;
    const bool plays = world.find(event.id) != nullptr;
    const bool waits = world.find_bubble(event.id) != nullptr;
    const auto when = [](bool possible, auto action) {
        if (possible) action();
        return possible;
    };
    switch (event.what) {
        case What::cast:
            return cast(world, event);
        case What::begin:
            return when(true, [&] { begin_with_cast(world, level, seed); });
        case What::carry_over:
            return when(mode_of(level).can_rewind, [&] { carry_over(world, level); });
        case What::join:
            return when(!plays && !waits,
                        [&] { join(world, level, event.id, static_cast<std::uint32_t>(event.value)); });
        case What::leave:
            return when(plays || waits, [&] { leave(world, level, event.id); });
        case What::drop_out:
            return when(plays, [&] { drop_out(world, level, event.id); });
        case What::come_back:
            return when(waits, [&] { come_back(world, level, event.id); });
        case What::keys:
            return event.value >= 0 && event.value < 1 << kKeyCount;
        case What::rewind:
            return mode_of(level).can_rewind && event.value >= 0 && event.value < event.tick;
        case What::retry:
            return when(plays && !world.cleared && can_retry(level), [&] {
                retry(world, level, event.id);
                if (event.value != 0) put_in_front(world, level, event.id);
            });
        case What::go_to_leg:
            return when(!world.players.empty() && !world.cleared && event.value > 0 && event.value <= leg_count(level),
                        [&] { start_leg(world, level, event.value); });
        case What::name:
            return true;
    }
    return false;
}

Playback::Playback(const Level& level, const Recording& recording) : level_(level), recording_(recording) {
    for (const RecordedEvent& event : recording.events()) {
        if (event.what == What::rewind && rewound_to_.size() < kMostRewinds) rewound_to_.try_emplace(event.value);
        if (event.what == What::name) names_[{event.id, event.tick}] = event.name;
    }
    catch_up();
    if (!has_begun_) now_.world = begin(level, {});
}

bool Playback::step() {
    if (now_.tick >= recording_.ticks || impossible_ != nullptr || !has_begun_) return false;
    if (now_.tick == std::ssize(bookmarks_) * kBookmarkGap) bookmarks_.push_back(now_);
    if (const auto wanted = rewound_to_.find(now_.tick); wanted != rewound_to_.end()) wanted->second = now_.world;
    sim::step(now_.world, level_, now_.inputs);
    ++now_.tick;
    catch_up();
    return true;
}

void Playback::catch_up() {
    const std::vector<RecordedEvent>& events = recording_.events();
    for (; now_.next_event < events.size() && events[now_.next_event].tick <= now_.tick; ++now_.next_event) {
        if (play(events[now_.next_event])) continue;
        impossible_ = &events[now_.next_event];
        return;
    }
}

bool Playback::play(const RecordedEvent& event) {
    const bool opens = event.what == What::cast || event.what == What::begin || event.what == What::carry_over;
    if (event.tick != now_.tick || (event.what != What::name && opens == has_begun_)) return false;
    if (!perform(now_.world, level_, event, recording_.seed)) return false;
    has_begun_ = has_begun_ || (opens && event.what != What::cast);
    if (event.what == What::keys) now_.inputs[event.id] = static_cast<Keys>(event.value);
    if (event.what != What::rewind) return true;
    const auto past = rewound_to_.find(event.value);
    if (past != rewound_to_.end()) now_.world = past->second;
    return past != rewound_to_.end();
}

void Playback::skip_toward(Step tick) {
    if (bookmarks_.empty()) return;
    const Moment& bookmark = bookmarks_[std::clamp<Step>(tick / kBookmarkGap, 0, std::ssize(bookmarks_) - 1)];
    if (tick >= now_.tick && bookmark.tick <= now_.tick) return;
    now_ = bookmark;
    impossible_ = nullptr;
}

std::string Playback::name_of(PlayerId id) const {
    auto name = names_.upper_bound({id, now_.tick});
    return name != names_.begin() && (--name)->first.first == id ? name->second : "";
}

}  // namespace piggyback::sim
