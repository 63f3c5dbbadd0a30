// What the map's reader finds wrong, in a player's words.
#pragma once

#include "piggyback/content/level.hpp"
#include "piggyback/sim/detail/edits.hpp"
#include "text/strings.hpp"

namespace piggyback::game {

/// Something that is wrong with the level.
struct DraftProblem {
    /// The object that it is about, or edit::kLevelItself.
    int id = sim::edit::kLevelItself;
    /// In English, as the map's reader gives it.
    std::string cause;
};

/// From "file: object 12 (switch): cause" or "file: cause".
DraftProblem read_problem(std::string_view text, std::string_view file);
/// These two are in the player's language where there is a string for it.
std::string problem_text(const Strings& strings, const DraftProblem& problem);
std::string prop_name(const Strings& strings, const std::string& kind);

/// One of the level's problems, fit to be shown. Only `for_tiled` does it name the file and the object's id.
std::string problem_line(const Strings& strings, const content::Level& level, const std::string& text, bool for_tiled);

}  // namespace piggyback::game
