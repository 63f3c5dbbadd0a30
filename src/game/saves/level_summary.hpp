#pragma once

#include <functional>
#include <string>
#include <vector>

#include "piggyback/content/level.hpp"

namespace piggyback::game {

/// What the menus show of a level. It is slow to work out.
struct LevelSummary {
    /// Null if it cannot be read.
    content::SharedLevel level;
    std::string error;
    /// See own_records_id.
    std::string records_id;
    std::vector<int> proven_sizes;
    int oldest_rules = 1;
};

LevelSummary summarise(const std::function<content::Level()>& open);

/// Fit to be shown.
std::string title_to_show(const content::Level& level, const std::string& language);
/// The same, and empty if it names none.
std::string author_to_show(const content::Level& level);

}  // namespace piggyback::game
