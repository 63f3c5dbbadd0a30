// A whole world in as few bits as it takes. sim/detail/fields.hpp lists its fields, and one walk over them both writes
// and reads it.
#include "worlds.hpp"

#include <algorithm>
#include <cstdlib>

#include "piggyback/sim/detail/fields.hpp"

namespace piggyback::wire {
namespace {

namespace fields = sim::fields;
using fields::Coding;
using fields::Part;

/// Far beyond any level, and small enough that sums of lengths cannot overflow.
constexpr std::int64_t kLongestLength = std::int64_t{1} << 27;
constexpr std::int64_t kMostModeState = 1 << 16;

/// Each function takes the number to write, and returns it. So does WorldReader's, with the number that it read.
struct WorldWriter {
    BitWriter out;

    bool flag(bool value) { return fixed(value ? 1 : 0, 1) != 0; }
    std::int64_t fixed(std::int64_t value, int bits) {
        out.fixed(value, bits);
        return value;
    }
    std::int64_t natural(std::int64_t value) {
        out.natural(value);
        return value;
    }
    std::int64_t integer(std::int64_t value) {
        out.integer(value);
        return value;
    }
    /// Whether a part that older games know nothing of follows. Without it nothing is written, not even this flag.
    bool addition(bool is_there) { return is_there && flag(true); }

    static void require(bool /*holds*/) {}
    static void set(const auto& /*target*/, std::int64_t /*value*/) {}
    static void resize(const auto& /*list*/, std::int64_t /*size*/) {}
    static const auto& engage(const auto& optional) { return *optional; }
};

struct WorldReader {
    BitReader& in;

    bool flag(bool /*value*/) { return in.flag(); }
    std::int64_t fixed(std::int64_t /*value*/, int bits) { return static_cast<std::int64_t>(in.fixed(bits)); }
    std::int64_t natural(std::int64_t /*value*/) { return in.natural(); }
    std::int64_t integer(std::int64_t /*value*/) { return in.integer(); }
    bool addition(bool /*is_there*/) { return !in.is_at_end() && in.flag(); }

