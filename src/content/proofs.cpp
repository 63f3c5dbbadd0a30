#include "piggyback/content/detail/proofs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "limits.hpp"
#include "piggyback/content/detail/map_properties.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "proof_text.hpp"
#include "solids.hpp"

namespace piggyback::content {
namespace {

std::string proof_property(int players) {
    return fmt::format("proof_{}", players);
}

/// An arena or a race has rivals, whom no run can speak for.
bool can_hold_proofs(const Level& level) {
    return mode_of(level).can_rewind && mode_of(level).versus == nullptr && !level.rules.original;
}

/// Until the first step, the party is still gathering.
bool is_by_one_party_from_start(const sim::Recording& run) {
    using Event = sim::RecordedEvent;
    return std::ranges::all_of(run.events(), [](const Event& event) {
        if (event.what == Event::What::carry_over || event.what == Event::What::go_to_leg) return false;
        return event.tick == 0 || event.what == Event::What::keys || event.what == Event::What::name ||
               event.what == Event::What::rewind || event.what == Event::What::retry;
    });
}

/// The run that leads straight to the same end: without names, and without the stretches that were rewound.
sim::Recording straightened(const sim::Recording& run) {
    using Event = sim::RecordedEvent;
    const std::vector<Event>& events = run.events();
    std::vector<bool> is_event_kept(events.size());
    std::vector<bool> is_step_kept(run.ticks, true);
    sim::Step until = run.ticks;
    for (std::size_t index = events.size(); index-- > 0;) {
        const Event& event = events[index];
        if (event.tick > until) continue;
        is_event_kept[index] = event.what != Event::What::rewind && event.what != Event::What::name;
        if (event.what != Event::What::rewind) continue;
        until = std::clamp<sim::Step>(event.value, 0, event.tick);
        std::fill(is_step_kept.begin() + until, is_step_kept.begin() + event.tick, false);
    }

    sim::Recording straight;
    sim::Inputs held{};
    sim::Inputs noted{};
    std::size_t next = 0;
    for (sim::Step tick = 0; tick < run.ticks; ++tick) {
        for (; next < events.size() && events[next].tick <= tick; ++next) {
            const Event& event = events[next];
            if (event.what == Event::What::keys) {
                if (event.id >= 1 && event.id <= sim::kMaxPlayers)
                    held.at(event.id) = static_cast<sim::Keys>(event.value);
            } else if (is_event_kept[next]) {
                straight.events().push_back({straight.ticks, event.what, event.id, event.value});
            }
        }
        if (!is_step_kept[tick]) continue;
        for (sim::PlayerId id = 1; held != noted; ++id) {
            if (std::exchange(noted.at(id), held.at(id)) != held.at(id))
                straight.events().push_back({straight.ticks, Event::What::keys, id, held.at(id)});
        }
        ++straight.ticks;
    }
    return straight;
}

}  // namespace

std::map<int, sim::Recording> kept_runs(const Level& level) {
    std::map<int, sim::Recording> runs;
    if (!can_hold_proofs(level)) return runs;
    const Properties properties = merged({}, level.map.properties);
    std::string key;
    for (int players = sim::kSmallestParty; players <= sim::kLargestParty; ++players) {
        const auto text = properties.find(proof_property(players));
        if (text == properties.end()) continue;
        if (key.empty()) key = content_key(level);
        std::optional<sim::Recording> run = read_proof(text->second, key);
        if (!run || !is_by_one_party_from_start(*run)) continue;
        // Each would have playback keep a copy of the world.
        if (std::ranges::count(run->events(), sim::RecordedEvent::What::rewind, &sim::RecordedEvent::what) > 0)
            continue;
        if (std::ssize(sim::Playback(level.rules, *run).world().players) == players) runs[players] = std::move(*run);
    }
    return runs;
}

bool is_proof(const Level& level, const sim::Recording& run, int players) {
    sim::Playback playback(level.rules, run);
    if (!is_by_one_party_from_start(run) || std::ssize(playback.world().players) != players) return false;
    while (!playback.world().cleared && playback.step()) {
    }
    return playback.world().cleared && playback.tick() == run.ticks && playback.impossible() == nullptr;
}

std::vector<int> proven_sizes(const Level& level) {
    std::vector<int> sizes;
    for (const auto& [players, run] : kept_runs(level)) {
        if (is_proof(level, run, players)) sizes.push_back(players);
    }
    return sizes;
}

std::optional<Bundle> with_proof(const Played& played) {
    const Level& level = *played.replay.level;
    const int players = static_cast<int>(played.world.players.size());
    if (!played.world.cleared || players < sim::kSmallestParty || players > sim::kLargestParty ||
        !can_hold_proofs(level) || !is_by_one_party_from_start(played.replay.recording))
        return std::nullopt;
    const sim::Recording run = straightened(played.replay.recording);
    const std::map<int, sim::Recording> kept = kept_runs(level);
    const auto old = kept.find(players);
    if (old != kept.end() && old->second.ticks <= run.ticks && is_proof(level, old->second, players))
        return std::nullopt;
    const std::optional<std::string> text = write_proof(run, content_key(level));
    if (!text || !is_proof(level, run, players)) return std::nullopt;

    // Those of earlier content would only take up room.
    Properties changes{{proof_property(players), *text}};
    const Properties properties = merged({}, level.map.properties);
    for (int size = sim::kSmallestParty; size <= sim::kLargestParty; ++size) {
        const auto other = properties.find(proof_property(size));
        if (other != properties.end() && !kept.contains(size) && is_proof_text(other->second))
            changes.try_emplace(other->first, "");
    }
    Bundle bundle = level.bundle;
    std::string& map = bundle.files.at(bundle.map);
    map = with_properties(map, changes);
    std::size_t bytes = 0;
    for (const auto& [name, file] : bundle.files) bytes += file.size();
    if (bytes > kMostBytes) return std::nullopt;
    return bundle;
}

}  // namespace piggyback::content
