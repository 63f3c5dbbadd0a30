// The compact messages of the native wire, which travel over UDP where they can.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "piggyback/sim/keys.hpp"
#include "piggyback/sim/world.hpp"
#include "piggyback/wire/messages.hpp"

namespace piggyback::wire {

inline constexpr std::size_t kDatagramLimit = 1200;
inline constexpr std::size_t kChangesPerInput = 32;
inline constexpr std::uint8_t kOldestKeyAge = 31;

/// Key changes with consecutive serials: all that the server has not confirmed, or else the last one.
struct Input {
    std::vector<sim::KeyChange> changes;
};

struct Probe {
    /// By the client's clock.
    Time sent{};
    /// Used only to show each player's ping in the roster.
    int round_trip_ms = 0;
};

struct ClientPacket {
    Token token = 0;
    /// UDP works both ways, so the server may use it.
    bool hears_udp = false;
    std::variant<Input, Probe> content;
};

/// Which stretch of play a world belongs to.
struct Scene {
    LevelSerial level = 0;
    /// Changes whenever the world does not follow from the one before: at a new level, a restart or a rewind.
    std::uint8_t take = 0;

    bool operator==(const Scene&) const = default;
};

struct Snapshot {
    /// The serial of the receiver's last key change that `world` includes.
    std::int64_t applied = 0;
    sim::World world;
    /// For each player, how many steps before this one its keys changed, up to kOldestKeyAge.
    std::vector<std::uint8_t> key_ages;
    Scene scene;
    /// How much of the recording leads to `world`. It is not sent in the playground, which is not recorded.
    Mark mark;
};

struct Echo {
    Time probe_sent{};
    /// The world's time when the probe arrived; step N runs at N x 10 ms.
    Time world_time{};
};

struct ServerPacket {
    /// Counts up, so that loss can be measured.
    std::uint8_t serial = 0;
    std::variant<Snapshot, Echo> content;
};

Bytes pack(const ClientPacket& packet);
std::optional<ClientPacket> unpack_from_client(ByteView bytes);

/// The part of a snapshot that is the same for everyone.
Bytes pack_world(const sim::World& world, const std::vector<std::uint8_t>& key_ages, Scene scene = {}, Mark mark = {});
Bytes pack_snapshot(Token token, std::uint8_t serial, std::int64_t applied, ByteView packed_world);
Bytes pack_echo(Token token, std::uint8_t serial, const Echo& echo);
/// Nothing, unless the packet is well formed and meant for `token`.
std::optional<ServerPacket> unpack_from_server(Token token, ByteView bytes);

}  // namespace piggyback::wire
