// What lets a party outlive its host. docs/recovery.md tells the story.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "piggyback/sim/keys.hpp"
#include "piggyback/wire/address.hpp"

namespace piggyback::wire {

using Token = std::uint64_t;
/// The player in each of one machine's slots, or 0.
using Seats = std::array<sim::PlayerId, sim::kCouchSlots>;
/// Names a machine for as long as it is in the party, whoever hosts. Those who came earlier have lower ones.
using GuestKey = std::int32_t;

inline constexpr std::size_t kMostHeirs = 8;

struct PartySettings {
    std::string name;
    std::string password;
};

/// One host's time as the host.
struct Reign {
    /// How many hand-overs came before.
    int term = 0;
    GuestKey host = 0;

    /// Of two that claim one party, everyone prefers the same.
    bool outranks(const Reign& other) const { return term != other.term ? term > other.term : host < other.host; }
    auto operator<=>(const Reign&) const = default;
};

/// A game that could host.
struct Heir {
    GuestKey key = 0;
    /// Of its beacon, as the server sees it.
    Address address;
    bool away = false;
};

/// A machine in the party, as an heir is told of it.
struct Holder {
    GuestKey key = 0;
    std::string nickname;
    /// By which its pass can be known, and not guessed.
    Token seal = 0;
    Seats seats{};
    std::array<std::string, sim::kCouchSlots> names;
};

/// All that a host knows and a guest does not.
struct Estate {
    PartySettings settings;
    int max_players = sim::kMaxPlayers;
    sim::PlayerId twin = 0;
    /// In the order of their turns.
    std::vector<sim::PlayerId> queue;
    std::vector<Holder> holders;
    /// The files of Dash's tables. They are sent only the first time.
    std::map<std::string, std::string> tables;
};

struct Succession {
    /// Random, and the same through every hand-over.
    Token party = 0;
    Reign reign;
    /// The receiver's.
    GuestKey own = 0;
    /// With the host itself.
    std::vector<Heir> heirs;
    /// Only for one of those.
    std::optional<Estate> estate;
};

/// A datagram between games, by which they learn from each other where the party is.
struct Whisper {
    /// `bereaved` is having proof that the host is gone, and `lost` only hearing nothing from it.
    enum class Standing : std::uint8_t { with_host, lost, bereaved };

    Token party = 0;
    GuestKey from = 0;
    Reign reign;
    /// Where the sender reaches that host.
    Address address;
    Standing standing = Standing::with_host;
    bool can_host = false;
    /// It is a host whom most have left.
    bool is_deserted = false;
    bool wants_answer = false;
};

Bytes pack_whisper(const Whisper& whisper);
std::optional<Whisper> unpack_whisper(ByteView bytes);

}  // namespace piggyback::wire
