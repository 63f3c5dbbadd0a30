#include "piggyback/wire/packets.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "bits.hpp"

namespace piggyback::wire {
namespace {

enum Kind : std::uint8_t { kInput = 1, kProbe = 2, kSnapshot = 3, kEcho = 4 };
constexpr int kKindBits = 4;
constexpr int kTimeBits = 56;
constexpr int kIdBits = 7;
/// Far beyond any level, and small enough that sums of lengths cannot overflow.
constexpr std::int64_t kLongestLength = std::int64_t{1} << 27;

void write_input(BitWriter& out, const Input& input) {
    out.natural(static_cast<std::int64_t>(input.changes.size()));
    sim::Step previous = 0;
    if (!input.changes.empty()) out.natural(input.changes.front().serial);
    for (const sim::KeyChange& change : input.changes) {
        out.integer(change.step - std::exchange(previous, change.step));
        for (const sim::Keys keys : change.keys) {
            out.flag(keys != 0);
            if (keys != 0) out.fixed(keys, sim::kKeyCount);
        }
    }
}

Input read_input(BitReader& in) {
    Input input;
    const auto count = static_cast<std::size_t>(in.natural());
    in.require(count <= kChangesPerInput);
    sim::KeyChange change{.serial = count > 0 ? in.natural() : 0};
    for (; in.ok() && input.changes.size() < count; ++change.serial) {
        change.step += in.integer();
        for (sim::Keys& keys : change.keys) keys = static_cast<sim::Keys>(in.flag() ? in.fixed(sim::kKeyCount) : 0);
        input.changes.push_back(change);
    }
    return input;
}

void write_length(BitWriter& out, sim::Length length) {
    const bool whole_pixels = length % sim::kPixel == 0;
    out.flag(whole_pixels);
    out.integer(whole_pixels ? length / sim::kPixel : length);
}

sim::Length read_length(BitReader& in) {
    const std::int64_t unit = in.flag() ? sim::kPixel : 1;
    const std::int64_t length = in.integer() * unit;
    in.require(std::abs(length) <= kLongestLength);
    return static_cast<sim::Length>(length);
}

/// One bit when the value is the usual one.
void write_unusual(BitWriter& out, int value, int usual, int bits) {
    out.flag(value != usual);
    if (value != usual) out.fixed(value, bits);
}

std::uint8_t read_unusual(BitReader& in, int usual, int bits) {
    return static_cast<std::uint8_t>(in.flag() ? in.fixed(bits) : usual);
}

void write_player(BitWriter& out, const sim::Player& player, sim::PlayerId previous) {
    write_unusual(out, player.id, previous + 1, kIdBits);
    for (const sim::Length length : {player.x, player.y, player.vy}) write_length(out, length);
    out.flag(player.supported);
    write_unusual(out, player.carrier, 0, kIdBits);
    out.flag(player.facing_left);
    out.fixed(player.held, sim::kKeyCount);
    out.fixed(static_cast<std::uint8_t>(player.leap), 2);
    write_unusual(out, player.coyote, 0, 4);
    write_unusual(out, player.jump_buffer, 0, 4);
}

sim::Player read_player(BitReader& in, sim::PlayerId previous) {
    const sim::Player player{
        .id = read_unusual(in, previous + 1, kIdBits),
        .x = read_length(in),
        .y = read_length(in),
        .vy = read_length(in),
        .supported = in.flag(),
        .carrier = read_unusual(in, 0, kIdBits),
        .facing_left = in.flag(),
        .held = static_cast<sim::Keys>(in.fixed(sim::kKeyCount)),
        .leap = static_cast<sim::Leap>(in.fixed(2)),
        .coyote = read_unusual(in, 0, 4),
        .jump_buffer = read_unusual(in, 0, 4),
    };
    in.require(player.id > previous && player.id <= sim::kMaxPlayers && player.leap <= sim::Leap::cut);
    return player;
}

bool carriers_are_below(const sim::World& world) {
    return std::ranges::all_of(world.players, [&](const sim::Player& player) {
        const sim::Player* carrier = world.find(player.carrier);
        return player.carrier == 0 || (carrier != nullptr && carrier->y < player.y);
    });
}

Snapshot read_snapshot(BitReader& in) {
    Snapshot snapshot{.applied = in.natural()};
    in.skip_to_byte();
    snapshot.world.step = in.natural();
    const std::size_t count = in.fixed(kIdBits);
    snapshot.world.players.reserve(count);
    for (sim::PlayerId previous = 0; in.ok() && snapshot.world.players.size() < count;) {
        previous = snapshot.world.players.emplace_back(read_player(in, previous)).id;
        snapshot.key_ages.push_back(read_unusual(in, kOldestKeyAge, 5));
    }
    in.require(in.ok() && carriers_are_below(snapshot.world));
    return snapshot;
}

/// Only half the token travels down, where most of the traffic is.
BitWriter server_header(Kind kind, Token token, std::uint8_t serial) {
    BitWriter out;
    out.fixed(kind, kKindBits);
    out.fixed(token, 32);
    out.fixed(serial, 8);
    return out;
}

Time read_time(BitReader& in) {
    return Time(in.fixed(kTimeBits));
}

}  // namespace

Bytes pack(const ClientPacket& packet) {
    const Input* input = std::get_if<Input>(&packet.content);
    BitWriter out;
    out.fixed(input != nullptr ? kInput : kProbe, kKindBits);
    out.fixed(packet.token, 64);
    out.flag(packet.hears_udp);
    if (input != nullptr) {
        write_input(out, *input);
    } else {
        const auto& probe = std::get<Probe>(packet.content);
        out.fixed(probe.sent.count(), kTimeBits);
        out.fixed(std::clamp(probe.round_trip_ms, 0, 2047), 11);
    }
    return out.finish();
}

std::optional<ClientPacket> unpack_from_client(ByteView bytes) {
    BitReader in(bytes);
    const std::uint64_t kind = in.fixed(kKindBits);
    ClientPacket packet{.token = in.fixed(64), .hears_udp = in.flag()};
    in.require(kind == kInput || kind == kProbe);
    if (kind == kInput) {
        packet.content = read_input(in);
    } else {
        packet.content = Probe{read_time(in), static_cast<int>(in.fixed(11))};
    }
    if (!in.ok()) return std::nullopt;
    return packet;
}

Bytes pack_world(const sim::World& world, const std::vector<std::uint8_t>& key_ages) {
    BitWriter out;
    out.natural(world.step);
    out.fixed(world.players.size(), kIdBits);
    for (std::size_t i = 0; i < world.players.size(); ++i) {
        write_player(out, world.players[i], i == 0 ? 0 : world.players[i - 1].id);
        write_unusual(out, key_ages[i], kOldestKeyAge, 5);
    }
    return out.finish();
}

Bytes pack_snapshot(Token token, std::uint8_t serial, std::int64_t applied, ByteView packed_world) {
    BitWriter out = server_header(kSnapshot, token, serial);
    out.natural(applied);
    return out.finish().append(packed_world);
}

Bytes pack_echo(Token token, std::uint8_t serial, const Echo& echo) {
    BitWriter out = server_header(kEcho, token, serial);
    out.fixed(echo.probe_sent.count(), kTimeBits);
    out.fixed(echo.world_time.count(), kTimeBits);
    return out.finish();
}

std::optional<ServerPacket> unpack_from_server(Token token, ByteView bytes) {
    BitReader in(bytes);
    const std::uint64_t kind = in.fixed(kKindBits);
    in.require(in.fixed(32) == static_cast<std::uint32_t>(token) && (kind == kSnapshot || kind == kEcho));
    ServerPacket packet{.serial = static_cast<std::uint8_t>(in.fixed(8))};
    if (kind == kSnapshot) {
        packet.content = read_snapshot(in);
    } else {
        packet.content = Echo{read_time(in), read_time(in)};
    }
    if (!in.ok()) return std::nullopt;
    return packet;
}

}  // namespace piggyback::wire
