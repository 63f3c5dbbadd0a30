#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>

#include "piggyback/client/news.hpp"
#include "piggyback/content/detail/draft_map.hpp"
#include "piggyback/wire/detail/edit_cost.hpp"
#include "piggyback/wire/handover.hpp"

namespace piggyback::client {

/// This machine's copy of the level that the party builds. Its own edits show at once, over what the server has
/// confirmed, and are sent again after a lost connection, a change of host or a trial until they are in that.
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
    std::vector<wire::ClientMessage> poll_outgoing();
    /// If that is of this piece of work, adds what the server has confirmed.
    void hand_over(wire::HandoverSnapshot& handover) const;

private:
    struct OwnEdit {
        std::int64_t serial = 0;
        sim::edit::Changes changes;
    };

    void take(wire::DraftState state);
    void take(const wire::Edited& edited);
    void open_if_complete();
    std::int64_t confirmed_serial() const;
    std::deque<OwnEdit>::iterator own_after(std::int64_t serial);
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
    /// That of the last trial.
    std::optional<wire::DraftState> trial_;
    SentLevel newest_level_;
    /// The oldest first. Confirmed ones stay for a while, as the next host may not have heard of them.
    std::deque<OwnEdit> own_;
    /// A machine that was away for long comes back with another key.
    std::set<wire::GuestKey> own_keys_;
    std::int64_t last_serial_ = 0;
    /// The last that the server has or will get, once it has sent the draft on this connection.
    std::optional<std::int64_t> sent_serial_;
    wire::RateLimit cost_rate_ = wire::sent_edit_rate();
    wire::RateLimit message_rate_{500, std::chrono::milliseconds(4)};
    Time now_{};
    /// While an edit is missing: when to ask for the state.
    std::optional<Time> ask_at_;
    bool has_contributed_ = false;
    std::map<sim::PlayerId, wire::Cursor> cursors_;
};

}  // namespace piggyback::client
