#include "piggyback/store/records.hpp"

#include <limits>
#include <utility>

#include "database.hpp"

namespace piggyback::store {
namespace {

/// Eight months, and far from overflowing when turned into a time.
constexpr sim::Step kMostSteps = std::numeric_limits<std::int32_t>::max();

bool makes_sense(std::int64_t players, sim::Step steps) {
    return players >= 1 && players <= sim::kMaxPlayers && steps >= 1 && steps <= kMostSteps;
}

/// Returns whether `steps` is a new best.
bool keep_best(BestTimes& times, const std::string& level, int players, sim::Step steps) {
    const auto [best, first] = times[level].try_emplace(players, steps);
    if (!first && best->second <= steps) return false;
    best->second = steps;
    return true;
}

void read_into(BestTimes& times, Database& database) {
    Statement rows(database, "SELECT level, players, steps FROM best_times");
    while (rows.step()) {
        const std::optional<std::string> level = rows.text(0);
        const std::int64_t players = rows.integer(1).value_or(0);
        const sim::Step steps = rows.integer(2).value_or(0);
        if (level && makes_sense(players, steps)) keep_best(times, *level, static_cast<int>(players), steps);
    }
}

void save(const BestTimes& times, Database& database) {
    // Compared here and not in SQL, so that a row of nonsense cannot stand in the way of a real time.
    BestTimes stored;
    read_into(stored, database);
    for (const auto& [level, by_size] : times) {
        for (const auto& [players, steps] : by_size) {
            if (!keep_best(stored, level, players, steps)) continue;
            Statement row(database, "REPLACE INTO best_times (level, players, steps) VALUES (?, ?, ?)");
            row.bind(1, level).bind(2, players).bind(3, steps).step();
        }
    }
}

}  // namespace

Records::Records(std::filesystem::path folder) : folder_(std::move(folder)) {}

BestTimes Records::best_times() {
    BestTimes times = unsaved_;
    transact(folder_, Access::read, trouble_, [&](Database& database) {
        // Rows read before damage comes to light are not to be trusted.
        BestTimes whole = unsaved_;
        read_into(whole, database);
        times = std::move(whole);
    });
    return times;
}

void Records::note_clear(const std::string& level, int players, sim::Step steps) {
    if (!makes_sense(players, steps)) return;
    keep_best(unsaved_, level, players, steps);
    if (transact(folder_, Access::write, trouble_, [this](Database& database) { save(unsaved_, database); }))
        unsaved_.clear();
}

std::optional<Trouble> Records::take_trouble() {
    return std::exchange(trouble_, std::nullopt);
}

}  // namespace piggyback::store
