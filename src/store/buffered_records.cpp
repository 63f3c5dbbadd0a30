#include "piggyback/store/detail/buffered_records.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "best_times.hpp"
#include "files.hpp"
#include "finishes.hpp"
#include "high_scores.hpp"
#include "progress.hpp"
#include "records_file.hpp"
#include "schema.hpp"

namespace piggyback::store {
namespace {

/// SQLite counts every commit in the header, so this shows another game's writes without taking a lock.
std::optional<std::string> header_of(const std::filesystem::path& file) {
    constexpr std::size_t kHeaderSize = 100;
    try {
        return std::filesystem::exists(file) ? read_file(file, kHeaderSize) : "";
    } catch (const std::system_error&) {
        return std::nullopt;  // The transaction will say why.
    }
}

const std::string& key_of(const SharedRow& row) {
    return row->entry.key;
}

}  // namespace

BestTimes BufferedRecords::best_times() const {
    const std::scoped_lock lock(mutex_);
    return best_of(stored_times_, unsaved_times_);
}

void BufferedRecords::note_clear(const std::string& level, int players, sim::Step steps) {
    {
        const std::scoped_lock lock(mutex_);
        if (!keep_best(unsaved_times_, level, players, steps)) return;
        ++revision_;
    }
    on_change_();
}

void BufferedRecords::note_progress(const std::string& level) {
    {
        const std::scoped_lock lock(mutex_);
        unsaved_cleared_.insert(level);
        ++revision_;
    }
    on_change_();
}

std::set<std::string> BufferedRecords::cleared() const {
    const std::scoped_lock lock(mutex_);
    std::set<std::string> levels = stored_cleared_;
    levels.insert(unsaved_cleared_.begin(), unsaved_cleared_.end());
    for (const auto& [level, times] : best_of(stored_times_, unsaved_times_)) levels.insert(level);
    return levels;
}

void BufferedRecords::note_truffle(const std::string& level) {
    {
        const std::scoped_lock lock(mutex_);
        if (stored_truffles_.contains(level) || !unsaved_truffles_.insert(level).second) return;
        ++revision_;
    }
    on_change_();
}

std::set<std::string> BufferedRecords::truffles() const {
    const std::scoped_lock lock(mutex_);
    std::set<std::string> levels = stored_truffles_;
    levels.insert(unsaved_truffles_.begin(), unsaved_truffles_.end());
    return levels;
}

int BufferedRecords::truffle_count() const {
    const std::scoped_lock lock(mutex_);
    const auto is_new = [this](const std::string& level) { return !stored_truffles_.contains(level); };
    return static_cast<int>(std::ssize(stored_truffles_) + std::ranges::count_if(unsaved_truffles_, is_new));
}

void BufferedRecords::note_stop(const std::string& level, int leg) {
    if (stop_in(level) == leg) return;
    {
        const std::scoped_lock lock(mutex_);
        unsaved_stops_[level] = leg;
    }
    on_change_();
}

int BufferedRecords::stop_in(const std::string& level) const {
    const std::scoped_lock lock(mutex_);
    for (const auto* stops : {&unsaved_stops_, &stored_stops_}) {
        if (stops->contains(level)) return stops->at(level);
    }
    return 0;
}

void BufferedRecords::note_finishes(const std::vector<Finish>& finishes) {
    // What a full disk, or a server that makes up rounds, can leave waiting.
    constexpr std::size_t kMostUnsaved = 20'000;
    {
        const std::scoped_lock lock(mutex_);
        for (const Finish& finish : finishes) {
            if (unsaved_finishes_.size() < kMostUnsaved && std::ranges::count(unsaved_finishes_, finish) == 0)
                unsaved_finishes_.push_back(finish);
        }
        ++revision_;
    }
    on_change_();
}

std::vector<WinCount> BufferedRecords::win_counts() const {
    const std::scoped_lock lock(mutex_);
    std::vector<WinCount> counts = stored_wins_;
    for (const Finish& finish : unsaved_finishes_) {
        auto count = std::ranges::find(counts, finish.name, &WinCount::name);
        if (count == counts.end()) count = counts.insert(count, {finish.name});
        (finish.is_cup ? count->cups : count->rounds_won) += finish.has_won ? 1 : 0;
        count->rounds += finish.is_cup ? 0 : 1;
    }
    std::ranges::stable_sort(counts, std::greater(),
                             [](const WinCount& count) { return std::pair(count.cups, count.rounds_won); });
    return counts;
}

std::vector<SharedRow> BufferedRecords::all_rows() const {
    std::vector<SharedRow> rows = stored_rows_;
    rows.insert(rows.end(), unsaved_rows_.begin(), unsaved_rows_.end());
    return rows;
}

std::vector<SharedRow> BufferedRecords::board_rows(Scores::Board board, const std::string& tables) const {
    std::vector<SharedRow> rows = all_rows();
    std::erase_if(rows, [&](const SharedRow& row) { return row->board != board || row->entry.tables != tables; });
    std::ranges::stable_sort(rows, std::greater(), [](const SharedRow& row) { return row->entry.line.score; });
    std::vector<SharedRow> best;
    for (const SharedRow& row : rows) {
        if (std::ssize(best) < sim::kBoardSize && std::ranges::count(best, key_of(row), key_of) == 0)
            best.push_back(row);
    }
    return best;
}

std::vector<SharedRow> BufferedRecords::top(Scores::Board board, const std::string& tables) const {
    const std::scoped_lock lock(mutex_);
    return board_rows(board, tables);
}

std::vector<std::string> BufferedRecords::table_sets(Scores::Board board) const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> sets;
    for (const SharedRow& row : all_rows()) {
        if (row->board != board) continue;
        std::erase(sets, row->entry.tables);
        sets.insert(sets.begin(), row->entry.tables);
    }
    return sets;
}

