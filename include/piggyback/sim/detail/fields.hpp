// The fields of a world, listed once for its hash and for snapshots. Replays and older games depend on the order and
// the codings, so a new field needs a Part of its own, which both leave out of worlds that do not use it.
#pragma once

#include <limits>
#include <tuple>
#include <utility>

#include "piggyback/sim/world.hpp"

namespace piggyback::sim::fields {

/// Which worlds have the field. The last is for those with a World::mode_state.
enum class Part : std::uint8_t { always, in_level, in_dash, with_mode_state };

/// How a snapshot carries it.
enum class Coding : std::uint8_t {
    /// Always takes the number of bits given in `bits`.
    fixed,
    /// These three take one bit for the usual value: 0, the previous player's value, and that plus 1, respectively.
    sparse,
    like_previous,
    after_previous,
    /// Short for whole pixels; the second also takes one bit for 0.
    length,
    sparse_length,
    /// In as many bits as it needs.
    natural,
    /// Its difference from `base`.
    relative,
    /// Too large for a natural, so sent as two: its high and low halves, or a score's whole points and its fraction.
    halves,
    score,
    /// A vector of naturals.
    naturals,
};

struct Format {
    Coding coding = Coding::fixed;
    int bits = 1;
    Part part = Part::always;
    /// A snapshot with more is refused.
    std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
    /// For a player's field: the hash includes it for players in bubbles too.
    bool in_bubble = false;
};

template <typename Owner, typename Value>
struct Field {
    constexpr Field(Value Owner::*field, Format how, Value Owner::*relative_to = nullptr)
        : member(field), format(how), base(relative_to) {}

    Value Owner::*member;
    Format format;
    Value Owner::*base;
};

inline constexpr int kIdBits = 7;
inline constexpr int kBodyBits = 10;
/// No score, and nothing in World::mode_state, is further from 0. So the rules need not fear overflow.
inline constexpr std::int32_t kLargestModeNumber = 1 << 20;

inline constexpr std::tuple kWorld{
    Field{&World::step, {Coding::natural}},
    Field{&World::clock, {.coding = Coding::natural, .part = Part::in_level}},
    Field{&World::paused, {.part = Part::in_level}},
    Field{&World::cleared, {.part = Part::in_level}},
};

inline constexpr std::tuple kPlayer{
    Field{&Player::id, {.coding = Coding::after_previous, .bits = kIdBits, .most = kMaxPlayers, .in_bubble = true}},
    Field{&Player::x, {.coding = Coding::length, .in_bubble = true}},
    Field{&Player::y, {.coding = Coding::length, .in_bubble = true}},
    Field{&Player::vy, {Coding::length}},
    Field{&Player::supported, {}},
    Field{&Player::carrier, {Coding::sparse, kBodyBits}},
    Field{&Player::facing_left, {.in_bubble = true}},
    Field{&Player::held, {.bits = kKeyCount}},
    Field{&Player::leap, {.bits = 2, .most = 2}},
    Field{&Player::coyote, {Coding::sparse, 4}},
    Field{&Player::jump_buffer, {Coding::sparse, 4}},
    Field{&Player::presence, {Coding::sparse, 2, Part::in_level, 3, true}},
    Field{&Player::return_in, {Coding::sparse, 7, Part::in_level}},
    Field{&Player::climbing, {.part = Part::in_level}},
    Field{&Player::tether, {Coding::sparse, kIdBits, Part::in_level, kMaxPlayers}},
    Field{&Player::checkpoint,
          {.coding = Coding::like_previous, .bits = kBodyBits, .part = Part::in_level, .in_bubble = true}},
    Field{&Player::safe_for, {Coding::sparse, 8, Part::in_dash}},
    Field{&Player::vx, {.coding = Coding::sparse_length, .part = Part::with_mode_state}},
    Field{&Player::stunned, {Coding::sparse, 7, Part::with_mode_state}},
    Field{&Player::cooldown, {Coding::sparse, 8, Part::with_mode_state}},
    Field{&Player::team,
          {.coding = Coding::like_previous, .bits = 2, .part = Part::with_mode_state, .in_bubble = true}},
    Field{&Player::hearts, {Coding::like_previous, 2, Part::with_mode_state}},
    Field{&Player::ready, {Coding::like_previous, 1, Part::with_mode_state}},
    Field{&Player::score, {.coding = Coding::natural, .part = Part::with_mode_state, .most = kLargestModeNumber}},
    Field{&Player::mode_value, {Coding::sparse, 12, Part::with_mode_state}},
};

/// Only players who have any effect have these.
inline constexpr std::tuple kEffects{
    Field{&Effects::size, {.coding = Coding::sparse, .bits = 2, .most = 2}},
    Field{&Effects::flipped, {}},
    Field{&Effects::stone, {Coding::sparse, 2}},
    Field{&Effects::glide, {Coding::sparse_length}},
    Field{&Effects::thrown, {}},
    Field{&Effects::fright, {Coding::sparse, 8}},
    Field{&Effects::effort, {Coding::sparse, 7}},
    Field{&Effects::lender, {.coding = Coding::sparse, .bits = kIdBits, .most = kMaxPlayers}},
    Field{&Effects::borrowed, {Coding::sparse, kKeyCount}},
    Field{&Effects::lost, {Coding::sparse, kKeyCount}},
    Field{&Effects::swapped, {Coding::sparse, kKeyCount}},
};

inline constexpr std::tuple kProp{
    Field{&PropState::x, {Coding::sparse_length}},         Field{&PropState::y, {Coding::sparse_length}},
    Field{&PropState::vy, {Coding::sparse_length}},        Field{&PropState::carrier, {Coding::sparse, kBodyBits}},
    Field{&PropState::progress, {Coding::sparse_length}},  Field{&PropState::countdown, {Coding::sparse, 20}},
    Field{&PropState::count, {Coding::sparse, kBodyBits}}, Field{&PropState::on, {}},
};

inline constexpr std::tuple kDash{
    Field{&Dash::seed, {.bits = 32}},      Field{&Dash::distance, {Coding::natural}},
    Field{&Dash::beat, {Coding::natural}}, Field{&Dash::beat_start, {Coding::relative}, &Dash::distance},
    Field{&Dash::eaten, {Coding::halves}}, Field{&Dash::returns, {Coding::sparse, 2}},
};

inline constexpr std::tuple kTally{
    Field{&Tally::score, {Coding::score}},
    Field{&Tally::steps, {Coding::naturals}},
    Field{&Tally::taken, {Coding::naturals}},
};

/// A field as a type, so that code for it is chosen at compile time.
template <const auto& kList, std::size_t kIndex>
struct Listed {
    static constexpr const auto& kField = std::get<kIndex>(kList);
};

/// Calls `visit` with each Listed field whose format `is_wanted`.
template <const auto& kList, typename Test, typename Visit>
void each(Test is_wanted, Visit visit) {
    [&]<std::size_t... kIndex>(std::index_sequence<kIndex...> /*indexes*/) {
        ((is_wanted(std::get<kIndex>(kList).format) ? visit(Listed<kList, kIndex>{}) : void()), ...);
    }(std::make_index_sequence<std::tuple_size_v<std::remove_cvref_t<decltype(kList)>>>());
}

constexpr auto of(Part part) {
    return [part](const Format& format) { return format.part == part; };
}

}  // namespace piggyback::sim::fields
