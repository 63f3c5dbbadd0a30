#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <set>

#include "piggyback/store/detail/board_row.hpp"
#include "piggyback/store/detail/troubles.hpp"
#include "piggyback/store/detail/wins.hpp"
#include "piggyback/store/records.hpp"

namespace piggyback::store {

using SharedRow = std::shared_ptr<const BoardRow>;

/// Best times, wins and high scores, as part of a Writer: what the file held when it was last read, with what is not
/// yet saved. Any thread may use them, and none waits for the disk.
class BufferedRecords {
public:
    BufferedRecords(std::filesystem::path folder, std::function<void()> on_change)
        : folder_(std::move(folder)), on_change_(std::move(on_change)) {}

    BestTimes best_times() const;
    /// Ignores a size of party or a time that cannot be.
    void note_clear(const std::string& level, int players, sim::Step steps);
    /// For a clear that sets no time.
    void note_progress(const std::string& level);
    /// With a time or without.
    std::set<std::string> cleared() const;
    /// For a level that was cleared with its truffle.
    void note_truffle(const std::string& level);
    std::set<std::string> truffles() const;
    int truffle_count() const;
    /// The leg, from 0, at which each level was left; 0 once it has been cleared.
    void note_stop(const std::string& level, int leg);
    int stop_in(const std::string& level) const;

    void note_finishes(const std::vector<Finish>& finishes);
    /// The most cups first, and then the most rounds won.
    std::vector<WinCount> win_counts() const;

    /// The best first, and of two that are equal the earlier.
    std::vector<SharedRow> top(Scores::Board board, const std::string& tables) const;
    /// The fingerprints of the tables that have scores, the last played first.
    std::vector<std::string> table_sets(Scores::Board board) const;
    /// Returns its place from 1; or 0 if it is too low, or if the file could never be read to compare it with.
    int add(BoardRow row);

    /// Grows whenever the answers above may have changed.
    std::uint64_t revision() const { return revision_; }

private:
    friend class Writer;
    Troubles sync(std::chrono::milliseconds patience);
    /// Whether the replay of that name set a best time, or is on the own board. True of all while that is not known.
    std::function<bool(const std::string& name)> record_test() const;
    /// The caller holds the mutex for these two.
    std::vector<SharedRow> all_rows() const;
    std::vector<SharedRow> board_rows(Scores::Board board, const std::string& tables) const;

    const std::filesystem::path folder_;
    const std::function<void()> on_change_;
    mutable std::mutex mutex_;
    bool was_read_ = false;
    BestTimes stored_times_;
    BestTimes unsaved_times_;
    std::set<std::string> stored_cleared_;
    std::set<std::string> unsaved_cleared_;
    std::set<std::string> stored_truffles_;
    std::set<std::string> unsaved_truffles_;
    std::map<std::string, int> stored_stops_;
    std::map<std::string, int> unsaved_stops_;
    std::vector<WinCount> stored_wins_;
    std::vector<Finish> unsaved_finishes_;
    std::vector<SharedRow> stored_rows_;
    std::vector<SharedRow> unsaved_rows_;
    std::atomic<std::uint64_t> revision_ = 0;
    /// The file's header when it was last read. Only the writer's thread uses it.
    std::optional<std::string> header_;
};

}  // namespace piggyback::store
