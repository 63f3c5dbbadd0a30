#pragma once

#include <array>
#include <bitset>
#include <string>

#include "attendance.hpp"
#include "bot_seats.hpp"
#include "dispatcher.hpp"
#include "playfield.hpp"
#include "profiles.hpp"

namespace piggyback::server {

/// Which guest has which character. Someone who is alone in a level gets a second one, the twin, which the next to come
/// takes over.
class Seating {
public:
    Seating(Playfield& field, Guests& guests, Dispatcher& dispatcher)
        : field_(field), guests_(guests), dispatcher_(dispatcher), profiles_(field), attendance_(field), bots_(field) {}

    /// Call once the guests and the playfield are as another host left them.
    void inherit(const wire::PartyState& party_state);
    void seat(Guest& guest, int slot, const std::string& nickname);
    void unseat(Guest& guest, int slot);
    /// The slot must be taken.
    void change_profile(Guest& guest, const wire::Profile& profile);
    void sit_out(sim::PlayerId id, bool sits_out) { attendance_.sit_out(id, sits_out); }
    /// Call when the last guest has gone.
    void send_bots_home() { bots_.remove_all(); }
    /// Returns false if there is no room for another.
    bool change_bot(const wire::BotRequest& request) { return bots_.change(request); }

    /// Call before each step, with its keys, to which it adds those of the bots.
    /// Adds or removes the twin and the bubbles, and announces those whose turn has come or gone.
    void update(sim::Inputs& inputs);

    /// The number of players, not counting the twin.
    int count() const;
    sim::PlayerId twin() const { return twin_; }
    bool is_taken(const Guest& guest, int slot) const { return guest.seats[slot] != 0 && guest.seats[slot] != twin_; }
    const std::string& nickname(sim::PlayerId id) const { return field_.name(id); }
    bool is_away(const Guest& guest, sim::PlayerId id) const;
    /// As the roster lists them.
    wire::Member member(const Guest& guest, sim::PlayerId id) const;
    std::vector<wire::Member> bot_members() const;
    const std::vector<wire::BotRecord>& bot_records() const { return bots_.records(); }
    /// What a successor needs to know of the players.
    std::vector<wire::PlayerRecord> records() const;
    wire::PlainState plain_state(sim::PlayerId id) const;
    /// Whether anything has changed since the last call.
    bool take_change() { return std::exchange(changed_, false); }

private:
    /// The guest who should have the twin, if any. Those who have been silent for long do not count, but keep a twin
    /// while nobody else is there.
    Guest* lone_guest() const;
    /// The guest's first player who does not sit out, or 0. One who is there is preferred.
    sim::PlayerId lead_player(const Guest& guest) const;
    void note_turns();
    sim::PlayerId add_character();
    void remove_character(sim::PlayerId id);
    void give_twin(Guest& guest, sim::PlayerId id);
    sim::PlayerId take_twin();
    /// Plain clients know nothing of waiting for a turn: to them, only those in the world are there.
    void announce(sim::PlayerId id, bool leaving);

    Playfield& field_;
    Guests& guests_;
    Dispatcher& dispatcher_;
    Profiles profiles_;
    Attendance attendance_;
    BotSeats bots_;
    std::bitset<sim::kMaxPlayers + 1> announced_;
    /// As of the last step.
    std::vector<sim::PlayerId> queue_;
    std::vector<sim::PlayerId> bench_;
    wire::Scene scene_;
    sim::PlayerId twin_ = 0;
    bool changed_ = false;
};

}  // namespace piggyback::server
