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

void Playfield::inherit(content::SharedLevel level, const wire::Legacy& legacy, const Queue& queue) {
    const auto& [applied, last, ages, scene, mark] = legacy.snapshot;
    level_ = std::move(level);
    serial_ = std::clamp(scene.level, 1, 1 << 30);
    take_ = scene.take;
    reel_ = mark.reel % (1 << 30);
    is_reported_ = last.cleared;
    for (const auto& [id, name] : queue) {
        queue_.push_back(id);
        names_[id] = name;
    }
    if (!sim::belongs_to(last, rules())) return restart();
    recorder_ = sim::Recorder(legacy.recording, last);
    seat_players();
    // Time for everyone to find the new host, and to see where they are.
    if (level_ && !world().cleared) set_hold(legacy.paused ? wire::Hold::pause : wire::Hold::ready);
}

void Playfield::play(content::SharedLevel level) {
    report_run();
    const std::ptrdiff_t waiting = std::ssize(queue_) - std::ssize(players());
    std::ranges::rotate(queue_, queue_.begin() + std::min<std::ptrdiff_t>(waiting, sim::kLargestParty));
    if (level != level_) ++serial_;
    level_ = std::move(level);
    restart();
}

void Playfield::revise(content::SharedLevel level) {
    level_ = std::move(level);
    ++serial_;
    begin_reel(What::carry_over, on_stage());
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
    config_.send_errand({0, content::conclude(content::kDashId, level_, recording(), world()), level_});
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
    const bool starts = level_ != nullptr && (fresh_ || on_stage().empty());
    starts ? restart() : seat_players();
}

void Playfield::set_name(sim::PlayerId id, const std::string& name) {
    names_[id] = name;
    if (!name.empty()) perform({.what = What::name, .id = id, .name = name});
}

void Playfield::set_away(const std::bitset<sim::kMaxPlayers + 1>& away) {
    if (std::exchange(away_, away) != away) seat_players();
}

const sim::Player* Playfield::find(sim::PlayerId id) const {
    const sim::Player* player = world().find(id);
    return player != nullptr ? player : world().find_bubble(id);
}

std::vector<sim::Player> Playfield::on_stage() const {
    std::vector<sim::Player> all;
    std::ranges::merge(world().players, world().bubbles, std::back_inserter(all), {}, &sim::Player::id,
                       &sim::Player::id);
    return all;
}

void Playfield::remove(sim::PlayerId id) {
    std::erase(queue_, id);
    names_[id].clear();
    away_[id] = false;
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
        if (find(id) == nullptr) {
            perform({.what = What::join, .id = id, .value = static_cast<std::int32_t>(level_ ? 0 : config_.random())});
        }
        if (!away_[id] && world().find(id) == nullptr) perform({.what = What::come_back, .id = id});
    }
    for (const sim::Player& player : on_stage()) {
        if (!std::ranges::binary_search(wanted, player.id)) {
            perform({.what = What::leave, .id = player.id});
        } else if (away_[player.id] && world().find(player.id) != nullptr) {
            perform({.what = What::drop_out, .id = player.id});
        }
    }
}

}  // namespace piggyback::server
