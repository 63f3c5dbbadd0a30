// Dash's three tables. docs/dash.md is the format.
#pragma once

#include <string>
#include <vector>

#include "piggyback/content/level.hpp"

namespace piggyback::content {

/// Stands for Dash where the id of a campaign level would.
inline constexpr const char* kDashId = "dash";

/// `what()` has all the problems in one line. Each names its file, row and cause.
class BadTables : public BadMap {
public:
    explicit BadTables(std::vector<std::string> all);

    std::vector<std::string> problems;
};

/// Builds Dash's level from the tables in the folder at a UTF-8 path. Its `problems` are warnings. Throws BadTables.
Level load_dash(const std::string& folder, const ReadFile& read_file = read_from_disk);
/// Short, and equal for tables that were understood alike, however they were written.
std::string fingerprint(const Level& dash);
/// The score as text, with every decimal that it has.
std::string score_text(sim::Score score);

}  // namespace piggyback::content
