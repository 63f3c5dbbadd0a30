#include "piggyback/sim/world.hpp"

#include <algorithm>
#include "piggyback/sim/detail/fields.hpp"
#include "rules.hpp"

namespace piggyback::sim {
namespace {

/// FNV-1a, a field at a time.
class Hasher {
public:
    template <typename Value>
    void mix(const Value& value) {
        sum_ = (sum_ ^ static_cast<std::uint64_t>(value)) * 0x100000001b3;
    }

    template <typename Value>
    void mix(const std::vector<Value>& values) {
        for (const Value& value : values) mix(value);
    }

    template <const auto& kList>
    void mix_fields(const auto& owner, auto is_wanted) {
        fields::each<kList>(is_wanted, [&](auto listed) { mix(owner.*listed.kField.member); });
    }

    std::uint64_t sum() const { return sum_; }

private:
    std::uint64_t sum_ = 0xcbf29ce484222325;
};

bool has_state_of(const World& world, const Level& level) {
    const Mode& mode = mode_of(level);
    const auto is_small = [](std::int64_t number) { return std::abs(number) <= fields::kLargestModeNumber; };
    return world.dash.has_value() == level.tables.has_value() && std::ssize(world.mode_state) == mode.state_size &&
           std::ranges::all_of(world.mode_state, is_small) && !holds(mode.is_corrupt, world, level);
}

}  // namespace

const Player* World::find_bubble(PlayerId id) const {
    const auto found = std::ranges::find(bubbles, id, &Player::id);
    return found != bubbles.end() ? &*found : nullptr;
}

const Player* World::find(PlayerId id) const {
    const auto found = std::ranges::lower_bound(players, id, {}, &Player::id);
    return found != players.end() && found->id == id ? &*found : nullptr;
}

bool belongs_to(const World& world, const Level& level) {
    const std::size_t count = level.props(0).size();
    const auto exists = [count](BodyId id) { return id >= 0 && id < kFirstProp + static_cast<BodyId>(count); };
    const auto is_sound = [&](const Player& player) { return exists(player.carrier) && exists(player.checkpoint); };
    const auto is_apart = [&](const Player& waiting) { return is_sound(waiting) && world.find(waiting.id) == nullptr; };
    return world.props.size() == count && std::ranges::all_of(world.players, is_sound) &&
           std::ranges::all_of(world.bubbles, is_apart) && has_state_of(world, level) &&
           std::ranges::all_of(world.props, exists, &PropState::carrier);
}

std::uint64_t hash(const World& world) {
    const auto all = [](const fields::Format& /*format*/) { return true; };
    const auto in_level = [](const fields::Format& format) {
        return format.part == fields::Part::always || format.part == fields::Part::in_level;
    };
    const auto in_bubble = [&](const fields::Format& format) {
        return format.in_bubble && (in_level(format) || !world.mode_state.empty());
    };
    Hasher hasher;
    hasher.mix_fields<fields::kWorld>(world, all);
    for (const Player& player : world.players) hasher.mix_fields<fields::kPlayer>(player, in_level);
    for (const PropState& prop : world.props) hasher.mix_fields<fields::kProp>(prop, all);
    for (const Player& waiting : world.bubbles) hasher.mix_fields<fields::kPlayer>(waiting, in_bubble);
    for (const auto* list : {&world.players, &world.bubbles}) {
        for (const Player& player : *list) {
            if (player.effects == Effects{}) continue;
            hasher.mix(player.id);
            hasher.mix_fields<fields::kEffects>(player.effects, all);
        }
    }
    if (world.dash) {
        hasher.mix_fields<fields::kDash>(*world.dash, all);
        hasher.mix_fields<fields::kTally>(world.dash->tally, all);
        for (const Player& player : world.players)
            hasher.mix_fields<fields::kPlayer>(player, fields::of(fields::Part::in_dash));
    }
    if (world.mode_state.empty()) return hasher.sum();
    hasher.mix(world.mode_state);
    for (const Player& player : world.players)
        hasher.mix_fields<fields::kPlayer>(player, fields::of(fields::Part::with_mode_state));
    return hasher.sum();
}

}  // namespace piggyback::sim
