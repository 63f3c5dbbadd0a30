#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "piggyback/sim/high_score.hpp"
#include "piggyback/store/settings.hpp"

namespace piggyback::store {

/// A top ten with replays for each set of tables, in records.sqlite. As with Records, nothing here throws, and what
/// could not be saved is tried again with the next run.
class Scores {
public:
    /// A hosting game keeps both boards in one file.
    enum class Board : std::uint8_t { own, server };

    struct Entry {
        /// The fingerprint of the score tables that the run was played with.
        std::string tables;
        /// Of two entries with one key, only the higher is listed.
        std::string key;
        sim::HighScore line;
        std::string replay;
    };

    Scores(std::filesystem::path folder, Board board);

    /// The best first, and of two that are equal the earlier.
    std::vector<sim::HighScore> top(const std::string& tables);
    std::vector<std::string> table_sets();
    std::optional<std::string> replay(std::int64_t id);
    /// Returns the entry's place from 1, or 0 if it is too low; or nothing, if it could not be saved.
    std::optional<int> add(Entry entry);
    std::optional<Trouble> take_trouble();

private:
    std::filesystem::path folder_;
    std::string board_;
    std::vector<Entry> unsaved_;
    std::optional<Trouble> trouble_;
};

}  // namespace piggyback::store
