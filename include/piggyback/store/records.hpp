#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "piggyback/sim/units.hpp"
#include "piggyback/store/settings.hpp"

namespace piggyback::store {

/// For each level that has been cleared, the fewest steps by size of party.
using BestTimes = std::map<std::string, std::map<int, sim::Step>>;

/// records.sqlite in a folder that several games may share. Nothing here throws: trouble is kept for `take_trouble`,
/// and what could not be saved is remembered for as long as this lives, and tried again with the next clear.
class Records {
public:
    /// Touches no file until it is first used.
    explicit Records(std::filesystem::path folder);

    /// As the file has them now, with what could not be saved.
    BestTimes best_times();
    /// Ignores a size of party or a time that cannot be.
    void note_clear(const std::string& level, int players, sim::Step steps);
    std::optional<Trouble> take_trouble();

private:
    std::filesystem::path folder_;
    BestTimes unsaved_;
    std::optional<Trouble> trouble_;
};

}  // namespace piggyback::store
