// A plan, as read from its text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "../formula.hpp"
#include "piggyback/sim/keys.hpp"

namespace piggyback::content {

struct Action {
    enum class Verb : std::uint8_t { walk, go, pass, jump, mount, tower, move, hold, wait, pause, enter };

    Verb verb = Verb::wait;
    std::vector<Formula> arguments;
    /// The keys that `hold` presses.
    sim::Keys keys = 0;
    std::optional<Formula> only_while;
    std::optional<Formula> until;
    /// Its `until` asks whether something is on or held, which must not be left to a guess.
    bool awaits_prop = false;
};

/// What the players with numbers from `first` to `last` do, unless an earlier part of the line has named them.
struct Part {
    Formula first;
    Formula last;
    std::vector<Action> actions;
};

struct Statement {
    enum class Kind : std::uint8_t { act, number, let, loop, condition, end, leg };
    enum class Order : std::uint8_t { right, left, top, bottom, seat };

    Kind kind = Kind::act;
    int line = 0;
    std::vector<Part> parts;
    Order order = Order::right;
    /// The variable that `let` or `for` sets.
    std::string name;
    /// The value of `let`, the test of `if`, or the first and last of `for`.
    std::vector<Formula> values;
    /// The index of the `end` of a `for` or `if`, and the reverse.
    std::size_t matching = 0;
};

/// Throws BadMap, naming the line.
std::vector<Statement> read_script(const std::string& text);
/// The same plan, in the words that 1.0.0 knew.
std::string plan_without_legs(const std::string& text);
std::string at_line(int line, const std::string& cause);

}  // namespace piggyback::content
