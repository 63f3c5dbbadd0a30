// What travels over TCP. docs/protocol.md gives the fields.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "piggyback/sim/keys.hpp"
#include "piggyback/sim/world.hpp"
#include "piggyback/wire/detail/profile.hpp"
#include "piggyback/wire/detail/versus.hpp"
#include "piggyback/wire/detail/workshop.hpp"
#include "piggyback/wire/frames.hpp"
#include "piggyback/wire/levels.hpp"
#include "piggyback/wire/records.hpp"
#include "piggyback/wire/succession.hpp"

namespace piggyback::wire {

/// A claim to the seats that a machine had.
struct SeatClaim {
    /// The secret from the LoginResponse of its first connection.
    Token pass = 0;
    /// Counts up, so that an attempt that was given up cannot undo a later one.
    int attempt = 0;
    /// With a party other than 0, the login is meant for that party in that epoch only.
    Token party = 0;
    Epoch reign;
    PIGGYBACK_RENAMED(reign, epoch)
};

struct LoginRequest {
    std::string nickname;
    std::string password;
    /// The version of the native wire; none for a plain client.
    std::optional<int> native;
    bool spectate = false;
    /// Proves that this is the game which runs the server.
    Token host_key = 0;
    /// The UDP port on which this game takes part in choosing a new host, or 0 if it cannot host.
    std::uint16_t beacon = 0;
    std::optional<SeatClaim> claim;
    /// How many players this machine can seat; 0 for the four of 1.0.0.
    int slots = 0;
    /// The newest sim::Level::rules_version that it can play. A link fills in 0 with this game's.
    int rules = 0;
};

struct LoginResponse {
    sim::PlayerId id = 0;
    std::optional<int> native;
    /// Marks this connection's datagrams.
    Token token = 0;
    /// A secret to send in a SeatClaim, to get the seats back after a lost connection.
    Token pass = 0;
};

struct PlainInput {
    sim::Keys keys = 0;
};

struct PlainState {
    sim::PlayerId id = 0;
    std::string nickname;
    double x = 0;
    double y = 0;
    double vy = 0;
    bool jumping = false;
    bool leaving = false;
};

struct StateShort {
    std::vector<PlainState> players;
};

struct StateLong {
    PlainState player;
};

struct Ping {
    std::string json;
};

struct Pong {
    std::string json;
};

/// `text` is English; `code` lets the game say the same in the player's language.
struct Reason {
    std::string code;
    std::string text;
};

inline Reason busy() {
    return {"busy", "The server is busy. Try again in a moment"};
}

struct Bye {
    Reason reason;
};

/// A request was refused, but the connection goes on.
struct Refusal {
    Reason reason;
};

/// A packet from packets.hpp, sent over TCP.
struct Tunnelled {
    Bytes packet;
};

struct Member {
    sim::PlayerId id = 0;
    std::string nickname;
    /// Unknown for a plain client.
    std::optional<int> ping_ms;
    bool host = false;
    /// Its link has died, and its seat is held.
    bool away = false;
    /// What they wear, where that is not the default for their id.
    std::optional<int> colour;
    std::optional<int> hat;
    bool sits_out = false;
    /// Above 0 for a bot.
    int skill = 0;
    /// Set only if their game knows fewer rules than the server: the newest that it does.
    int rules = 0;
};

struct Roster {
    std::string party;
    bool locked = false;
    std::vector<Member> members;
    /// The spectators. Their ids are below 0, and serve only to kick them.
    std::vector<Member> watchers;
    /// The seats of the machine that this is sent to.
    Seats seats{};
    /// The second character of someone who is alone in a level, or 0. It is in one of their seats.
    sim::PlayerId twin = 0;
    MoreSeats more_seats{};
    /// As LoginRequest::slots, as far as the server has granted them.
    int slots = 0;
    /// Those who wait for a turn, the next first.
    std::vector<sim::PlayerId> bench;

    bool is_twin(sim::PlayerId id) const { return twin != 0 && id == twin; }
};

struct RosterRequest {};

/// Seats a further player at this machine or, with no nickname, takes one away.
struct SeatRequest {
    int slot = 0;
    std::optional<std::string> nickname;
};

inline constexpr int kEmoteCount = 4;

/// Something said to the whole party. The server fills in `nickname`, and checks that `from` is the sender's.
struct Signal {
    enum class Kind : std::uint8_t { chat, emote, marker, countdown };

    Kind kind = Kind::chat;
    sim::PlayerId from = 0;
    std::string nickname;
    std::string text;
    int emote = 0;
    /// A marker's place, in pixels.
    int x = 0;
    int y = 0;
};

struct Kick {
    sim::PlayerId id = 0;
};

// Every message, each with a Format in detail/formats. Like an enum, these gain alternatives only at their end.
using ClientMessage = std::variant<LoginRequest, PlainInput, Ping, Bye, Tunnelled, RosterRequest, SeatRequest, Signal,
                                   Kick, PartySettings, Proposal, Ballot, BoardRequest, ReplayFile, Profile, SitOut,
                                   BotRequest, Edit, DraftRequest, Cursor>;
using ServerMessage =
    std::variant<LoginResponse, StateShort, StateLong, Pong, Bye, Tunnelled, Roster, Signal, Refusal, LevelPart, Status,
                 RecordingPart, Board, ReplayFile, Acceptance, Succession, Standings, Edited, DraftState, Cursor>;

/// These give a whole frame.
Bytes encode_from_client(const ClientMessage& message);
Bytes encode_from_server(const ServerMessage& message);

/// These give nothing for a type they do not know, and throw Malformed for a bad body.
std::optional<ClientMessage> decode_from_client(const Frame& frame);
std::optional<ServerMessage> decode_from_server(const Frame& frame);

/// A plain peer may use these types for something else, so they mean nothing until both ends are known to be native.
bool is_native_type(std::int32_t type);
bool is_plain_input(std::int32_t type);

PlainState plain_state(const sim::Player& player, std::string nickname);

/// Why a game and a server with these versions of the native wire cannot play together, if they cannot.
std::optional<Reason> version_problem(int game, int server);

// The name in 1.0.0.
using Claim = SeatClaim;

}  // namespace piggyback::wire