    void require(bool holds) { in.require(holds); }
    template <typename Value>
    static void set(Value& target, std::int64_t value) {
        target = static_cast<Value>(value);
    }
    void resize(auto& list, std::int64_t size) const { list.resize(in.ok() ? size : 0); }
    static auto& engage(auto& optional) { return optional.emplace(); }
};

/// One bit if it is the usual one.
std::int64_t code_unusual(auto& io, std::int64_t value, std::int64_t usual, int bits) {
    return io.flag(value != usual) ? io.fixed(value, bits) : usual;
}

std::int64_t code_length(auto& io, std::int64_t length) {
    const std::int64_t unit = io.flag(length % sim::kPixel == 0) ? sim::kPixel : 1;
    length = io.integer(length / unit) * unit;
    io.require(std::abs(length) <= kLongestLength);
    return length;
}

/// `base` is the same field of the previous player, or the field that it is relative to.
template <Coding kCoding>
std::int64_t code_number(auto& io, int bits, std::int64_t value, std::int64_t base) {
    switch (kCoding) {
        case Coding::fixed:
            return io.fixed(value, bits);
        case Coding::sparse:
            return code_unusual(io, value, 0, bits);
        case Coding::like_previous:
            return code_unusual(io, value, base, bits);
        case Coding::after_previous:
            value = code_unusual(io, value, base + 1, bits);
            io.require(value > base);
            return value;
        case Coding::length:
            return code_length(io, value);
        case Coding::sparse_length:
            return io.flag(value != 0) ? code_length(io, value) : 0;
        case Coding::natural:
        case Coding::naturals:
            return io.natural(value);
        case Coding::relative:
            value = base + io.integer(value - base);
            io.require(value >= 0);
            return value;
        case Coding::halves: {
            const std::int64_t low = io.natural(value & 0xffffffff);
            return low | io.natural(value >> 32 & 0xffffffff) << 32;
        }
        case Coding::score: {
            const std::int64_t points = std::min(io.natural(value / sim::kPoint), sim::kTopScore / sim::kPoint);
            return points * sim::kPoint + io.natural(value % sim::kPoint) % sim::kPoint;
        }
    }
    return value;
}

void code_size(auto& io, auto& list, std::int64_t most) {
    const std::int64_t size = io.natural(std::ssize(list));
    io.require(size <= most);
    io.resize(list, size);
}

template <const auto& kList, typename Owner>
void code_fields(auto& io, Owner& owner, auto is_wanted, const std::remove_const_t<Owner>& previous) {
    fields::each<kList>(is_wanted, [&]<typename Listed>(Listed /*listed*/) {
        constexpr auto field = Listed::kField;
        auto& value = owner.*field.member;
        if constexpr (requires { value.size(); }) {
            code_size(io, value, sim::kMostTableRows);
            for (auto& item : value) io.set(item, code_number<field.format.coding>(io, field.format.bits, item, 0));
        } else {
            const auto base = field.base != nullptr ? owner.*field.base : previous.*field.member;
            const std::int64_t coded = code_number<field.format.coding>(
                io, field.format.bits, static_cast<std::int64_t>(value), static_cast<std::int64_t>(base));
            io.require(static_cast<std::uint64_t>(coded) <= field.format.most);
            io.set(value, coded);
        }
    });
}

/// Calls `after` with the index of each.
void code_players(auto& io, auto& players, Part part, auto after) {
    constexpr sim::Player kNobody;
    for (std::size_t at = 0; at < players.size(); ++at) {
        code_fields<fields::kPlayer>(io, players[at], fields::of(part), at > 0 ? players[at - 1] : kNobody);
        after(at);
    }
}

void code_players(auto& io, auto& players, Part part) {
    code_players(io, players, part, [](std::size_t /*at*/) {});
}

/// Most props are as they began, which takes one bit. The others send their fields grouped by coding.
void code_prop(auto& io, auto& prop) {
    if (!io.flag(prop != sim::PropState{})) return;
    for (const Coding coding : {Coding::fixed, Coding::sparse_length, Coding::sparse}) {
        code_fields<fields::kProp>(
            io, prop, [coding](const fields::Format& format) { return format.coding == coding; }, prop);
    }
}

void code_level_state(auto& io, auto& world) {
    code_fields<fields::kWorld>(io, world, fields::of(Part::in_level), world);
    code_players(io, world.players, Part::in_level);
    io.resize(world.props, io.fixed(std::ssize(world.props), fields::kBodyBits));
    for (auto& prop : world.props) code_prop(io, prop);
    if (!io.flag(world.dash.has_value())) return;
    auto& dash = io.engage(world.dash);
    code_fields<fields::kDash>(io, dash, fields::of(Part::always), dash);
    code_fields<fields::kTally>(io, dash.tally, fields::of(Part::always), dash.tally);
    code_players(io, world.players, Part::in_dash);
}

void code_mode_state(auto& io, auto& world) {
    code_size(io, world.mode_state, kMostModeState);
    if (world.mode_state.empty()) return;
    for (auto& number : world.mode_state) io.set(number, io.integer(number));
    code_players(io, world.players, Part::with_mode_state);
    code_players(io, world.bubbles, Part::with_mode_state);
}

bool has_effect(const sim::Player& player) {
    return player.effects != sim::Effects{};
}

void code_effects(auto& io, auto& players) {
    for (auto& player : players) {
        if (io.flag(has_effect(player)))
            code_fields<fields::kEffects>(io, player.effects, fields::of(Part::always), player.effects);
    }
}

void code_snapshot(auto& io, auto& world, auto& key_ages, auto& scene, auto& mark) {
    io.set(scene.level, io.natural(scene.level));
    io.set(scene.take, code_unusual(io, scene.take, 0, 8));
    code_fields<fields::kWorld>(io, world, fields::of(Part::always), world);
    io.resize(world.players, io.fixed(std::ssize(world.players), fields::kIdBits));
    io.resize(key_ages, std::ssize(world.players));
    code_players(io, world.players, Part::always,
                 [&](std::size_t at) { io.set(key_ages[at], code_unusual(io, key_ages[at], kOldestKeyAge, 5)); });
    io.resize(world.bubbles, code_unusual(io, std::ssize(world.bubbles), 0, fields::kIdBits));
    code_players(io, world.bubbles, Part::always, [&](std::size_t at) {
        code_fields<fields::kPlayer>(io, world.bubbles[at], fields::of(Part::in_level), sim::Player{});
    });
    if (scene.level == 0) return;
    code_level_state(io, world);
    io.set(mark.recording_id(), io.natural(mark.recording_id()));
    io.set(mark.ticks, world.clock + io.integer(mark.ticks - world.clock));
    io.set(mark.event_count(), io.natural(mark.event_count()));
    const bool has_effects =
        std::ranges::any_of(world.players, has_effect) || std::ranges::any_of(world.bubbles, has_effect);
    if (!io.addition(!world.mode_state.empty() || has_effects)) return;
    code_mode_state(io, world);
    if (!io.addition(has_effects)) return;
    code_effects(io, world.players);
    code_effects(io, world.bubbles);
}

}  // namespace

Bytes pack_world(const sim::World& world, const std::vector<std::uint8_t>& key_ages, Scene scene, Mark mark) {
    WorldWriter writer;
    code_snapshot(writer, world, key_ages, scene, mark);
    return writer.out.finish();
}

void read_world(BitReader& in, Snapshot& snapshot) {
    WorldReader reader{in};
    code_snapshot(reader, snapshot.world, snapshot.key_ages, snapshot.scene, snapshot.mark);
}

}  // namespace piggyback::wire
