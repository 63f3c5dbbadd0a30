#include "mode_content.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "piggyback/content/detail/versus.hpp"
#include "piggyback/sim/recorder.hpp"

namespace piggyback::content {
namespace {

constexpr std::array kModeContents{
#define MODE(name) std::pair<std::string_view, const ModeContent*>(#name, &modes::name::kContent),
#include "modes.def"
#undef MODE
};

constexpr ModeContent kNoContent;

sim::Recorder start_with_bots(const sim::Level& rules, std::uint64_t seed, int players) {
    using What = sim::RecordedEvent::What;
    sim::Recorder recorder(seed, 0);
    for (sim::PlayerId player = 1; player <= players; ++player) {
        recorder.perform(rules, {.what = What::name, .id = player, .name = fmt::format("Bot {}", player)});
        recorder.perform(rules, {.what = What::cast, .id = player});
    }
    recorder.perform(rules, {.what = What::begin});
    return recorder;
}

}  // namespace

const ModeContent& content_of(const sim::Mode& mode) {
    for (const auto& [name, content] : kModeContents) {
        if (name == mode.name) return *content;
    }
    return kNoContent;
}

std::vector<std::string> mode_ids() {
    std::vector<std::string> ids;
    for (const auto& [name, content] : kModeContents) {
        if (content->open != nullptr) ids.emplace_back(name);
    }
    return ids;
}

Level open_level(const std::string& assets, const std::string& id) {
    if (const std::optional<std::string> raced = raced_id(id)) return as_race(open_level(assets, *raced));
    const sim::Mode* mode = game_of(id) != nullptr ? game_of(id) : sim::find_mode(id);
    const auto open = mode != nullptr ? content_of(*mode).open : nullptr;
    return open != nullptr ? open(assets, id) : load_level(campaign_path(assets + "/levels", id));
}

Bots make_bots(const Level& level, const sim::World& start) {
    const auto make = content_of(mode_of(level)).make_bots;
    if (make == nullptr) throw BadMap(fmt::format("the mode \"{}\" has no bots", mode_of(level).name));
    return make(level, start);
}

Played play_with_bots(std::string id, const SharedLevel& level, std::uint64_t seed, sim::Step steps, int players) {
    sim::Recorder recorder = start_with_bots(level->rules, seed, players);
    const sim::World& world = recorder.world();
    const Bots bots = make_bots(*level, world);
    while (world.step < steps && !world.cleared) recorder.step(level->rules, bots(world));
    return conclude(std::move(id), level, recorder.recording(), world);
}

Played play_with_rivals(std::string id, const SharedLevel& level, std::uint64_t seed, std::span<const int> skills) {
    const Rivals rivals = make_rivals(*level, seed);
    if (!rivals) throw BadMap(level->bundle.map + ": it is no arena of a versus game");
    Skills by_id;
    std::ranges::copy(skills, by_id.begin() + 1);
    sim::Recorder recorder = start_with_bots(level->rules, seed, static_cast<int>(skills.size()));
    const sim::World& world = recorder.world();
    while (!world.cleared) recorder.step(level->rules, rivals(world, by_id));
    return conclude(std::move(id), level, recorder.recording(), world);
}

}  // namespace piggyback::content
