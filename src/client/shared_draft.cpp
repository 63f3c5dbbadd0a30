#include "piggyback/client/detail/shared_draft.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "piggyback/content/detail/workshop.hpp"
#include "piggyback/wire/detail/formats/plain.hpp"

namespace piggyback::client {
namespace {

/// A quarter of an hour of painting without a break.
constexpr std::size_t kMostConfirmedKept = 50'000;
/// Only a server that never sends its level gets here.
constexpr std::size_t kMostChangesWaiting = 1'000'000;
constexpr Time kAskAgain = std::chrono::seconds(1);
/// Each change costs at least 1, so this keeps their number within the limit too.
constexpr std::int64_t kUsualEditCost = sim::edit::kMostChanges;

}  // namespace

bool SharedDraft::belongs_to(const SentLevel& level) const {
    return map_ && level.content && level.serial == state_.level && content::is_workshop(*level.content);
}

void SharedDraft::edit(const sim::edit::Changes& changes) {
    if (!map_ || changes.empty()) return;
    std::int64_t cost = kUsualEditCost;
    for (const sim::edit::Change& change : changes) {
        cost += wire::cost_of(change);
        if (cost > kUsualEditCost) {
            own_.push_back({++last_serial_});
            cost = wire::cost_of(change);
        }
        own_.back().changes.push_back(change);
        shown_.apply(change);
    }
    ++revision_;
    has_contributed_ = true;
}

void SharedDraft::handle(const News& news) {
    if (std::holds_alternative<wire::LoginResponse>(news.content)) {
        sent_serial_.reset();
        ask_at_.reset();
        waiting_.reset();
        newest_level_ = {};
    } else if (const auto* level = std::get_if<SentLevel>(&news.content)) {
        newest_level_ = *level;
        open_if_complete();
    } else if (const auto* state = std::get_if<wire::DraftState>(&news.content)) {
        waiting_ = *state;
        ask_at_.reset();
        open_if_complete();
    } else if (const auto* edited = std::get_if<wire::Edited>(&news.content)) {
        take(*edited);
    } else if (const auto* cursor = std::get_if<wire::Cursor>(&news.content)) {
        if (cursor->id > 0 && cursor->id <= sim::kMaxPlayers) cursors_[cursor->id] = *cursor;
    } else if (const auto* roster = std::get_if<wire::Roster>(&news.content)) {
        std::erase_if(cursors_, [&](const auto& entry) {
            const auto member = std::ranges::find(roster->members, entry.first, &wire::Member::id);
            return member == roster->members.end() || member->away;
        });
    }
}

void SharedDraft::open_if_complete() {
    if (!waiting_) return;
    if (!map_ || waiting_->draft != state_.draft) {
        if (newest_level_.serial != waiting_->level || !newest_level_.content) return;
        if (!content::is_workshop(*newest_level_.content)) {
            trial_ = std::exchange(waiting_, std::nullopt);
            return;
        }
        try {
            map_ = std::make_shared<content::DraftMap>(content::unmarked(newest_level_.content->bundle));
        } catch (const content::BadMap& error) {
            // A server opens it first, so only one that is not this game's can have sent it.
            spdlog::warn("the workshop cannot be opened: {}", wire::printable(error.what(), wire::kReasonLimit));
            return waiting_.reset();
        }
        sent_serial_.reset();
        cursors_.clear();
    }
    take(*std::exchange(waiting_, std::nullopt));
}

void SharedDraft::take(wire::DraftState state) {
    if (state.key != state_.key) {
        own_.clear();
        own_keys_.clear();
        has_contributed_ = false;
    }
    confirmed_ = map_->draft();
    for (const sim::edit::Change& change : std::exchange(state.changes, {})) confirmed_.apply(change);
    state_ = std::move(state);
    own_keys_.insert(state_.receiver);
    last_serial_ = std::max(last_serial_, confirmed_serial());
    if (!sent_serial_) sent_serial_ = confirmed_serial();
    show();
}

void SharedDraft::take(const wire::Edited& edited) {
    wire::DraftState& state = waiting_ ? *waiting_ : state_;
    if (edited.edit.draft != state.draft || ask_at_ || (!waiting_ && !sent_serial_)) return;
    // The mailbox forgets news while the window is stuck.
    if (edited.number != state.number + 1 || state.changes.size() > kMostChangesWaiting) {
        ask_at_ = now_;
        return;
    }
    const sim::edit::Changes& changes = edited.edit.changes;
    // What was refused is not asked for again.
    if (!waiting_ && edited.author == state.receiver && changes.empty()) {
        const auto last = own_after(std::max(edited.edit.serial, confirmed_serial()));
        own_.erase(own_after(confirmed_serial()), last);
    }
    state.number = edited.number;
    state.serials[edited.author] = edited.edit.serial;
    if (waiting_) {
        state.changes.insert(state.changes.end(), changes.begin(), changes.end());
        return;
    }
    for (const sim::edit::Change& change : changes) confirmed_.apply(change);
    is_shown_stale_ = true;
    while (own_.size() > kMostConfirmedKept && own_.front().serial <= confirmed_serial()) own_.pop_front();
}

std::int64_t SharedDraft::confirmed_serial() const {
    std::int64_t serial = 0;
    for (const wire::GuestKey key : own_keys_) {
        if (const auto found = state_.serials.find(key); found != state_.serials.end())
            serial = std::max(serial, found->second);
    }
    return serial;
}

std::deque<SharedDraft::OwnEdit>::iterator SharedDraft::own_after(std::int64_t serial) {
    return std::ranges::upper_bound(own_, serial, {}, &OwnEdit::serial);
}

void SharedDraft::update(Time now) {
    now_ = now;
    if (is_shown_stale_) show();
}

/// Edits that have had to wait go together, under the serial of the last.
std::vector<wire::ClientMessage> SharedDraft::poll_outgoing() {
    std::vector<wire::ClientMessage> outgoing;
    if (ask_at_ && now_ >= *ask_at_) {
        outgoing.emplace_back(wire::DraftRequest{});
        ask_at_ = now_ + kAskAgain;
    }
    if (!sent_serial_) return outgoing;
    for (auto next = own_after(*sent_serial_);
         next != own_.end() && cost_rate_.has_room(now_, wire::kHighestEditCost) && message_rate_.allows(now_);) {
        wire::Edit edit{state_.draft};
        std::int64_t cost = 0;
        for (; next != own_.end() && (cost == 0 || cost + wire::cost_of(next->changes) <= kUsualEditCost); ++next) {
            cost += wire::cost_of(next->changes);
            edit.serial = next->serial;
            edit.changes.insert(edit.changes.end(), next->changes.begin(), next->changes.end());
        }
        cost_rate_.allows(now_, cost);
        sent_serial_ = edit.serial;
        outgoing.emplace_back(std::move(edit));
    }
    return outgoing;
}

void SharedDraft::show() {
    shown_ = confirmed_;
    for (auto own = own_after(confirmed_serial()); own != own_.end(); ++own) {
        for (const sim::edit::Change& change : own->changes) shown_.apply(change);
    }
    is_shown_stale_ = false;
    ++revision_;
}

void SharedDraft::hand_over(wire::HandoverSnapshot& handover) const {
    if (!handover.level) return;
    const std::optional<std::string> key = content::workshop_key({handover.level->map, handover.level->files});
    if (!key) return;
    if (trial_ && trial_->key == *key && handover.level->id == content::kTrialId &&
        trial_->level == handover.snapshot.scene.level) {
        handover.draft = trial_;
    } else if (map_ && (key->empty() || *key == state_.key)) {
        // The world may be that of a trial or of an earlier stay, but the changes fit only their own map.
        content::Bundle files = content::workshop_level(map_->files(), state_.key).bundle;
        handover.level = {content::kWorkshopId, std::move(files.map), std::move(files.files)};
        handover.paused = false;
        handover.draft = state_;
        handover.draft->changes = content::changes_between(map_->draft(), confirmed_);
    }
}

}  // namespace piggyback::client
