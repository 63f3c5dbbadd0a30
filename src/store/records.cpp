#include "piggyback/store/records.hpp"

#include <SQLiteCpp/VariadicBind.h>

#include <limits>
#include <utility>

#include "columns.hpp"
#include "records_file.hpp"

namespace piggyback::store {
namespace {

/// Eight months, and far from overflowing when turned into a time.
constexpr sim::Step kMostSteps = std::numeric_limits<std::int32_t>::max();

bool is_valid_time(std::int64_t players, sim::Step steps) {
    return players >= 1 && players <= sim::kMaxPlayers && steps >= 1 && steps <= kMostSteps;
}

/// Returns whether `steps` is a new best.
bool keep_best(BestTimes& times, const std::string& level, int players, sim::Step steps) {
    const auto [best, first] = times[level].try_emplace(players, steps);
    if (!first && best->second <= steps) return false;
    best->second = steps;
    return true;
}

void read_best_times(BestTimes& times, SQLite::Database& database) {
    SQLite::Statement rows(database, "SELECT level, players, steps FROM best_times");
    while (rows.executeStep()) {
        const std::optional<std::string> level = text_at(rows, 0);
        const std::int64_t players = integer_at(rows, 1).value_or(0);
        const sim::Step steps = integer_at(rows, 2).value_or(0);
        if (level && is_valid_time(players, steps)) keep_best(times, *level, static_cast<int>(players), steps);
    }
}

void save_best_times(const BestTimes& times, SQLite::Database& database) {
    // Compared here and not in SQL, so that an invalid row cannot keep a real time from being saved.
    BestTimes stored;
    read_best_times(stored, database);
    for (const auto& [level, by_size] : times) {
        for (const auto& [players, steps] : by_size) {
            if (!keep_best(stored, level, players, steps)) continue;
            SQLite::Statement row(database, "REPLACE INTO best_times (level, players, steps) VALUES (?, ?, ?)");
            SQLite::bind(row, level, players, steps);
            row.exec();
        }
    }
}

}  // namespace

Records::Records(std::filesystem::path folder) : folder_(std::move(folder)) {}

BestTimes Records::best_times() {
    BestTimes times = unsaved_;
    run_transaction(folder_, Access::read, trouble_, [&](SQLite::Database& database) {
        // Into a copy, so that nothing is kept from a file that proves to be damaged halfway through.
        BestTimes whole = unsaved_;
        read_best_times(whole, database);
        times = std::move(whole);
    });
    return times;
}

void Records::note_clear(const std::string& level, int players, sim::Step steps) {
    if (!is_valid_time(players, steps)) return;
    keep_best(unsaved_, level, players, steps);
    if (run_transaction(folder_, Access::write, trouble_,
                        [this](SQLite::Database& database) { save_best_times(unsaved_, database); }))
        unsaved_.clear();
}

std::optional<Trouble> Records::take_trouble() {
    return std::exchange(trouble_, std::nullopt);
}

}  // namespace piggyback::store
