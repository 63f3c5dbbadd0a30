#include "playfield.hpp"

#include <algorithm>
#include <utility>

#include "piggyback/content/tables.hpp"

namespace piggyback::server {
namespace {

using What = sim::Deed::What;

constexpr sim::Step kStepsBetweenMemories = 10;
/// Half a minute, for several rewinds in a row.
constexpr std::size_t kMostMemories = 300;

}  // namespace

void Playfield::play(content::SharedLevel level) {
    report_run();
    const std::ptrdiff_t waiting = std::ssize(queue_) - std::ssize(world().players);
    std::ranges::rotate(queue_, queue_.begin() + std::min<std::ptrdiff_t>(waiting, sim::kLargestParty));
    if (level != level_) ++serial_;
    level_ = std::move(level);
    restart();
}

void Playfield::revise(content::SharedLevel level) {
    level_ = std::move(level);
    ++serial_;
    begin_reel(What::carry_over, std::vector(world().players));
}

void Playfield::restart() {
    report_run();
    std::vector<sim::Player> cast;
    for (const sim::PlayerId id : level_ ? players() : std::vector<sim::PlayerId>{}) cast.push_back({.id = id});
    begin_reel(What::begin, cast);
    if (is_dash()) set_hold(wire::Hold::ready);
    fresh_ = true;
}

void Playfield::begin_reel(What opening, const std::vector<sim::Player>& cast) {
    recorder_ = sim::Recorder(static_cast<std::uint32_t>(level_ ? config_.random() : 0), world().step);
    ++reel_;
    ++take_;
    past_.clear();
    is_reported_ = false;
    for (const sim::PlayerId id : queue_) set_name(id, names_[id]);
    for (const sim::Player& player : cast)
        perform({.what = What::cast, .id = player.id, .value = player.x, .y = player.y});
    perform({.what = opening});
    seat_players();
    set_hold(wire::Hold::none);
}

void Playfield::perform(sim::Deed deed) {
    recorder_.perform(rules(), std::move(deed));
    // Nobody replays the playground, which may go on for weeks.
    if (!level_) recorder_ = sim::Recorder({}, world());
    if (world().cleared) report_run();
}

/// However a run ends, its score is kept.
void Playfield::report_run() {
    if (!world().dash || world().clock == 0 || std::exchange(is_reported_, true)) return;
    config_.send_errand({0, content::conclude(content::kDashId, level_, recording(), world())});
}

void Playfield::set_hold(wire::Hold hold) {
    hold_ = hold;
    waited_ = 0;
    recorder_.set_paused(hold != wire::Hold::none);
}

void Playfield::rewind_to(sim::Step clock) {
    if (past_.empty()) return;
    while (past_.size() > 1 && past_.back().world.clock > clock) past_.pop_back();
    recorder_.rewind(past_.back().tick, past_.back().world);
    seat_players();
    ++take_;
}

void Playfield::add(sim::PlayerId id) {
    queue_.push_back(id);
    // Whoever comes to an empty level finds it as new.
    const bool starts = level_ != nullptr && (fresh_ || world().players.empty());
    starts ? restart() : seat_players();
}

void Playfield::set_name(sim::PlayerId id, const std::string& name) {
    names_[id] = name;
    if (!name.empty()) perform({.what = What::name, .id = id, .name = name});
}

void Playfield::remove(sim::PlayerId id) {
    std::erase(queue_, id);
    names_[id].clear();
    seat_players();
}

void Playfield::step(const sim::Inputs& inputs) {
    const bool runs = !world().paused && !world().cleared;
    const bool is_new = past_.empty() || world().clock >= past_.back().world.clock + kStepsBetweenMemories;
    if (level_ && !is_dash() && runs && is_new) past_.push_back({recording().ticks, world()});
    if (past_.size() > kMostMemories) past_.pop_front();
    recorder_.step(rules(), inputs);
    fresh_ = false;
    if (world().paused || world().cleared) ++waited_;
    if (world().cleared) report_run();
}

std::vector<sim::PlayerId> Playfield::players() const {
    std::vector<sim::PlayerId> ids = queue_;
    ids.resize(std::min(ids.size(), seats()));
    std::ranges::sort(ids);
    return ids;
}

/// Newcomers enter first, so that what a leaver carried always has someone to go to.
void Playfield::seat_players() {
    const std::vector<sim::PlayerId> wanted = players();
    for (const sim::PlayerId id : wanted) {
        if (world().find(id) != nullptr) continue;
        perform({.what = What::join, .id = id, .value = static_cast<std::int32_t>(level_ ? 0 : config_.random())});
    }
    for (const sim::Player& player : std::vector(world().players)) {
        if (!std::ranges::binary_search(wanted, player.id)) perform({.what = What::leave, .id = player.id});
    }
}

}  // namespace piggyback::server
