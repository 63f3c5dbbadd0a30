#include "common/referee.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "piggyback/content/tables.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::apps {
namespace {

// docs/replays.md states these.
constexpr std::size_t kMostWaiting = 128;
constexpr std::ptrdiff_t kMostSubmissionsWaiting = 4;
constexpr std::int64_t kMostWork = 5'000'000;
constexpr std::size_t kLargestSent = std::size_t{3} << 20;

bool is_submission(const server::Errand& errand) {
    return std::holds_alternative<wire::ReplayFile>(errand.what);
}

wire::Refusal refusal(const std::string& code, const std::string& cause) {
    return {{"replay_" + code, "The replay was refused: " + cause}};
}

}  // namespace

Referee::Referee(const std::filesystem::path& data_folder, Answer answer)
    : scores_(data_folder, store::Scores::Board::server),
      answer_(std::move(answer)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Referee::take(server::Errand errand) {
    std::unique_lock lock(mutex_);
    const bool is_full =
        errands_.size() >= kMostWaiting ||
        (is_submission(errand) && std::ranges::count_if(errands_, is_submission) >= kMostSubmissionsWaiting);
    if (errand.asker != 0 && is_full) {
        lock.unlock();
        return reply(errand.asker, wire::Refusal{wire::busy()});
    }
    errands_.push_back(std::move(errand));
    woken_.notify_one();
}

void Referee::fall_silent() {
    const std::scoped_lock lock(mutex_);
    answer_ = nullptr;
}

void Referee::reply(wire::ConnectionId asker, wire::ServerMessage message) {
    const std::scoped_lock lock(mutex_);
    if (answer_ && asker != 0) answer_(asker, std::move(message));
}

void Referee::work(const std::stop_token& stop) {
    for (std::unique_lock lock(mutex_); woken_.wait(lock, stop, [this] { return !errands_.empty(); }); lock.lock()) {
        const server::Errand errand = std::move(errands_.front());
        errands_.pop_front();
        lock.unlock();
        dash_ = errand.dash;
        reply(errand.asker, std::visit([&](const auto& what) { return this->serve(what, stop); }, errand.what));
        if (const auto trouble = scores_.take_trouble()) {
            spdlog::warn("trouble with the high scores: {} {}", trouble->cause, trouble->kept_as);
        }
    }
}

wire::ServerMessage Referee::serve(const content::Played& played, const std::stop_token& /*stop*/) {
    sim::HighScore line = content::high_score_of(played);
    line.names = wire::printable(line.names, wire::kChatLimit);
    spdlog::info("a run scored {}: {}", content::score_text(line.score), line.names);
    const std::optional<int> rank = scores_.add(
        {content::fingerprint(*dash_), content::run_key(played), line, content::write_replay(played.replay)});
    if (!rank) return refusal("not_saved", "the server cannot save its high scores");
    return wire::Acceptance{*rank};
}

wire::ServerMessage Referee::serve(const wire::ReplayFile& file, const std::stop_token& stop) {
    try {
        const content::Checks checks{dash_, kMostWork, [&stop] { return stop.stop_requested(); }};
        return serve(content::verify(content::read_replay(file.text, true), checks), stop);
    } catch (const content::BadReplay& error) {
        return refusal(error.code, error.what());
    }
}

wire::ServerMessage Referee::serve(const wire::BoardRequest& request, const std::stop_token& /*stop*/) {
    const std::string tables = content::fingerprint(*dash_);
    if (!request.replay) return wire::Board{tables, scores_.top(tables)};
    std::optional<std::string> text = scores_.replay(*request.replay);
    if (!text) return refusal("gone", "it is no longer on the board");
    if (text->size() > kLargestSent) return refusal("too_long", "it is too long to be sent");
    return wire::ReplayFile{*std::move(text)};
}

}  // namespace piggyback::apps
