#include "piggyback/store/detail/writer.hpp"

#include <algorithm>
#include <utility>

#include "files.hpp"

namespace piggyback::store {
namespace {

using Subject = Notice::Subject;

bool is_unsaved(const Trouble& trouble) {
    return trouble.kind == Trouble::Kind::not_saved;
}

}  // namespace

Writer::Writer(const std::filesystem::path& folder, WriterOptions options)
    : settings(folder, waker(Subject::settings)),
      records(folder, waker(Subject::records)),
      replays(folder, options.replay_limits, waker(Subject::replays)),
      levels(waker(Subject::levels)),
      folder_(folder),
      options_(std::move(options)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

std::function<void()> Writer::waker(Subject subject) {
    return [this, subject] {
        const std::scoped_lock lock(mutex_);
        states_.at(static_cast<std::size_t>(subject)).has_changed = true;
        ++asked_;
        woken_.notify_one();
    };
}

std::vector<Notice> Writer::flush(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const std::uint64_t ticket = ++asked_;
    woken_.notify_one();
    finished_.wait(lock, stop, [&] { return answered_ >= ticket; });
    std::vector<Notice> unsaved;
    for (std::size_t subject = 0; subject < states_.size(); ++subject) {
        const Troubles& failures = states_.at(subject).failures;
        if (const auto found = std::ranges::find_if(failures, is_unsaved); found != failures.end())
            unsaved.push_back({static_cast<Subject>(subject), *found});
    }
    return unsaved;
}

std::optional<Notice> Writer::take_notice() {
    const std::scoped_lock lock(mutex_);
    if (notices_.empty()) return std::nullopt;
    Notice notice = std::move(notices_.front());
    notices_.pop_front();
    return notice;
}

void Writer::save_window(const SavedWindow& window) {
    const std::scoped_lock lock(mutex_);
    unsaved_window_ = window;
    ++asked_;
    woken_.notify_one();
}

void Writer::sync_window() {
    std::unique_lock lock(mutex_);
    const std::optional<SavedWindow> window = unsaved_window_;
    lock.unlock();
    if (!window) return;
    try {
        write_window_file(folder_, *window);
    } catch (const std::runtime_error&) {
        return;
    }
    lock.lock();
    if (unsaved_window_ == window) unsaved_window_.reset();
}

void Writer::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    for (bool is_last = false; !is_last;) {
        is_last = stop.stop_requested();
        const std::uint64_t ticket = asked_;
        lock.unlock();
        sync(Subject::levels, [this] { return levels.sync(); });
        sync(Subject::settings, [this] { return settings.sync(options_.patience); });
        sync(Subject::records, [this] { return records.sync(options_.patience); });
        sync(Subject::replays, [this] { return replays.sync(options_.patience, records.record_test()); });
        sync_window();
        lock.lock();
        answered_ = ticket;
        finished_.notify_all();
        woken_.wait_for(lock, stop, options_.period, [this] { return asked_ > answered_; });
    }
}

void Writer::sync(Subject subject, const std::function<Troubles()>& work) {
    State& state = states_.at(static_cast<std::size_t>(subject));
    std::unique_lock lock(mutex_);
    const bool has_changed = std::exchange(state.has_changed, false);
    lock.unlock();
    Troubles troubles;
    try {
        troubles = work();
    } catch (const std::exception& error) {
        troubles = {{Trouble::Kind::not_saved, cause_of(error), {}}};
    }

    lock.lock();
    std::vector<Notice> news;
    for (const Trouble& trouble : troubles) {
        const bool was_told = std::ranges::any_of(state.failures, [&](const Trouble& earlier) {
            return earlier.kind == trouble.kind && earlier.cause == trouble.cause;
        });
        // A level that is being built changes twice a second.
        if (!was_told || (has_changed && is_unsaved(trouble) && subject != Subject::levels))
            news.push_back({subject, trouble});
    }
    if (std::ranges::any_of(state.failures, is_unsaved) && std::ranges::none_of(troubles, is_unsaved))
        news.push_back({subject, std::nullopt});
    std::erase_if(troubles, [](const Trouble& trouble) { return trouble.kind == Trouble::Kind::set_aside; });
    state.failures = std::move(troubles);
    if (!options_.on_notice) {
        notices_.insert(notices_.end(), news.begin(), news.end());
        return;
    }
    lock.unlock();
    std::ranges::for_each(news, options_.on_notice);
}

}  // namespace piggyback::store
