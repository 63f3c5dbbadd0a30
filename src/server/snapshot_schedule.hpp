#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "piggyback/wire/packets.hpp"

namespace piggyback::server {

/// Decides which steps native clients hear about. They can simulate the rest, so what matters is a change of keys:
/// that goes out at once, mere movement now and then, and stillness ever more rarely.
class SnapshotSchedule {
public:
    /// Something happened that clients cannot foresee.
    void note_news() { news_ = true; }
    /// Call after every step.
    bool is_due(const sim::World& world, const sim::Level& level, wire::Scene scene);
    /// Call with the size of each packed world that is sent.
    void note_sent(std::size_t bytes);
    std::vector<std::uint8_t> key_ages(const sim::World& world) const;

private:
    struct LastChange {
        sim::Keys keys = 0;
        sim::Step step = 0;
    };

    std::array<LastChange, sim::kMaxPlayers + 1> changes_{};
    std::vector<sim::Player> last_players_;
    wire::Scene last_scene_;
    bool was_running_ = true;
    sim::Step last_sent_ = 0;
    sim::Step gap_ = 0;
    bool news_ = false;
    /// The bytes that Mode::snapshot_rate leaves to send. Below 0, even news must wait.
    std::int64_t allowance_ = 0;
};

}  // namespace piggyback::server
