// The team race: two teams play one level at once, each in a copy of its own.
#pragma once

#include <memory>

#include "piggyback/sim/detail/mode.hpp"

namespace piggyback::sim::race {

inline constexpr int kTeams = 2;

/// The copies side by side. `original` must have at most half of kMostProps.
Level level_of(std::shared_ptr<const Level> original);

/// A team's part of the world, as a world of Level::original.
World copy_of(const World& world, const Level& level, int team);

/// What a body of that team's copy is called there.
constexpr BodyId id_in_copy(BodyId id, int team, int props_in_copy) {
    return id >= kFirstProp ? id - (team - 1) * props_in_copy : id;
}

/// Whether they are all indoors.
bool has_finished(const World& world, int team);

}  // namespace piggyback::sim::race
