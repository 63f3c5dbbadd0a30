#include "mode_table.hpp"

#include <algorithm>
#include <array>

namespace piggyback::sim {
namespace {

constexpr std::array kModes{
#define MODE(name) &modes::name::kMode,
#include "modes.def"
#undef MODE
};

}  // namespace

std::span<const Mode* const> all_modes() {
    return kModes;
}

const Mode* find_mode(std::string_view name) {
    const auto found = std::ranges::find(all_modes(), name, &Mode::name);
    return found != all_modes().end() ? *found : nullptr;
}

const Mode& mode_of(const Level& level) {
    if (level.mode != nullptr) return *level.mode;
    return level.tables ? modes::dash::kMode : modes::level::kMode;
}

const std::vector<Prop>& layout_of(const World& world, const Level& level) {
    if (level.mode_layouts.empty()) return level.props(world.players.size());
    return level.mode_layouts[mode_of(level).layout(world)];
}

Outcome outcome_of(const World& world, const Level& level) {
    Outcome outcome;
    for (const Player& player : world.players) outcome.placings.push_back({player.id});
    for (const Player& waiting : world.bubbles) outcome.placings.push_back({waiting.id});
    std::ranges::sort(outcome.placings, {}, &Placing::player);
    if (const auto rank = mode_of(level).rank) rank(world, outcome);
    return outcome;
}

Length scroll_speed(const World& world, const Level& level) {
    const auto speed = mode_of(level).scroll_speed;
    return speed == nullptr || world.paused || world.cleared ? 0 : speed(world);
}

}  // namespace piggyback::sim
