// A whole world in as few bits as it takes: whatever has its usual value costs one.
#include "worlds.hpp"

#include <algorithm>
#include <cstdlib>

namespace piggyback::wire {
namespace {

constexpr int kIdBits = 7;
constexpr int kBodyBits = 10;
constexpr int kCountdownBits = 20;
/// Far beyond any level, and small enough that sums of lengths cannot overflow.
constexpr std::int64_t kLongestLength = std::int64_t{1} << 27;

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

void write_unusual(BitWriter& out, int value, int usual, int bits) {
    out.flag(value != usual);
    if (value != usual) out.fixed(value, bits);
}

int read_unusual(BitReader& in, int usual, int bits) {
    return in.flag() ? static_cast<int>(in.fixed(bits)) : usual;
}

std::uint8_t read_small(BitReader& in, int usual, int bits) {
    return static_cast<std::uint8_t>(read_unusual(in, usual, bits));
}

void write_player(BitWriter& out, const sim::Player& player, const sim::Player& previous) {
    write_unusual(out, player.id, previous.id + 1, kIdBits);
    for (const sim::Length length : {player.x, player.y, player.vy}) write_length(out, length);
    out.flag(player.supported);
    write_unusual(out, player.carrier, 0, kBodyBits);
    out.flag(player.facing_left);
    out.fixed(player.held, sim::kKeyCount);
    out.fixed(static_cast<std::uint8_t>(player.leap), 2);
    write_unusual(out, player.coyote, 0, 4);
    write_unusual(out, player.jump_buffer, 0, 4);
}

sim::Player read_player(BitReader& in, const sim::Player& previous) {
    const sim::Player player{
        .id = read_unusual(in, previous.id + 1, kIdBits),
        .x = read_length(in),
        .y = read_length(in),
        .vy = read_length(in),
        .supported = in.flag(),
        .carrier = read_unusual(in, 0, kBodyBits),
        .facing_left = in.flag(),
        .held = static_cast<sim::Keys>(in.fixed(sim::kKeyCount)),
        .leap = static_cast<sim::Leap>(in.fixed(2)),
        .coyote = read_small(in, 0, 4),
        .jump_buffer = read_small(in, 0, 4),
    };
    in.require(player.id > previous.id && player.id <= sim::kMaxPlayers && player.leap <= sim::Leap::cut);
    return player;
}

/// What a player has only in a level.
void write_fate(BitWriter& out, const sim::Player& player, sim::BodyId usual_checkpoint) {
    write_unusual(out, static_cast<int>(player.presence), 0, 2);
    write_unusual(out, player.return_in, 0, 7);
    out.flag(player.climbing);
    write_unusual(out, player.tether, 0, kIdBits);
    write_unusual(out, player.checkpoint, usual_checkpoint, kBodyBits);
}

void read_fate(BitReader& in, sim::Player& player, sim::BodyId usual_checkpoint) {
    player.presence = static_cast<sim::Presence>(read_unusual(in, 0, 2));
    player.return_in = read_small(in, 0, 7);
    player.climbing = in.flag();
    player.tether = read_unusual(in, 0, kIdBits);
    player.checkpoint = read_unusual(in, usual_checkpoint, kBodyBits);
    in.require(player.presence <= sim::Presence::indoors && player.tether <= sim::kMaxPlayers);
}

void write_prop(BitWriter& out, const sim::PropState& prop) {
    out.flag(prop != sim::PropState{});
    if (prop == sim::PropState{}) return;
    out.flag(prop.on);
    for (const sim::Length length : {prop.x, prop.y, prop.vy, prop.progress}) {
        out.flag(length != 0);
        if (length != 0) write_length(out, length);
    }
    write_unusual(out, prop.carrier, 0, kBodyBits);
    write_unusual(out, prop.countdown, 0, kCountdownBits);
    write_unusual(out, prop.count, 0, kBodyBits);
}

sim::PropState read_prop(BitReader& in) {
    if (!in.flag()) return {};
    sim::PropState prop{.on = in.flag()};
    for (sim::Length* length : {&prop.x, &prop.y, &prop.vy, &prop.progress}) *length = in.flag() ? read_length(in) : 0;
    prop.carrier = read_unusual(in, 0, kBodyBits);
    prop.countdown = read_unusual(in, 0, kCountdownBits);
    prop.count = read_unusual(in, 0, kBodyBits);
    return prop;
}

void write_counts(BitWriter& out, const std::vector<std::int64_t>& counts) {
    out.natural(std::ssize(counts));
    for (const std::int64_t count : counts) out.natural(count);
}

std::vector<std::int64_t> read_counts(BitReader& in) {
    const std::int64_t size = in.natural();
    in.require(size <= sim::kMostTableRows);
    std::vector<std::int64_t> counts(in.ok() ? size : 0);
    for (std::int64_t& count : counts) count = in.natural();
    return counts;
}

void write_dash(BitWriter& out, const sim::Dash& dash, const std::vector<sim::Player>& players) {
    out.fixed(dash.seed, 32);
    out.natural(dash.distance);
    out.natural(dash.beat);
    out.integer(dash.beat_start - dash.distance);
    out.natural(static_cast<std::int64_t>(dash.eaten & 0xffffffff));
    out.natural(static_cast<std::int64_t>(dash.eaten >> 32));
    write_unusual(out, dash.returns, 0, 2);
    out.natural(dash.tally.score / sim::kPoint);
    out.natural(dash.tally.score % sim::kPoint);
    write_counts(out, dash.tally.steps);
    write_counts(out, dash.tally.taken);
    for (const sim::Player& player : players) write_unusual(out, player.safe_for, 0, 8);
}

sim::Dash read_dash(BitReader& in, std::vector<sim::Player>& players) {
    sim::Dash dash{static_cast<std::uint32_t>(in.fixed(32)), in.natural(), in.natural()};
    dash.beat_start = dash.distance + in.integer();
    dash.eaten = in.natural();
    dash.eaten |= static_cast<std::uint64_t>(in.natural()) << 32;
    dash.returns = read_small(in, 0, 2);
    dash.tally.score = std::min(in.natural(), sim::kTopScore / sim::kPoint) * sim::kPoint;
    dash.tally.score += in.natural() % sim::kPoint;
    dash.tally.steps = read_counts(in);
    dash.tally.taken = read_counts(in);
    for (sim::Player& player : players) player.safe_for = read_small(in, 0, 8);
    in.require(dash.beat_start >= 0);
    return dash;
}

void write_bubbles(BitWriter& out, const std::vector<sim::Player>& bubbles) {
    write_unusual(out, static_cast<int>(bubbles.size()), 0, kIdBits);
    sim::Player previous;
    for (const sim::Player& waiting : bubbles) {
        write_player(out, waiting, std::exchange(previous, waiting));
        write_fate(out, waiting, 0);
    }
}

std::vector<sim::Player> read_bubbles(BitReader& in) {
    std::vector<sim::Player> bubbles(read_unusual(in, 0, kIdBits));
    sim::Player previous;
    for (sim::Player& waiting : bubbles) {
        previous = waiting = read_player(in, previous);
        read_fate(in, waiting, 0);
    }
    return bubbles;
}

void write_level_state(BitWriter& out, const sim::World& world) {
    out.natural(world.clock);
    out.flag(world.paused);
    out.flag(world.cleared);
    sim::BodyId checkpoint = 0;
    for (const sim::Player& player : world.players)
        write_fate(out, player, std::exchange(checkpoint, player.checkpoint));
    out.fixed(world.props.size(), kBodyBits);
    for (const sim::PropState& prop : world.props) write_prop(out, prop);
    out.flag(world.dash.has_value());
    if (world.dash) write_dash(out, *world.dash, world.players);
}

void read_level_state(BitReader& in, sim::World& world) {
    world.clock = in.natural();
    world.paused = in.flag();
    world.cleared = in.flag();
    sim::BodyId checkpoint = 0;
    for (sim::Player& player : world.players) {
        read_fate(in, player, checkpoint);
        checkpoint = player.checkpoint;
    }
    world.props.resize(in.fixed(kBodyBits));
    for (sim::PropState& prop : world.props) prop = read_prop(in);
    if (in.flag()) world.dash = read_dash(in, world.players);
}

}  // namespace

Bytes pack_world(const sim::World& world, const std::vector<std::uint8_t>& key_ages, Scene scene, Mark mark) {
    BitWriter out;
    out.natural(scene.level);
    write_unusual(out, scene.take, 0, 8);
    out.natural(world.step);
    out.fixed(world.players.size(), kIdBits);
    for (std::size_t i = 0; i < world.players.size(); ++i) {
        write_player(out, world.players[i], i == 0 ? sim::Player{} : world.players[i - 1]);
        write_unusual(out, key_ages[i], kOldestKeyAge, 5);
    }
    write_bubbles(out, world.bubbles);
    if (scene.level == 0) return out.finish();
    write_level_state(out, world);
    out.natural(mark.reel);
    out.integer(mark.ticks - world.clock);
    out.natural(mark.deeds);
    return out.finish();
}

void read_world(BitReader& in, Snapshot& snapshot) {
    sim::World& world = snapshot.world;
    snapshot.scene = {static_cast<LevelSerial>(in.natural()), read_small(in, 0, 8)};
    world.step = in.natural();
    const std::size_t count = in.fixed(kIdBits);
    world.players.reserve(count);
    for (sim::Player previous; in.ok() && world.players.size() < count;) {
        previous = world.players.emplace_back(read_player(in, previous));
        snapshot.key_ages.push_back(read_small(in, kOldestKeyAge, 5));
    }
    world.bubbles = read_bubbles(in);
    if (snapshot.scene.level == 0) return;
    read_level_state(in, world);
    snapshot.mark = {in.natural(), world.clock + in.integer(), in.natural()};
}

}  // namespace piggyback::wire
