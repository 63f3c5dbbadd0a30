#include <algorithm>
#include <array>

#include "piggyback/store/folder.hpp"
#include "piggyback/store/records.hpp"
#include "piggyback/store/scores.hpp"
#include "store/children.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::store {
namespace {

namespace fs = std::filesystem;

/// Ever longer, so that a save of each kind soon passes any limit.
std::string text_of(int number) {
    return std::to_string(number) + std::string(std::size_t{1000} * (number + 1), '.');
}

struct SavedFile {
    std::function<void(const fs::path& folder, int number)> save;
    /// Whether that save, the last to be finished, is there with all that must be left of those before.
    std::function<bool(const fs::path& folder, int last)> has;
};

std::vector<SavedFile> kinds() {
    return {
        {[](const fs::path& folder, int number) {
             SettingsFile(folder).update([&](Settings& s) { s.name = text_of(number); });
         },
         [](const fs::path& folder, int last) { return SettingsFile(folder).get().name == text_of(last); }},
        {[](const fs::path& folder, int number) { Records(folder).note_clear(text_of(number), 2, 100); },
         [](const fs::path& folder, int last) { return std::ssize(Records(folder).best_times()) == last + 1; }},
        {[](const fs::path& folder, int number) {
             Scores(folder, Scores::Board::own).add({"t", std::to_string(number), {.score = number}, text_of(number)});
         },
         [](const fs::path& folder, int last) {
             Scores scores(folder, Scores::Board::own);
             const std::vector<sim::HighScore> top = scores.top("t");
             return std::ssize(top) == std::min(last + 1, sim::kBoardSize) && scores.replay(top[0].id) == text_of(last);
         }},
        {[](const fs::path& folder, int number) { save_replay(folder, std::to_string(number), text_of(number)); },
         [](const fs::path& folder, int last) {
             const auto is_whole = [](const fs::path& file) {
                 return fs::file_size(file) % 1000 < 3 && fs::file_size(file) > 1000;
             };
             return std::ranges::count_if(saved_replays(folder), is_whole) == last + 1 &&
                    std::ssize(saved_replays(folder)) == last + 1;
         }}};
}

TEST(Saves, LoseNothingTo200KillsInMidWrite) {
    for (const SavedFile& kind : kinds()) {
        const tests::TempFolder folder;
        kind.save(folder.path, 0);
        int saved = 1;
        for (rlim_t limit = 100; limit < 100 + 50 * 2011; limit += 2011) {
            std::array<int, 2> receipts{};
            ASSERT_EQ(pipe(receipts.data()), 0);
            const pid_t child = spawn([&] {
                // The kill comes from within the very write that passes the limit.
                limit_files(limit, [](int /*signal*/) { std::raise(SIGKILL); });
                for (int number = saved; number < saved + 200; ++number) {
                    kind.save(folder.path, number);
                    if (write(receipts[1], "+", 1) != 1) return 1;
                }
                return 0;
            });
            close(receipts[1]);
            for (char receipt = 0; read(receipts[0], &receipt, 1) == 1;) ++saved;
            close(receipts[0]);
            ASSERT_EQ(finish(child), -SIGKILL);
            ASSERT_TRUE(kind.has(folder.path, saved - 1)) << "killed at byte " << limit;
        }
        EXPECT_GT(saved, 3);
    }
}

}  // namespace
}  // namespace piggyback::store
