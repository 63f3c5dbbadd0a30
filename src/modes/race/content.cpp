#include "mode_content.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "piggyback/sim/detail/race.hpp"
#include "race/mark.hpp"

namespace piggyback::content {
namespace modes::race {
namespace {

constexpr std::string_view kIdStart = "race-";

/// Each team follows the level's plan.
Bots two_crews(const Level& level, const sim::World& start) {
    const auto original = std::make_shared<const Level>(without_race(level));
    std::vector<Bots> crews;
    for (int team = 1; team <= sim::race::kTeams; ++team)
        crews.push_back(make_bots(*original, sim::race::copy_of(start, level.rules, team)));
    return [original, crews, &rules = level.rules](const sim::World& world) {
        sim::Inputs inputs{};
        for (int team = 1; team <= sim::race::kTeams; ++team) {
            const sim::World copy = sim::race::copy_of(world, rules, team);
            const sim::Inputs keys = crews[team - 1](copy);
            for (const sim::Player& player : copy.players) inputs[player.id] = keys[player.id];
        }
        return inputs;
    };
}

}  // namespace

constinit const ModeContent kContent{.make_bots = two_crews};

}  // namespace modes::race

std::string race_id(const std::string& level_id) {
    return std::string(modes::race::kIdStart) + level_id;
}

std::optional<std::string> raced_id(const std::string& id) {
    if (!id.starts_with(modes::race::kIdStart)) return std::nullopt;
    return id.substr(modes::race::kIdStart.size());
}

Level as_race(Level level) {
    if (mode_of(level).is_at_goal == nullptr || level.is_foreign || level.rules.props(0).empty())
        throw BadMap(level.bundle.map + ": it has no door to race to");
    if (std::ssize(level.rules.props(0)) * sim::race::kTeams > sim::kMostProps)
        throw BadMap(level.bundle.map + ": it has too many props for two teams");
    level.rules = sim::race::level_of(std::make_shared<const sim::Level>(std::move(level.rules)));
    level.bundle.files[kRaceMark] = "";
    return level;
}

Level without_race(Level level) {
    level.rules = sim::Level(*level.rules.original);
    level.bundle.files.erase(kRaceMark);
    return level;
}

}  // namespace piggyback::content
