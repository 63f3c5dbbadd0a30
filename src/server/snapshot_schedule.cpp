#include "snapshot_schedule.hpp"

#include <algorithm>

#include "piggyback/sim/detail/mode.hpp"

namespace piggyback::server {
namespace {

constexpr sim::Step kMovingGap = 5;
constexpr sim::Step kStillGap = 100;
/// In a crowd, someone's keys change at every step. So the gap between snapshots grows by a step for each this many
/// players.
constexpr sim::Step kCrowd = 24;
constexpr std::int64_t kMostAllowance = 400;
/// Those of IP and UDP, and the snapshot's own.
constexpr std::int64_t kHeaderBytes = 28 + 8;

}  // namespace

bool SnapshotSchedule::is_due(const sim::World& world, const sim::Level& level, wire::Scene scene) {
    const bool running = !world.paused && !world.cleared;
    // Clients show that someone is out only once they are told.
    const bool same_presence =
        std::ranges::equal(world.players, last_players_, {}, &sim::Player::presence, &sim::Player::presence);
    news_ = news_ || !same_presence || scene != last_scene_ || running != was_running_;
    last_scene_ = scene;
    was_running_ = running;
    bool moving = world.players != last_players_ || (sim::scroll_speed(world, level) > 0 && !world.players.empty());
    last_players_ = world.players;
    for (const sim::Player& player : world.players) {
        moving = moving || (running && player.keys_down() != 0);
        if (player.keys_down() == changes_[player.id].keys) continue;
        changes_[player.id] = {player.keys_down(), world.step};
        news_ = true;
    }
    if (moving || news_) gap_ = kMovingGap;

    const sim::Step gap = news_ ? 1 + std::ssize(world.players) / kCrowd : gap_;
    const int rate = sim::mode_of(level).snapshot_rate;
    allowance_ = rate == 0 ? 0 : std::min(allowance_ + rate / sim::kStepsInSecond, kMostAllowance);
    if (world.step - last_sent_ < gap || allowance_ < 0) return false;
    if (!moving && !news_) gap_ = std::clamp(2 * gap_, kMovingGap, kStillGap);
    last_sent_ = world.step;
    news_ = false;
    return true;
}

void SnapshotSchedule::note_sent(std::size_t bytes) {
    allowance_ -= static_cast<std::int64_t>(bytes) + kHeaderBytes;
}

std::vector<std::uint8_t> SnapshotSchedule::key_ages(const sim::World& world) const {
    std::vector<std::uint8_t> ages;
    ages.reserve(world.players.size());
    for (const sim::Player& player : world.players) {
        const sim::Step age = std::min<sim::Step>(world.step - changes_[player.id].step, wire::kOldestKeyAge);
        ages.push_back(static_cast<std::uint8_t>(age));
    }
    return ages;
}

}  // namespace piggyback::server
