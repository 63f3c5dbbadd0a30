// What a phone's page is told. docs/phones.md gives the JSON.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "piggyback/sim/detail/looks.hpp"
#include "piggyback/wire/levels.hpp"

namespace piggyback::game {

/// Something that the page acts on once: when the serial differs from the last that it saw. 0 is none yet.
struct PhoneAlert {
    int serial = 0;
    std::string what;

    void raise(std::string next) { *this = {serial + 1, std::move(next)}; }
    bool operator==(const PhoneAlert&) const = default;
};

struct PhoneChatLine {
    int serial = 0;
    std::string name;
    std::string text;
};

struct PhoneVote {
    wire::Proposal proposal;
    std::string by;
    bool asked = false;
    int yes = 0;
    int no = 0;
    int voters = 0;
    /// Of the level that is proposed, in the computer's language.
    std::string title;

    bool operator==(const PhoneVote&) const = default;
};

enum class PhoneStatus : std::uint8_t { no_party, no_seat, reconnecting, sitting_out, waiting, playing };

/// It is cheap to make and to compare, so that JSON is written only for a change.
struct PhoneState {
    bool joined = false;
    std::string name;
    sim::Look look;
    int truffles = 0;
    PhoneStatus status = PhoneStatus::no_party;
    /// In the queue for a turn, from 1.
    int place = 0;
    bool works_menu = false;
    bool is_touchpad = false;
    std::vector<wire::Motion> motions;
    bool can_build = false;
    bool can_swap = false;
    bool can_pick_levels = false;
    bool can_change_profile = true;
    bool can_sit_out = false;
    std::optional<PhoneVote> vote;
    /// The serial of the newest line.
    int chat = 0;
    PhoneAlert buzz;
    PhoneAlert notice;

    bool operator==(const PhoneState&) const = default;
};

/// Its name in the state and in the command "ask".
const char* motion_word(wire::Motion motion);
std::string phone_json(const PhoneState& state, const std::vector<PhoneChatLine>& chat);

}  // namespace piggyback::game
