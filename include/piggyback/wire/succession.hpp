// What lets a party go on without its host. docs/recovery.md explains how.
#pragma once

#include <array>
#include <compare>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "piggyback/sim/detail/renamed.hpp"
#include "piggyback/sim/keys.hpp"
#include "piggyback/wire/address.hpp"

namespace piggyback::wire {

using Token = std::uint64_t;
/// The player in each of one machine's slots, or 0.
using Seats = std::array<sim::PlayerId, sim::kCouchSlots>;
using MoreSeats = std::array<sim::PlayerId, sim::kMoreSlots>;
/// Names a machine for as long as it is in the party, whoever hosts. Those who came earlier have lower ones.
using GuestKey = std::int32_t;

inline constexpr std::size_t kMostSuccessors = 8;

struct PartySettings {
    std::string name;
    std::string password;
};

/// One host's period in charge of the party.
struct Epoch {
    /// How many hand-overs came before.
    int term = 0;
    GuestKey host = 0;

    /// When two hosts claim one party, every game prefers the same one by this.
    bool outranks(const Epoch& other) const { return term != other.term ? term > other.term : host < other.host; }
    auto operator<=>(const Epoch&) const = default;
};

/// A game that could host.
struct Successor {
    GuestKey key = 0;
    /// The address of its beacon, the UDP port for choosing a new host, as the server sees it.
    Address address;
    bool away = false;
};

/// What a successor must know of a machine in the party to give it its seats back.
struct GuestRecord {
    GuestKey key = 0;
    std::string nickname;
    /// A hash of its pass, so that a successor can check the pass but not use it.
    Token seal = 0;
    Seats seats{};
    std::array<std::string, sim::kCouchSlots> names;
    MoreSeats more_seats{};
    std::array<std::string, sim::kMoreSlots> more_names;
    PIGGYBACK_RENAMED(seal, pass_hash)
};

/// What a player has chosen, and the colour that they keep for as long as they are in this level.
struct PlayerRecord {
    sim::PlayerId id = 0;
    std::optional<int> colour;
    std::optional<int> hat;
    std::optional<int> kept_colour;
    bool sits_out = false;
    /// They sit out only until their device is back.
    bool is_out_while_away = false;

    bool operator==(const PlayerRecord&) const = default;
};

struct BotRecord {
    sim::PlayerId id = 0;
    std::string name;
    int skill = 1;
    /// Nobody asked for it, and it goes when there are enough people.
    bool is_filler = false;

    bool operator==(const BotRecord&) const = default;
};

/// All that a host knows and a guest does not.
struct PartyState {
    PartySettings settings;
    int max_players = sim::kMaxPlayers;
    /// The second character of a player who is alone in a level, or 0.
    sim::PlayerId twin = 0;
    /// The players, in the order in which they get a turn to play.
    std::vector<sim::PlayerId> queue;
    std::vector<GuestRecord> holders;
    /// The files of Dash's tables. They are sent only the first time.
    std::map<std::string, std::string> tables;
    /// Only of those for whom there is something to say.
    std::vector<PlayerRecord> players;
    std::vector<BotRecord> bots;
    PIGGYBACK_RENAMED(holders, guests)
};

/// Tells a guest who hosts, and who would take over.
struct Succession {
    /// Random, and the same through every hand-over.
    Token party = 0;
    Epoch reign;
    /// The receiver's key.
    GuestKey own = 0;
    /// The games that could take over, and the host itself.
    std::vector<Successor> heirs;
    /// Sent only to the games in that list.
    std::optional<PartyState> estate;
    PIGGYBACK_RENAMED(reign, epoch)
    PIGGYBACK_RENAMED(heirs, successors)
    PIGGYBACK_RENAMED(estate, party_state)
};

/// Sent between games, so that they learn from each other where the party is.
struct ElectionDatagram {
    enum class Standing : std::uint8_t {
        with_host,
        /// The sender hears nothing from the host.
        lost,
        /// The sender has proof that the host is gone.
        host_gone,
        /// The name in 1.0.0.
        bereaved = host_gone,
    };

    Token party = 0;
    GuestKey from = 0;
    Epoch reign;
    /// Where the sender reaches that epoch's host.
    Address address;
    Standing standing = Standing::with_host;
    bool can_host = false;
    /// The sender is a host that has lost most of its successors.
    bool is_deserted = false;
    bool wants_answer = false;
    PIGGYBACK_RENAMED(reign, epoch)
};

Bytes pack_election_datagram(const ElectionDatagram& datagram);
std::optional<ElectionDatagram> unpack_election_datagram(ByteView bytes);

// The names in 1.0.0.
using Reign = Epoch;
using Heir = Successor;
using Holder = GuestRecord;
using Estate = PartyState;
using Whisper = ElectionDatagram;
inline constexpr std::size_t kMostHeirs = kMostSuccessors;
inline Bytes pack_whisper(const Whisper& whisper) {
    return pack_election_datagram(whisper);
}
inline std::optional<Whisper> unpack_whisper(ByteView bytes) {
    return unpack_election_datagram(bytes);
}

}  // namespace piggyback::wire
