#pragma once

#include <deque>
#include <functional>
#include <vector>

#include "piggyback/content/level.hpp"
#include "piggyback/sim/world.hpp"
#include "piggyback/wire/packets.hpp"

namespace piggyback::server {

/// The level in play, its world and its recent past, and who is in it or waits for a turn.
class Playfield {
public:
    Playfield(sim::Level playground, std::function<std::uint64_t()> random)
        : playground_(std::move(playground)), random_(std::move(random)) {}

    /// With null, the playground. Those who have waited longest get their turn.
    void play(content::SharedLevel level);
    /// Swaps in an edited level, around everyone where they stand.
    void revise(content::SharedLevel level);
    void restart();
    /// Goes back to when the level's clock showed `clock`, or as near as is remembered.
    void rewind_to(sim::Step clock);
    /// Whatever starts the level again also ends the hold.
    void set_hold(wire::Hold hold);

    void add(sim::PlayerId id);
    void remove(sim::PlayerId id);
    void step(const sim::Inputs& inputs);

    const sim::World& world() const { return world_; }
    const content::SharedLevel& level() const { return level_; }
    wire::Hold hold() const { return hold_; }
    /// For how many steps the hold has lasted, or the level has been clear.
    sim::Step waited() const { return waited_; }
    wire::Scene scene() const { return {level_ ? serial_ : 0, take_}; }

private:
    const sim::Level& rules() const { return level_ ? level_->rules : playground_; }
    /// In rising order.
    std::vector<sim::PlayerId> players() const;
    void seat_players();
    void begin_take();

    sim::Level playground_;
    std::function<std::uint64_t()> random_;
    content::SharedLevel level_;
    wire::LevelSerial serial_ = 0;
    std::uint8_t take_ = 0;
    sim::World world_;
    wire::Hold hold_ = wire::Hold::none;
    sim::Step waited_ = 0;
    /// No step has run since the start, so a newcomer is as good as one of those who began.
    bool fresh_ = false;
    std::deque<sim::World> past_;
    /// Those at the front play.
    std::vector<sim::PlayerId> queue_;
};

}  // namespace piggyback::server
