#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "piggyback/content/replay.hpp"
#include "piggyback/store/scores.hpp"

namespace piggyback::game {

/// This machine's replays and high scores.
class Archive {
public:
    struct LastRun {
        std::shared_ptr<const content::Replay> replay;
        /// As Dash::seed.
        std::uint32_t course = 0;
        /// From 1, or 0 if it is not on the board.
        int rank = 0;
    };

    /// What a saved replay's name tells.
    struct File {
        std::filesystem::path path;
        /// Empty for a file that the game did not name.
        std::string when;
        bool is_dash = false;
        /// The score, the level's id or nothing; or else the file's name.
        std::string what;
    };

    explicit Archive(const std::filesystem::path& folder)
        : scores(folder, store::Scores::Board::own), folder_(folder) {}

    void keep(content::Played played);
    sim::Score best(const content::Level& dash);
    const LastRun& last_run() const { return last_run_; }
    /// The newest first.
    std::vector<File> files() const;
    std::optional<store::Trouble> take_trouble();

    store::Scores scores;

private:
    std::filesystem::path folder_;
    std::size_t written_ = 0;
    LastRun last_run_;
    std::optional<store::Trouble> trouble_;
};

}  // namespace piggyback::game
