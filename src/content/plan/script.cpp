#include "plan/script.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "limits.hpp"
#include "piggyback/content/map.hpp"

namespace piggyback::content {
namespace {

struct VerbForm {
    std::string_view word;
    Action::Verb verb;
    std::size_t arguments;
};

struct OrderForm {
    std::string_view words;
    Statement::Order order;
};

constexpr std::array<VerbForm, 11> kVerbs{{{"walk", Action::Verb::walk, 1},
                                           {"go", Action::Verb::go, 1},
                                           {"pass", Action::Verb::pass, 1},
                                           {"jump", Action::Verb::jump, 1},
                                           {"mount", Action::Verb::mount, 1},
                                           {"tower", Action::Verb::tower, 0},
                                           {"move", Action::Verb::move, 2},
                                           {"hold", Action::Verb::hold, 0},
                                           {"wait", Action::Verb::wait, 1},
                                           {"pause", Action::Verb::pause, 1},
                                           {"enter", Action::Verb::enter, 0}}};
constexpr std::array<OrderForm, 5> kOrders{{{"from right", Statement::Order::right},
                                            {"from left", Statement::Order::left},
                                            {"from top", Statement::Order::top},
                                            {"from bottom", Statement::Order::bottom},
                                            {"by seat", Statement::Order::seat}}};
/// An entry's index is its bit in sim::Keys.
constexpr std::array<std::string_view, sim::kKeyCount> kKeys{"left", "right", "jump", "up", "down"};

/// Takes what follows `separator` off the end of `text`.
std::optional<std::string> cut(std::string& text, std::string_view separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string::npos) return std::nullopt;
    const std::string rest = folded(text.substr(at + separator.size()));
    text = folded(text.substr(0, at));
    return rest;
}

/// Separators inside brackets do not count.
std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> pieces(1);
    int depth = 0;
    for (const char letter : text) {
        depth += (letter == '(' ? 1 : 0) - (letter == ')' ? 1 : 0);
        if (letter == separator && depth == 0) {
            pieces.emplace_back();
        } else {
            pieces.back().push_back(letter);
        }
    }
    std::ranges::transform(pieces, pieces.begin(), folded);
    std::erase(pieces, "");
    return pieces;
}

sim::Keys read_keys(const std::string& text) {
    sim::Keys keys = 0;
    for (const std::string& word : split(text, ' ')) {
        const auto bit = std::ranges::find(kKeys, word) - kKeys.begin();
        if (bit == sim::kKeyCount) throw BadMap(fmt::format("\"{:.80}\" is no key", word));
        keys = static_cast<sim::Keys>(keys | 1 << bit);
    }
    return keys;
}

Action read_action(std::string text) {
    Action action;
    if (const auto until = cut(text, " until ")) {
        action.until.emplace(*until);
        action.awaits_prop = until->find(".on") != std::string::npos || until->find(".holder") != std::string::npos;
    }
    if (const auto test = cut(text, " while ")) action.only_while.emplace(*test);
    const std::string rest = cut(text, " ").value_or("");
    const auto* form = std::ranges::find(kVerbs, text, &VerbForm::word);
    if (form == kVerbs.end()) throw BadMap(fmt::format("\"{:.80}\" is no action", text));
    action.verb = form->verb;
    if (action.verb == Action::Verb::hold) {
        if (!action.until) throw BadMap("\"hold\" needs an \"until\"");
        action.keys = read_keys(rest);
        return action;
    }
    for (const std::string& argument : split(rest, ',')) action.arguments.emplace_back(argument);
    if (action.arguments.size() != form->arguments)
        throw BadMap(fmt::format("\"{}\" takes {} values", text, form->arguments));
    return action;
}

Part read_part(std::string who) {
    const std::optional<std::string> actions = cut(who, ":");
    if (!actions) throw BadMap("it should be like \"1..n: go 10\"");
    if (who == "all" || who == "others") who = "1..n";
    const std::optional<std::string> last = cut(who, "..");
    Part part{Formula(who), Formula(last.value_or(who))};
    for (const std::string& action : split(*actions, ';')) part.actions.push_back(read_action(action));
    return part;
}

Statement read_statement(const std::string& line) {
    std::string word = line;
    std::string rest = cut(word, " ").value_or("");
    if (word == "end") return {.kind = Statement::Kind::end};
    if (line == "leg") return {.kind = Statement::Kind::leg};
    if (word == "if") return {.kind = Statement::Kind::condition, .values = {Formula(rest)}};
    if (word == "number") {
        const auto* form = std::ranges::find(kOrders, rest, &OrderForm::words);
        if (form == kOrders.end()) throw BadMap("players are numbered from left, right, top or bottom, or by seat");
        return {.kind = Statement::Kind::number, .order = form->order};
    }
    if (word != "let" && word != "for") {
        Statement statement;
        for (const std::string& part : split(line, '|')) statement.parts.push_back(read_part(part));
        return statement;
    }
    std::string value = cut(rest, "=").value_or("");
    if (word == "let") return {.kind = Statement::Kind::let, .name = rest, .values = {Formula(value)}};
    const std::string last = cut(value, "..").value_or("");
    return {.kind = Statement::Kind::loop, .name = rest, .values = {Formula(value), Formula(last)}};
}

}  // namespace

std::string at_line(int line, const std::string& cause) {
    return fmt::format("line {} of its plan: {}", line, cause);
}

std::string plan_without_legs(const std::string& text) {
    std::string plan = text.empty() ? "" : "let alone = 0\nlet for_truffle = 0\n";
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
        plan += (folded(line.substr(0, line.find('#'))) == "leg" ? "number from right" : line) + "\n";
    return plan;
}

std::vector<Statement> read_script(const std::string& text) {
    if (text.size() > kLongestPlan) throw BadMap(fmt::format("its plan is over {} KiB", kLongestPlan >> 10));
    std::vector<Statement> script;
    std::vector<std::size_t> open;
    std::istringstream lines(text);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        line = folded(line.substr(0, line.find('#')));
        if (line.empty()) continue;
        try {
            script.push_back(read_statement(line));
        } catch (const BadMap& error) {
            throw BadMap(at_line(number, error.what()));
        }
        Statement& statement = script.back();
        statement.line = number;
        if (statement.kind == Statement::Kind::loop || statement.kind == Statement::Kind::condition)
            open.push_back(script.size() - 1);
        if (statement.kind == Statement::Kind::leg && !open.empty())
            throw BadMap(at_line(number, "a leg cannot begin inside \"for\" or \"if\""));
        if (statement.kind != Statement::Kind::end) continue;
        if (open.empty()) throw BadMap(at_line(number, "there is nothing to end"));
        statement.matching = open.back();
        script[open.back()].matching = script.size() - 1;
        open.pop_back();
    }
    if (!open.empty()) throw BadMap(at_line(script[open.back()].line, "it has no \"end\""));
    return script;
}

}  // namespace piggyback::content
