#pragma once

#include <array>
#include <condition_variable>
#include <deque>
#include <thread>

#include "piggyback/store/detail/buffered_records.hpp"
#include "piggyback/store/detail/buffered_replays.hpp"
#include "piggyback/store/detail/buffered_settings.hpp"
#include "piggyback/store/detail/job_queue.hpp"
#include "piggyback/store/detail/window_file.hpp"

namespace piggyback::store {

/// Something the player should be told.
struct Notice {
    enum class Subject : std::uint8_t { settings, records, replays, levels };

    Subject subject = Subject::settings;
    /// Nothing once what could not be saved has been.
    std::optional<Trouble> trouble;
};

struct WriterOptions {
    /// How long to wait for another process's lock.
    std::chrono::milliseconds patience{3000};
    /// How often to try again, and to look for other processes' records.
    std::chrono::milliseconds period{2000};
    ReplayLimits replay_limits;
    /// If set, it is given the notices on the writer's thread, and `take_notice` has none.
    std::function<void(const Notice&)> on_notice;
};

/// A process's one way into its data folder. Changes take effect in memory at once, and a thread saves them. What
/// cannot be saved is tried again and again, and a last time as this is destroyed.
class Writer {
public:
    explicit Writer(const std::filesystem::path& folder, WriterOptions options = {});

    /// Waits for a try at all that was changed before, or until `stop`. Returns why anything is still not saved.
    std::vector<Notice> flush(const std::stop_token& stop = {});
    /// A lasting trouble is told once, and again for each further change that it holds up.
    std::optional<Notice> take_notice();
    /// Never waits. It is tried again like the rest, but a failure is not worth a notice.
    void save_window(const SavedWindow& window);

    BufferedSettings settings;
    BufferedRecords records;
    BufferedReplays replays;
    /// Work on the folder of players' own levels.
    JobQueue levels;

private:
    struct State {
        bool has_changed = false;
        /// The failures of the last try.
        Troubles failures;
    };

    std::function<void()> waker(Notice::Subject subject);
    void run(const std::stop_token& stop);
    void sync(Notice::Subject subject, const std::function<Troubles()>& work);
    void sync_window();

    const std::filesystem::path folder_;
    const WriterOptions options_;
    std::mutex mutex_;
    std::condition_variable_any woken_;
    std::condition_variable_any finished_;
    /// Counts of the tries that were asked for, and of those that have been answered.
    std::uint64_t asked_ = 0;
    std::uint64_t answered_ = 0;
    /// By subject.
    std::array<State, 4> states_;
    std::deque<Notice> notices_;
    std::optional<SavedWindow> unsaved_window_;
    /// Last, so that it starts after the rest is made and is joined before that is destroyed.
    std::jthread thread_;
};

}  // namespace piggyback::store
