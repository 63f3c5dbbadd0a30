#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "piggyback/server/server.hpp"
#include "piggyback/store/scores.hpp"

namespace piggyback::apps {

/// Keeps a server's high scores and checks the runs that are sent in, on a thread of its own.
class ScoreKeeper {
public:
    using Answer = std::function<void(wire::ConnectionId asker, wire::ServerMessage answer)>;

    ScoreKeeper(const std::filesystem::path& data_folder, Answer answer);

    /// Never waits.
    void take(server::ScoreJob job);
    /// No more answers are given once this returns. The server's own runs are still saved.
    void stop_answering();

private:
    void work(const std::stop_token& stop);
    void reply(wire::ConnectionId asker, wire::ServerMessage message);
    wire::ServerMessage serve(const content::Played& played, const std::stop_token& stop);
    wire::ServerMessage serve(const wire::ReplayFile& file, const std::stop_token& stop);
    wire::ServerMessage serve(const wire::BoardRequest& request, const std::stop_token& stop);

    store::Scores scores_;
    /// The level of the job that is being done.
    content::SharedLevel dash_;
    std::mutex mutex_;
    Answer answer_;
    std::condition_variable_any woken_;
    std::deque<server::ScoreJob> jobs_;
    /// Last, so that it starts after the rest is made and is joined before that is destroyed.
    std::jthread thread_;
};

}  // namespace piggyback::apps
