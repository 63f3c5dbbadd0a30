#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "piggyback/sim/keys.hpp"

namespace piggyback::wire {

enum MessageType : std::int32_t {
    kLoginRequest = 1,
    kLoginResponse = 2,
    kInput = 3,
    kStateShort = 4,
    kStateLong = 5,
    kPing = 6,
    kPong = 7,
    kBye = 8,
    kTunnelled = 16,
    kRoster = 17,
    kRosterRequest = 18,
    kSeatRequest = 19,
    kSignal = 20,
    kKick = 21,
    kPartySettings = 22,
    kRefusal = 23,
    kLevelPart = 24,
    kStatus = 25,
    kProposal = 26,
    kBallot = 27,
    kJournal = 28,
    kBoardRequest = 29,
    kBoard = 30,
    kReplayFile = 31,
    kAcceptance = 32,
    kSuccession = 33,
};

inline constexpr std::array<std::pair<const char*, sim::Keys>, sim::kKeyCount> kKeyNames{
    {{"Left", sim::kLeft}, {"Right", sim::kRight}, {"Jump", sim::kJump}, {"Up", sim::kUp}, {"Down", sim::kDown}}};

/// In the orders of Signal::Kind, Motion and Hold.
inline constexpr std::array kSignalNames{"chat", "emote", "marker", "countdown"};
inline constexpr std::array kMotionNames{"rewind", "pause", "resume", "restart", "skip", "hint", "level"};
inline constexpr std::array kHoldNames{"none", "pause", "hint", "ready"};

}  // namespace piggyback::wire
