#pragma once

#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "piggyback/client/news.hpp"
#include "piggyback/wire/legacy.hpp"

namespace piggyback::client {

/// This machine's copy of the server's recording, and the newest world that it is known to lead to. Snapshots and
/// the recording come by different roads, so either may be ahead.
class Chronicle {
public:
    void handle(const News& news, const wire::Seats& own);
    /// A run of Dash is worth keeping wherever it stops.
    void close() { close(newest()); }
    /// Those in which this machine played.
    std::vector<content::Played> poll_played() { return std::exchange(played_, {}); }

    bool has_world() const { return present_.settled || earlier_.settled; }
    /// Its level, world and recording. There must be a world.
    wire::Legacy legacy() const;

private:
    struct Chapter {
        /// Its content is null until that has come.
        SentLevel level;
        wire::Reel reel = -1;
        sim::Recording recording;
        std::optional<wire::Snapshot> settled;
        bool has_played = false;
        bool is_closed = false;

        sim::Recording settled_part() const;
    };

    Chapter& newest() { return present_.settled ? present_ : earlier_; }
    void begin(Chapter chapter);
    void on_journal(const wire::Journal& journal);
    void on_snapshot(const wire::Snapshot& snapshot);
    void settle(const wire::Seats& own);
    void close(Chapter& chapter);

    SentLevel newest_level_;
    sim::Step newest_step_ = -1;
    Chapter present_;
    /// Stands in until the present one has a world.
    Chapter earlier_;
    /// From the oldest.
    std::deque<wire::Snapshot> ahead_;
    std::vector<content::Played> played_;
};

}  // namespace piggyback::client
