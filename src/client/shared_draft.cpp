#include "piggyback/client/detail/shared_draft.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "piggyback/content/detail/workshop.hpp"

namespace piggyback::client {
namespace {

/// About a minute of painting. Sending them all again stays within a server's limits.
constexpr std::size_t kMostConfirmedKept = 3000;
constexpr Time kAskAgain = std::chrono::seconds(1);

}  // namespace

bool SharedDraft::belongs_to(const SentLevel& level) const {
    return map_ && level.content && level.serial == state_.level && content::is_workshop(*level.content);
}

void SharedDraft::edit(const sim::edit::Changes& changes) {
    if (!map_ || changes.empty()) return;
    for (auto from = changes.begin(); from != changes.end();) {
        const auto to = from + std::min<std::ptrdiff_t>(changes.end() - from, sim::edit::kMostChanges);
        own_.push_back({state_.draft, ++last_serial_, {std::exchange(from, to), to}});
        if (is_in_step_) outgoing_.emplace_back(own_.back());
    }
    for (const sim::edit::Change& change : changes) shown_.apply(change);
    ++revision_;
    has_contributed_ = true;
}

void SharedDraft::handle(const News& news) {
    if (std::holds_alternative<wire::LoginResponse>(news.content)) {
        is_in_step_ = false;
        ask_at_.reset();
        waiting_.reset();
        newest_level_ = {};
    } else if (const auto* level = std::get_if<SentLevel>(&news.content)) {
        newest_level_ = *level;
        open_if_complete();
    } else if (const auto* state = std::get_if<wire::DraftState>(&news.content)) {
        waiting_ = *state;
        is_in_step_ = false;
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
        try {
            map_ = std::make_shared<content::DraftMap>(content::unmarked(newest_level_.content->bundle));
        } catch (const content::BadMap& error) {
            // A server opens it first, so only one that is not this game's can have sent it.
            spdlog::warn("the workshop cannot be opened: {}", wire::printable(error.what(), wire::kReasonLimit));
            return waiting_.reset();
        }
        own_.clear();
        cursors_.clear();
        has_contributed_ = has_contributed_ && waiting_->key == state_.key;
    }
    take(*std::exchange(waiting_, std::nullopt));
}

void SharedDraft::take(wire::DraftState state) {
    // A machine that was away for long comes back as another.
    std::int64_t& confirmed = state.serials[state.receiver];
    if (state.draft == state_.draft) confirmed = std::max(confirmed, state.serials[state_.receiver]);
    last_serial_ = std::max(last_serial_, confirmed);
    for (const wire::Edit& own : own_) {
        if (own.serial > confirmed) outgoing_.emplace_back(own);
    }
    confirmed_ = map_->draft();
    for (const sim::edit::Change& change : std::exchange(state.changes, {})) confirmed_.apply(change);
    state_ = std::move(state);
    is_in_step_ = true;
    show();
}

void SharedDraft::take(const wire::Edited& edited) {
    wire::DraftState& state = waiting_ ? *waiting_ : state_;
    if (edited.edit.draft != state.draft || (!waiting_ && !is_in_step_)) return;
    // The mailbox forgets news while the window is stuck.
    if (edited.number != state.number + 1) {
        is_in_step_ = false;
        waiting_.reset();
        ask_at_ = Time{};
        return;
    }
    state.number = edited.number;
    state.serials[edited.author] = edited.edit.serial;
    const sim::edit::Changes& changes = edited.edit.changes;
    if (waiting_) {
        state.changes.insert(state.changes.end(), changes.begin(), changes.end());
        return;
    }
    for (const sim::edit::Change& change : changes) confirmed_.apply(change);
    is_shown_stale_ = true;
    if (edited.author != state_.receiver) return;
    // What was refused is not asked for again.
    const auto own = std::ranges::lower_bound(own_, edited.edit.serial, {}, &wire::Edit::serial);
    if (own != own_.end() && own->serial == edited.edit.serial) own->changes = changes;
    while (own_.size() > kMostConfirmedKept && own_.front().serial <= edited.edit.serial) own_.pop_front();
}

void SharedDraft::update(Time now) {
    if (is_shown_stale_) show();
    if (!ask_at_ || now < *ask_at_) return;
    outgoing_.emplace_back(wire::DraftRequest{});
    ask_at_ = now + kAskAgain;
}

void SharedDraft::show() {
    shown_ = confirmed_;
    const auto first = std::ranges::upper_bound(own_, state_.serials[state_.receiver], {}, &wire::Edit::serial);
    for (auto own = first; own != own_.end(); ++own) {
        for (const sim::edit::Change& change : own->changes) shown_.apply(change);
    }
    is_shown_stale_ = false;
    ++revision_;
}

std::optional<wire::DraftState> SharedDraft::handover(wire::LevelSerial level) const {
    if (!map_ || state_.level != level) return std::nullopt;
    wire::DraftState state = state_;
    state.changes = content::changes_between(map_->draft(), confirmed_);
    return state;
}

}  // namespace piggyback::client
