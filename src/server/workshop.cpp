#include "workshop.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::server {
namespace {

/// After so many changes in the states of one step, the other guests wait for the next.
constexpr std::size_t kMostChangesInStep = 10'000;
constexpr std::size_t kMostMachinesKept = 1024;
constexpr std::size_t kLongestCause = 400;

}  // namespace

void Workshop::enter(const content::Level& level) {
    const std::optional<std::string> key = content::workshop_key(level.bundle);
    const bool builds = content::is_workshop(level);
    map_ = builds ? std::make_unique<content::DraftMap>(content::unmarked(level.bundle)) : nullptr;
    tried_ = key && !builds ? std::optional(level) : std::nullopt;
    draft_ = builds ? map_->draft() : content::LevelDraft{};
    if (!key) return;
    if (key->empty() || *key != state_.key)
        state_ = {.draft = state_.draft, .key = key->empty() ? fmt::format("{:x}", config_.random()) : *key};
    // Never the same as before, and seldom as that of a party's other half.
    state_.draft += 1 + static_cast<wire::DraftId>(config_.random() >> 40);
    state_.number = 0;
    proven_ = -1;
    for (auto& [id, guest] : guests_) guest.has_draft = false;
}

void Workshop::inherit(const wire::DraftState& state) {
    if (!is_building() && !tried_) return;
    state_ = state;
    for (const sim::edit::Change& change : std::exchange(state_.changes, {})) {
        if (is_building()) draft_.apply(change);
    }
}

void Workshop::update() {
    keep_proof();
    if (is_building() || tried_) send_states();
}

/// A trial has one too, so that a new host knows whose edits are in it.
void Workshop::send_states() {
    std::optional<wire::DraftState> whole;
    std::size_t sent = 0;
    for (auto& [id, guest] : guests_) {
        const bool must_wait = state_.number > 0 && (guest.outbox.is_busy() || sent > kMostChangesInStep);
        if (guest.state != Guest::State::native || must_wait || std::exchange(guest.has_draft, true)) continue;
        if (!whole) {
            whole = state_;
            if (is_building()) whole->changes = content::changes_between(map_->draft(), draft_);
        }
        whole->level = field_.scene().level;
        whole->receiver = guest.key;
        dispatcher_.send(guest, *whole);
        sent += whole->changes.size();
    }
}

void Workshop::keep_proof() {
    const wire::RecordingId recording = field_.mark().recording_id();
    if (!tried_ || !field_.world().cleared || std::exchange(proven_, recording) == recording) return;
    try {
        const auto level = std::make_shared<content::Level>(*tried_);
        const std::optional<content::Bundle> proven =
            content::with_proof(content::conclude(field_.id(), level, field_.recording(), field_.world()));
        if (proven) tried_ = content::load_level(*proven);
    } catch (const content::BadMap& error) {
        spdlog::warn("the run cannot be kept: {}", wire::printable(error.what(), kLongestCause));
    }
}

content::SharedLevel Workshop::level_for(const std::string& id) {
    if (id == content::kTrialId && is_building()) {
        return std::make_shared<content::Level>(
            content::trial_level(map_->build(draft_, config_.campaign.stock), state_.key));
    }
    if (id != content::kWorkshopId || !tried_) return nullptr;
    keep_proof();
    return std::make_shared<content::Level>(content::workshop_level(tried_->bundle, state_.key));
}

void Workshop::take(Guest& guest, wire::Edit edit, wire::Time now) {
    if (!is_building() || edit.draft != state_.draft) return;
    const auto last = state_.serials.find(guest.key);
    if (last != state_.serials.end() && edit.serial <= last->second) return;
    const bool is_locked_out = state_.is_locked && !guest.host;
    const bool is_too_fast = !is_locked_out && !guest.edit_rate.allows(now, wire::cost_of(edit.changes));
    if (is_locked_out || is_too_fast) edit.changes.clear();
    if (is_too_fast) dispatcher_.send(guest, wire::Refusal{wire::busy()});
    for (const sim::edit::Change& change : edit.changes) draft_.apply(change);
    state_.serials[guest.key] = edit.serial;
    forget_old_machines();
    const wire::ServerMessage edited = wire::Edited{++state_.number, guest.key, std::move(edit)};
    for (auto& [id, other] : guests_) {
        // Whoever cannot keep up gets the state later, and is not dropped for what others send.
        other.has_draft = other.has_draft && !other.outbox.is_busy();
        if (other.state == Guest::State::native && other.has_draft) dispatcher_.send(other, edited);
    }
}

void Workshop::forget_old_machines() {
    for (auto entry = state_.serials.begin();
         entry != state_.serials.end() && state_.serials.size() > kMostMachinesKept;) {
        const auto has_key = [&](const auto& guest) { return guest.second.key == entry->first; };
        entry = std::ranges::any_of(guests_, has_key) ? std::next(entry) : state_.serials.erase(entry);
    }
}

void Workshop::take(Guest& guest, const wire::DraftRequest& request, wire::Time now) {
    if (!request.lock) {
        if (guest.draft_rate.allows(now)) guest.has_draft = false;
    } else if (guest.host && *request.lock != state_.is_locked && guest.rates[0].request.allows(now)) {
        state_.is_locked = *request.lock;
        for (auto& [id, other] : guests_) other.has_draft = false;
    }
}

void Workshop::take(Guest& guest, const wire::Cursor& cursor, wire::Time now) {
    const auto slot = std::ranges::find(guest.seats, cursor.id) - guest.seats.begin();
    if (!is_building() || cursor.id == 0 || slot == sim::kSlots || !guest.rates.at(slot).cursor.allows(now)) return;
    for (auto& [id, other] : guests_) {
        if (other.state == Guest::State::native && &other != &guest && !other.outbox.is_busy())
            dispatcher_.send(other, cursor);
    }
}

}  // namespace piggyback::server
