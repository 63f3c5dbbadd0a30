#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>

#include "piggyback/client/news.hpp"
#include "piggyback/content/detail/draft_map.hpp"

namespace piggyback::client {

/// This machine's copy of the level that the party builds. Its own edits show at once, over what the server has
/// confirmed, and are sent again after a lost connection or a change of host until they are in that.
class SharedDraft {
public:
    /// Null until the party has first been in the workshop. It stays when the party leaves.
    const std::shared_ptr<const content::DraftMap>& map() const { return map_; }
    const content::LevelDraft& draft() const { return shown_; }
    /// Changes whenever one of the two above does.
    std::int64_t revision() const { return revision_; }
    /// See content::workshop_level.
    const std::string& key() const { return state_.key; }
    /// Whether the draft is that of this level.
    bool belongs_to(const SentLevel& level) const;
    bool is_locked() const { return state_.is_locked; }
    /// This machine has made an edit under this key.
    bool has_contributed() const { return has_contributed_; }
    /// Those of other machines, by player. Some may have left since.
    const std::map<sim::PlayerId, wire::Cursor>& cursors() const { return cursors_; }

    /// It goes out with the client's next outgoing messages.
    void edit(const sim::edit::Changes& changes);

    // For the Client.
    void handle(const News& news);
    void update(Time now);
    std::vector<wire::ClientMessage> poll_outgoing() { return std::exchange(outgoing_, {}); }
    /// What the server has confirmed, if it is of that level.
    std::optional<wire::DraftState> handover(wire::LevelSerial level) const;

private:
    void take(wire::DraftState state);
    void take(const wire::Edited& edited);
    void open_if_complete();
    void show();

    std::shared_ptr<const content::DraftMap> map_;
    /// Its changes are in `confirmed_` instead.
    wire::DraftState state_;
    content::LevelDraft confirmed_;
    content::LevelDraft shown_;
    std::int64_t revision_ = 0;
    bool is_shown_stale_ = false;
    /// A state whose level is still on its way.
    std::optional<wire::DraftState> waiting_;
    SentLevel newest_level_;
    /// Own edits, the oldest first. Confirmed ones stay for a while, as the next host may not have heard of them.
    std::deque<wire::Edit> own_;
    std::int64_t last_serial_ = 0;
    /// The server has sent its state on this connection, and no edit since is missing.
    bool is_in_step_ = false;
    /// While one is: when to ask for the state.
    std::optional<Time> ask_at_;
    bool has_contributed_ = false;
    std::map<sim::PlayerId, wire::Cursor> cursors_;
    std::vector<wire::ClientMessage> outgoing_;
};

}  // namespace piggyback::client
