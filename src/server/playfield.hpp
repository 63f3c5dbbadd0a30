#pragma once

#include <bitset>
#include <functional>
#include <vector>

#include "past_worlds.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "piggyback/server/server.hpp"
#include "piggyback/sim/recorder.hpp"
#include "piggyback/wire/packets.hpp"
#include "run_reports.hpp"

namespace piggyback::server {

/// The level in play, its world, recording and recent past, and who is in it or waits for a turn.
class Playfield {
public:
    /// `config` must outlive it. It has no level until `play` or `inherit` is called, which must come first.
    explicit Playfield(const Config& config) : config_(config), reports_(config) {}

    using Queue = std::vector<std::pair<sim::PlayerId, std::string>>;

    /// Goes on from another server's world and recording, with these players.
    void inherit(content::SharedLevel level, std::string id, const wire::HandoverSnapshot& handover,
                 const Queue& queue);
    /// Starts a level. If not everyone fits in it, those who have waited longest play.
    void play(content::SharedLevel level, std::string id);
    /// Swaps in an edited level, and keeps everyone where they stand if the mode can.
    void revise(content::SharedLevel level);
    void restart();
    /// Goes back to when the level's clock showed `clock`, or as near as is remembered.
    void rewind_to(sim::Step clock);
    /// Starts afresh the leg that this player's party is in.
    void retry(sim::PlayerId asker);
    /// Does nothing if there is no such leg.
    void go_to_leg(int leg);
    bool has_left_out_a_leg() const { return gone_to_leg_ > 0; }
    /// False for a moment after `inherit`.
    bool knows_its_past() const { return past_.is_complete(); }
    /// The party has gone on under another host, so the runs that it shared with this one are not reported.
    void give_way();
    RunReports& reports() { return reports_; }
    /// Whatever starts the level again also ends the hold.
    void set_hold(wire::Hold hold);

    void add(sim::PlayerId id);
    /// It takes no turns, and plays only where the mode has rivals and room. `remove` takes it away.
    void add_bot(sim::PlayerId id, const std::string& name);
    /// Those with the same number share a screen.
    void set_screen(sim::PlayerId id, int screen) { screens_.at(id) = screen; }
    /// In a level with legs, a second character starts behind the first. 0 for none.
    void set_twin(sim::PlayerId id) { twin_ = id; }
    void set_name(sim::PlayerId id, const std::string& name);
    /// Those who are away wait in bubbles, unless the mode has rivals to stand in for them.
    void set_away(const std::bitset<sim::kMaxPlayers + 1>& away);
    /// Someone who comes back waits behind everyone else for a turn.
    void sit_out(sim::PlayerId id, bool sits_out);
    void remove(sim::PlayerId id);
    void step(const sim::Inputs& inputs);

    const sim::World& world() const { return recorder_.world(); }
    const sim::Recording& recording() const { return recorder_.recording(); }
    const content::SharedLevel& level() const { return level_; }
    /// The level's id; empty in the playground and in a player's own level.
    const std::string& id() const { return id_; }
    const sim::Mode& mode() const { return content::mode_of(*level_); }
    /// The player's nickname; empty for an id that is free.
    const std::string& name(sim::PlayerId id) const { return names_[id]; }
    /// The lowest, or 0 if there is none.
    sim::PlayerId free_id() const;
    /// These three leave out the bots.
    int count() const { return static_cast<int>(queue_.size()); }
    /// How many at the front of the queue do not sit out.
    std::ptrdiff_t willing() const { return std::ssize(queue_) - static_cast<std::ptrdiff_t>(sitting_out_.count()); }
    const std::vector<sim::PlayerId>& queue() const { return queue_; }
    const std::vector<sim::PlayerId>& bots() const { return bots_; }
    /// The ids that were given up since the last call, and may be someone else's by now.
    std::bitset<sim::kMaxPlayers + 1> take_freed() { return std::exchange(freed_, {}); }
    bool sits_out(sim::PlayerId id) const { return sitting_out_[id]; }
    /// Those who wait for a turn, the next first.
    std::vector<sim::PlayerId> bench() const;
    /// The player's character, whether in the world or in a bubble; or null.
    const sim::Player* find(sim::PlayerId id) const;
    /// All characters in the world or in bubbles, in rising order of id.
    std::vector<sim::Player> characters() const;
    wire::Hold hold() const { return hold_; }
    /// For how many steps the hold has lasted, or the level has been clear.
    sim::Step waited() const { return waited_; }
    wire::Scene scene() const { return {mode().is_recorded ? serial_ : 0, take_}; }
    wire::Mark mark() const { return {recording_id_, recording().ticks, std::ssize(recording().events())}; }

private:
    const sim::Level& rules() const { return level_->rules; }
    /// In rising order.
    std::vector<sim::PlayerId> players() const;
    void seat_players();
    void begin_recording(sim::RecordedEvent::What opening, const std::vector<sim::Player>& cast);
    void perform(sim::RecordedEvent event);
    void report_run();

    const Config& config_;
    content::SharedLevel level_;
    std::string id_;
    wire::LevelSerial serial_ = 0;
    std::uint8_t take_ = 0;
    wire::RecordingId recording_id_ = 0;
    sim::Recorder recorder_{0, 0};
    wire::Hold hold_ = wire::Hold::none;
    sim::Step waited_ = 0;
    /// No step has run since the start, so a newcomer can be placed with those who began.
    bool fresh_ = false;
    /// The present recording has had its one chance to go to the high scores.
    bool is_reported_ = false;
    /// The last that was skipped to or resumed at in this recording, or 0.
    int gone_to_leg_ = 0;
    sim::PlayerId twin_ = 0;
    RunReports reports_;
    PastWorlds past_;
    /// The players, in the order of their turns. Those at the front play, and the rest watch. Those who sit out are
    /// last.
    std::vector<sim::PlayerId> queue_;
    std::vector<sim::PlayerId> bots_;
    std::array<std::string, sim::kMaxPlayers + 1> names_;
    std::array<int, sim::kMaxPlayers + 1> screens_{};
    std::bitset<sim::kMaxPlayers + 1> freed_;
    std::bitset<sim::kMaxPlayers + 1> away_;
    std::bitset<sim::kMaxPlayers + 1> sitting_out_;
};

}  // namespace piggyback::server
