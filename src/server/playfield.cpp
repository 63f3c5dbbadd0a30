#include "playfield.hpp"

#include <algorithm>

namespace piggyback::server {
namespace {

constexpr sim::Step kStepsBetweenMemories = 10;
/// Half a minute, for several rewinds in a row.
constexpr std::size_t kMostMemories = 300;

}  // namespace

void Playfield::play(content::SharedLevel level) {
    const std::ptrdiff_t waiting = std::ssize(queue_) - std::ssize(world_.players);
    std::ranges::rotate(queue_, queue_.begin() + std::min<std::ptrdiff_t>(waiting, sim::kLargestParty));
    if (level != level_) ++serial_;
    level_ = std::move(level);
    restart();
}

void Playfield::revise(content::SharedLevel level) {
    level_ = std::move(level);
    ++serial_;
    sim::carry_over(world_, rules());
    begin_take();
}

void Playfield::restart() {
    const sim::Step step = world_.step;
    world_ = sim::begin(rules(), level_ ? players() : std::vector<sim::PlayerId>{});
    world_.step = step;
    seat_players();
    begin_take();
    fresh_ = true;
}

void Playfield::begin_take() {
    ++take_;
    past_.clear();
    set_hold(wire::Hold::none);
}

void Playfield::set_hold(wire::Hold hold) {
    hold_ = hold;
    waited_ = 0;
    world_.paused = hold != wire::Hold::none;
}

void Playfield::rewind_to(sim::Step clock) {
    if (past_.empty()) return;
    while (past_.size() > 1 && past_.back().clock > clock) past_.pop_back();
    past_.back().step = world_.step;
    world_ = past_.back();
    seat_players();
    ++take_;
}

void Playfield::add(sim::PlayerId id) {
    queue_.push_back(id);
    // Whoever comes to an empty level finds it as new.
    const bool starts = level_ != nullptr && (fresh_ || world_.players.empty());
    starts ? restart() : seat_players();
}

void Playfield::remove(sim::PlayerId id) {
    std::erase(queue_, id);
    seat_players();
}

void Playfield::step(const sim::Inputs& inputs) {
    const bool is_new = past_.empty() || world_.clock >= past_.back().clock + kStepsBetweenMemories;
    if (level_ && is_new && !world_.cleared) past_.push_back(world_);
    if (past_.size() > kMostMemories) past_.pop_front();
    sim::step(world_, rules(), inputs);
    fresh_ = false;
    if (world_.paused || world_.cleared) ++waited_;
}

std::vector<sim::PlayerId> Playfield::players() const {
    std::vector<sim::PlayerId> ids = queue_;
    if (level_ && ids.size() > sim::kLargestParty) ids.resize(sim::kLargestParty);
    std::ranges::sort(ids);
    return ids;
}

/// Newcomers enter first, so that what a leaver carried always has someone to go to.
void Playfield::seat_players() {
    const std::vector<sim::PlayerId> wanted = players();
    for (const sim::PlayerId id : wanted) {
        if (world_.find(id) == nullptr) sim::join(world_, rules(), id, static_cast<std::uint32_t>(random_()));
    }
    for (const sim::Player& player : std::vector(world_.players)) {
        if (!std::ranges::binary_search(wanted, player.id)) sim::leave(world_, rules(), player.id);
    }
}

}  // namespace piggyback::server
