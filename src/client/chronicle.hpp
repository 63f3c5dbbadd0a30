#pragma once

#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "piggyback/client/news.hpp"

namespace piggyback::client {

/// This machine's copy of the server's recording, and the newest world that it is known to lead to. Snapshots and
/// the recording come by different roads, so either may be ahead.
class Chronicle {
public:
    void handle(const News& news, const wire::Seats& own);
    /// A run of Dash is worth keeping wherever it stops.
    void close();
    /// Those in which this machine played.
    std::vector<content::Played> poll_played() { return std::exchange(played_, {}); }

private:
    void on_journal(const wire::Journal& journal);
    void settle(const wire::Seats& own);

    SentLevel newest_level_;
    /// Its content is null until that has come.
    SentLevel level_;
    wire::Reel reel_ = -1;
    sim::Recording recording_;
    /// From the oldest.
    std::deque<wire::Snapshot> ahead_;
    std::optional<wire::Snapshot> settled_;
    bool has_played_ = false;
    bool is_closed_ = false;
    std::vector<content::Played> played_;
};

}  // namespace piggyback::client
