#include "piggyback/sim/recording.hpp"

#include <algorithm>

namespace piggyback::sim {
namespace {

using What = Deed::What;

constexpr Step kBookmarkGap = 1000;
/// Each costs the memory of a world.
constexpr std::size_t kMostRewinds = 5000;
constexpr Length kFurthest = 1 << 27;

bool cast(World& world, const Deed& deed) {
    const bool is_next = world.players.empty() || world.players.back().id < deed.id;
    const auto is_near = [](Length length) { return length >= -kFurthest && length <= kFurthest; };
    if (!is_next || !is_near(deed.value) || !is_near(deed.y)) return false;
    world.players.push_back({.id = deed.id, .x = deed.value, .y = deed.y});
    return true;
}

void begin_with_cast(World& world, const Level& level, std::uint64_t seed) {
    std::vector<PlayerId> ids(world.players.size());
    std::ranges::transform(world.players, ids.begin(), &Player::id);
    const Step step = world.step;
    world = begin(level, ids, seed);
    world.step = step;
}

}  // namespace

bool perform(World& world, const Level& level, const Deed& deed, std::uint64_t seed) {
    const bool is_about_all = deed.what == What::begin || deed.what == What::carry_over || deed.what == What::rewind;
    if (!is_about_all && (deed.id < 1 || deed.id > kMaxPlayers)) return false;
    const bool plays = world.find(deed.id) != nullptr;
    const bool waits = world.find_bubble(deed.id) != nullptr;
    const auto when = [](bool possible, auto action) {
        if (possible) action();
        return possible;
    };
    switch (deed.what) {
        case What::cast:
            return cast(world, deed);
        case What::begin:
            return when(true, [&] { begin_with_cast(world, level, seed); });
        case What::carry_over:
            return when(!level.tables, [&] { carry_over(world, level); });
        case What::join:
            return when(!plays && !waits, [&] { join(world, level, deed.id, static_cast<std::uint32_t>(deed.value)); });
        case What::leave:
            return when(plays || waits, [&] { leave(world, level, deed.id); });
        case What::drop_out:
            return when(plays, [&] { drop_out(world, level, deed.id); });
        case What::come_back:
            return when(waits, [&] { come_back(world, level, deed.id); });
        case What::keys:
            return deed.value >= 0 && deed.value < 1 << kKeyCount;
        case What::rewind:
            return !level.tables && deed.value >= 0 && deed.value < deed.tick;
        case What::name:
            return true;
    }
    return false;
}

Playback::Playback(const Level& level, const Recording& recording) : level_(level), recording_(recording) {
    for (const Deed& deed : recording.deeds) {
        if (deed.what == What::rewind && rewound_to_.size() < kMostRewinds) rewound_to_.try_emplace(deed.value);
        if (deed.what == What::name) names_[{deed.id, deed.tick}] = deed.name;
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
    const std::vector<Deed>& deeds = recording_.deeds;
    for (; now_.next_deed < deeds.size() && deeds[now_.next_deed].tick <= now_.tick; ++now_.next_deed) {
        if (play(deeds[now_.next_deed])) continue;
        impossible_ = &deeds[now_.next_deed];
        return;
    }
}

bool Playback::play(const Deed& deed) {
    const bool opens = deed.what >= What::cast && deed.what <= What::carry_over;
    if (deed.tick != now_.tick || (deed.what != What::name && opens == has_begun_)) return false;
    if (!perform(now_.world, level_, deed, recording_.seed)) return false;
    has_begun_ = has_begun_ || (opens && deed.what != What::cast);
    if (deed.what == What::keys) now_.inputs[deed.id] = static_cast<Keys>(deed.value);
    if (deed.what != What::rewind) return true;
    const auto past = rewound_to_.find(deed.value);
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
