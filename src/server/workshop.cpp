#include "workshop.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/content/detail/workshop.hpp"

namespace piggyback::server {
namespace {

/// What a change costs of a machine's rate. Everyone has to copy all the tiles for a change of size.
std::int64_t cost_of(const sim::edit::Change& change) {
    constexpr std::int64_t kCostOfResize = 100;
    if (const auto* add = std::get_if<sim::edit::Add>(&change)) return 1 + std::ssize(add->object.properties);
    return std::holds_alternative<sim::edit::Resize>(change) ? kCostOfResize : 1;
}

}  // namespace

void Workshop::enter(const content::Level& level) {
    const std::optional<std::string> key = content::workshop_key(level.bundle);
    const bool builds = content::is_workshop(level);
    map_ = builds ? std::make_unique<content::DraftMap>(content::unmarked(level.bundle)) : nullptr;
    tried_ = key && !builds ? std::optional(level) : std::nullopt;
    draft_ = builds ? map_->draft() : content::LevelDraft{};
    if (!key) return;
    state_ = {.draft = static_cast<wire::DraftId>(config_.random()),
              .key = key->empty() ? fmt::format("{:x}", config_.random()) : *key,
              .is_locked = state_.is_locked && state_.key == *key};
    for (auto& [id, guest] : guests_) guest.has_draft = false;
}

void Workshop::inherit(const wire::DraftState& state) {
    if (!is_building()) return;
    state_ = state;
    for (const sim::edit::Change& change : std::exchange(state_.changes, {})) draft_.apply(change);
}

void Workshop::update() {
    keep_proof();
    if (!is_building()) return;
    std::optional<wire::DraftState> whole;
    for (auto& [id, guest] : guests_) {
        if (guest.state != Guest::State::native || std::exchange(guest.has_draft, true)) continue;
        if (!whole) whole.emplace(state_).changes = content::changes_between(map_->draft(), draft_);
        whole->level = field_.scene().level;
        whole->receiver = guest.key;
        dispatcher_.send(guest, *whole);
    }
}

void Workshop::keep_proof() {
    const wire::RecordingId recording = field_.mark().recording_id();
    if (!tried_ || !field_.world().cleared || std::exchange(proven_, recording) == recording) return;
    const auto level = std::make_shared<content::Level>(*tried_);
    std::optional<content::Bundle> proven =
        content::with_proof(content::conclude(field_.id(), level, field_.recording(), field_.world()));
    if (proven) tried_ = content::load_level(*proven);
}

content::SharedLevel Workshop::level_for(const std::string& id) const {
    if (id == content::kTrialId && is_building()) {
        return std::make_shared<content::Level>(
            content::trial_level(map_->build(draft_, config_.campaign.stock), state_.key));
    }
    if (id != content::kWorkshopId || !tried_) return nullptr;
    return std::make_shared<content::Level>(content::workshop_level(tried_->bundle, state_.key));
}

void Workshop::take(Guest& guest, wire::Edit edit, wire::Time now) {
    if (!is_building() || edit.draft != state_.draft || edit.serial <= state_.serials[guest.key]) return;
    std::int64_t cost = 1;
    for (const sim::edit::Change& change : edit.changes) cost += cost_of(change);
    const bool is_locked_out = state_.is_locked && !guest.host;
    const bool is_too_fast = !is_locked_out && !guest.edit_rate.allows(now, cost);
    if (is_locked_out || is_too_fast) edit.changes.clear();
    if (is_too_fast) dispatcher_.send(guest, wire::Refusal{wire::busy()});
    for (const sim::edit::Change& change : edit.changes) draft_.apply(change);
    state_.serials[guest.key] = edit.serial;
    const wire::ServerMessage edited = wire::Edited{++state_.number, guest.key, std::move(edit)};
    for (auto& [id, other] : guests_) {
        if (other.state == Guest::State::native && other.has_draft) dispatcher_.send(other, edited);
    }
}

void Workshop::take(Guest& guest, const wire::DraftRequest& request, wire::Time now) {
    if (!guest.rates[0].request.allows(now)) return;
    guest.has_draft = false;
    if (!request.lock || !guest.host || std::exchange(state_.is_locked, *request.lock) == *request.lock) return;
    for (auto& [id, other] : guests_) other.has_draft = false;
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
