#include "ghosts.hpp"

#include <algorithm>

#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/content/detail/trials.hpp"
#include "piggyback/sim/detail/legs.hpp"

namespace piggyback::game {
namespace {

using namespace std::chrono_literals;

constexpr sim::Step kLongestSkip = 3min / sim::kStepTime;
constexpr sim::Step kRestAtTheEnd = 2s / sim::kStepTime;
constexpr sim::Step kLongestStill = 1s / sim::kStepTime;

}  // namespace

Ghosts::Ghosts(content::SharedLevel level, const sim::World& party) : level_(std::move(level)) {
    for (const sim::Player& player : party.players) {
        checkpoint_ = ids_.empty() ? player.checkpoint : std::min(checkpoint_, player.checkpoint);
        ids_.push_back(player.id);
    }
    find_proof(party);
    playback_ ? begin() : find_place_in_plan(party);
    advance(0);
}

sim::PlayerId Ghosts::player_for(sim::PlayerId ghost) const {
    const sim::Player* found = world_.find(ghost);
    return found != nullptr ? ids_.at(found - world_.players.data()) : ghost;
}

void Ghosts::find_proof(const sim::World& party) {
    auto kept = content::kept_runs(*level_).extract(static_cast<int>(ids_.size()));
    if (kept.empty()) return;
    proof_ = std::move(kept.mapped());
    const std::optional<content::HintStretch> stretch =
        content::stretch_for(party, level_->rules, proof_, playback_.emplace(level_->rules, proof_));
    if (!stretch) return playback_.reset();
    stretch_ = *stretch;
}

void Ghosts::find_place_in_plan(const sim::World& party) {
    if (content::has_plan_in_legs(*level_)) {
        leg_ = sim::leg_of(party, level_->rules);
        checkpoint_ = 0;
    }
    begin();
    const auto has_arrived = [this](const sim::Player& player) { return player.checkpoint >= checkpoint_; };
    if (std::ranges::none_of(world_.players, has_arrived)) {
        // The plan does not go that way, so all of it is shown.
        checkpoint_ = 0;
        begin();
    }
}

bool Ghosts::is_showing() const {
    return playback_ ? playback_->tick() < stretch_.to : pilot_.has_value();
}

void Ghosts::begin() {
    idle_ = 0;
    if (playback_) {
        playback_->skip_toward(stretch_.from);
        while (playback_->tick() < stretch_.from && playback_->step()) {
        }
        world_ = playback_->world();
        world_.bubbles.clear();
        before_ = world_;
        return;
    }
    world_ = sim::begin_at_leg(level_->rules, ids_, leg_.value_or(0));
    try {
        pilot_.emplace(*level_, world_);
    } catch (const content::BadMap&) {
        pilot_.reset();  // the level's list of problems says why
    }
    const auto is_behind = [this](const sim::Player& player) { return player.checkpoint < checkpoint_; };
    while (pilot_ && world_.step < kLongestSkip && std::ranges::all_of(world_.players, is_behind)) step();
    before_ = world_;
}

void Ghosts::step() {
    if (playback_ && is_showing()) {
        // People stop to talk, and a hint need not.
        const auto is_still = [this] {
            return playback_->world().players == world_.players && playback_->world().props == world_.props;
        };
        playback_->step();
        still_ = is_still() ? still_ + 1 : 0;
        while (still_ > kLongestStill && is_showing() && is_still() && playback_->step()) {
        }
        world_ = playback_->world();
        world_.bubbles.clear();
        return;
    }
    sim::Inputs inputs{};
    try {
        if (pilot_) inputs = pilot_->steer(world_);
    } catch (const content::BadMap&) {
        pilot_.reset();
    }
    sim::step(world_, level_->rules, inputs);
    if (pilot_ && (world_.cleared || pilot_->line() == 0 || (leg_ && sim::leg_of(world_, level_->rules) > *leg_)))
        pilot_.reset();
}

void Ghosts::advance(double seconds) {
    for (owed_ += std::chrono::duration<double>(seconds) / sim::kStepTime; owed_ >= 1; --owed_) {
        before_ = world_;
        step();
        if (!is_showing() && ++idle_ > kRestAtTheEnd) begin();
    }
    view_ = client::view_between(level_->rules, before_, world_, owed_);
}

}  // namespace piggyback::game
