#pragma once

#include <bitset>
#include <vector>

#include "piggyback/wire/messages.hpp"
#include "playfield.hpp"

namespace piggyback::server {

/// The party's bots, and the stand-ins for players who are away. They play only in modes that have rivals.
class BotSeats {
public:
    /// Bots give way to people, so that together they are no more than this.
    static constexpr int kRoom = 16;

    explicit BotSeats(Playfield& field) : field_(field) {}

    /// Call once the playfield has taken on the same bots.
    void inherit(const std::vector<wire::BotRecord>& records);

    /// Returns false if there is no room for a new one.
    bool change(const wire::BotRequest& request);
    /// Call before a person is given an id.
    void make_room();
    void remove_all();

    /// Call before each step. It brings in a bot for someone who is alone, and adds the keys of all that it steers.
    void steer(const std::bitset<sim::kMaxPlayers + 1>& away, sim::Inputs& inputs);

    const std::vector<wire::BotRecord>& records() const { return bots_; }
    /// Whether anything has changed since the last call.
    bool take_change() { return std::exchange(changed_, false); }

private:
    bool has_room() const { return field_.count() + std::ssize(bots_) < kRoom; }
    void add(int skill, bool is_filler);
    void remove(sim::PlayerId id);
    void fill_up();

    Playfield& field_;
    std::vector<wire::BotRecord> bots_;
    /// The level that `rivals_` play, and the recording for which they were made.
    content::SharedLevel level_;
    wire::RecordingId recording_ = -1;
    content::Rivals rivals_;
    bool changed_ = false;
};

}  // namespace piggyback::server
