// Runs that a level keeps, to show that it can be cleared and how. docs/plans.md is the format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "piggyback/content/replay.hpp"

namespace piggyback::content {

/// 16 hex digits, equal on every platform for levels that play alike, whatever their title, look, author, file name,
/// format or proofs. It is stored, so it never changes for a level.
std::string content_key(const Level& level);

/// The level's bundle with that run as its proof for that size of party, in the map property "proof_N". Nothing if the
/// run is no clear from the start by one unchanged party, is too long to keep, or an equal or quicker proof is there.
std::optional<Bundle> with_proof(const Played& played);

/// The sizes of party for which it holds a proof made for its present content. Each is played to its end, so keep the
/// answer.
std::vector<int> proven_sizes(const Level& level);

/// By size of party, the runs that it holds for its present content. They are only read: `is_proof` plays one.
std::map<int, sim::Recording> kept_runs(const Level& level);
/// Whether so many players clear the level in that run, from its start and with no change of party.
bool is_proof(const Level& level, const sim::Recording& run, int players);

}  // namespace piggyback::content