int BufferedRecords::add(BoardRow row) {
    row.entry.line.id = 0;
    const auto added = std::make_shared<const BoardRow>(std::move(row));
    std::unique_lock lock(mutex_);
    unsaved_rows_.push_back(added);
    const std::vector<SharedRow> best = board_rows(added->board, added->entry.tables);
    // What is off the board need not be saved, which also bounds what a full disk can leave waiting.
    std::erase_if(unsaved_rows_, [&](const SharedRow& each) {
        return each->board == added->board && each->entry.tables == added->entry.tables &&
               std::ranges::count(best, each) == 0;
    });
    const auto found = std::ranges::find(best, key_of(added), key_of);
    const int place = was_read_ && found != best.end() ? static_cast<int>(found - best.begin()) + 1 : 0;
    ++revision_;
    lock.unlock();
    on_change_();
    return place;
}

Troubles BufferedRecords::sync(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    const BestTimes times = unsaved_times_;
    const std::vector<SharedRow> rows = unsaved_rows_;
    const std::set<std::string> cleared = unsaved_cleared_;
    const std::set<std::string> truffles = unsaved_truffles_;
    const Stops stops = unsaved_stops_;
    const std::vector<Finish> finishes = unsaved_finishes_;
    lock.unlock();

    const bool is_all_saved =
        times.empty() && rows.empty() && cleared.empty() && truffles.empty() && stops.empty() && finishes.empty();
    const Access access = is_all_saved ? Access::read : Access::write;
    const std::optional<std::string> header = header_of(folder_ / kRecordsFile);
    if (access == Access::read && header && header == header_) return {};

    BestTimes stored_times;
    std::vector<BoardRow> stored_rows;
    std::set<std::string> stored_cleared;
    std::set<std::string> stored_truffles;
    Stops stored_stops;
    std::vector<WinCount> stored_wins;
    const Work read_all = [&](SQLite::Database& database) {
        stored_times = read_best_times(database);
        stored_rows = read_all_scores(database);
        stored_cleared = read_levels(database, kClearedTable);
        stored_truffles = read_levels(database, kTrufflesTable);
        stored_stops = read_stops(database);
        stored_wins = read_win_counts(database);
    };
    const Work save_and_read = [&](SQLite::Database& database) {
        save_best_times(database, times);
        save_levels(database, kClearedTable, cleared);
        save_levels(database, kTrufflesTable, truffles);
        save_stops(database, stops);
        save_finishes(database, finishes);
        for (const SharedRow& row : rows) save_entry(database, board_name(row->board), row->entry);
        read_all(database);
    };
    Troubles troubles;
    const bool is_saved =
        access == Access::write && run_transaction(folder_, Access::write, patience, troubles, save_and_read);
    // A file that cannot be written may still have records to show.
    if (!is_saved && header && header == header_) return troubles;
    if (!is_saved && !run_transaction(folder_, Access::read, patience, troubles, read_all)) {
        if (access == Access::write) troubles.pop_back();  // The write has given the cause.
        return troubles;
    }
    header_ = header;

    lock.lock();
    was_read_ = true;
    stored_times_ = std::move(stored_times);
    stored_cleared_ = std::move(stored_cleared);
    stored_truffles_ = std::move(stored_truffles);
    stored_stops_ = std::move(stored_stops);
    stored_wins_ = std::move(stored_wins);
    stored_rows_.clear();
    for (BoardRow& row : stored_rows) stored_rows_.push_back(std::make_shared<const BoardRow>(std::move(row)));
    if (is_saved) {
        // Times that came meanwhile bring the others with them once more, which does no harm.
        if (unsaved_times_ == times) unsaved_times_.clear();
        if (unsaved_cleared_ == cleared) unsaved_cleared_.clear();
        if (unsaved_truffles_ == truffles) unsaved_truffles_.clear();
        if (unsaved_stops_ == stops) unsaved_stops_.clear();
        unsaved_finishes_.erase(unsaved_finishes_.begin(), unsaved_finishes_.begin() + std::ssize(finishes));
        std::erase_if(unsaved_rows_, [&](const SharedRow& row) { return std::ranges::count(rows, row) > 0; });
    }
    ++revision_;
    return troubles;
}

std::function<bool(const std::string&)> BufferedRecords::record_test() const {
    const std::scoped_lock lock(mutex_);
    return [is_known = was_read_, rows = all_rows(),
            times = best_of(stored_times_, unsaved_times_)](const std::string& name) {
        const auto is_its_score = [&](const SharedRow& row) {
            return row->board == Scores::Board::own &&
                   name.ends_with(fmt::format("_{}-{}", row->entry.key, row->entry.line.steps));
        };
        const auto ends_at = [&](const auto& best) { return name.ends_with(fmt::format("-{}", best.second)); };
        const auto is_its_level = [&](const auto& level) {
            return name.find("_" + level.first + "_") != std::string::npos &&
                   std::ranges::any_of(level.second, ends_at);
        };
        return !is_known || std::ranges::any_of(rows, is_its_score) || std::ranges::any_of(times, is_its_level);
    };
}

}  // namespace piggyback::store
