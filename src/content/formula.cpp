#include "formula.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>

#include "limits.hpp"
#include "piggyback/content/map.hpp"

namespace piggyback::content {
namespace {

/// From the loosest to the tightest. A longer sign comes before one that begins it.
constexpr std::array<std::array<std::string_view, 7>, 5> kOperators{
    {{"or"}, {"and"}, {"<=", ">=", "!=", "==", "<", ">", "="}, {"+", "-"}, {"*", "/", "%"}}};
constexpr std::size_t kComparisons = 2;

bool is_in_name(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return std::isalnum(byte) != 0 || letter == '_' || letter == '.' || byte > 127;
}

std::optional<double> of_two(std::string_view name, double a, double b) {
    if (name == "+") return a + b;
    if (name == "-") return a - b;
    if (name == "*") return a * b;
    if (name == "/") return a / b;
    if (name == "%") return std::fmod(a, b);
    if (name == "<") return a < b;
    if (name == ">") return a > b;
    if (name == "<=") return a <= b;
    if (name == ">=") return a >= b;
    if (name == "=" || name == "==") return a == b;
    if (name == "!=") return a != b;
    if (name == "min") return std::min(a, b);
    if (name == "max") return std::max(a, b);
    return std::nullopt;
}

std::optional<double> built_in(std::string_view name, std::span<const double> given) {
    if (given.size() == 2) return of_two(name, given[0], given[1]);
    if (given.empty() && (name == "true" || name == "false")) return name == "true";
    if (given.size() != 1) return std::nullopt;
    if (name == "-") return -given[0];
    if (name == "not") return given[0] == 0;
    if (name == "abs") return std::abs(given[0]);
    if (name == "ceil") return std::ceil(given[0]);
    if (name == "floor") return std::floor(given[0]);
    return std::nullopt;
}

}  // namespace

class Formula::Parser {
public:
    Parser(std::string_view text, std::vector<Term>& terms) : rest_(text), terms_(terms) {}

    void read_all() {
        read_level(0);
        if (!rest_.empty()) fail();
    }

private:
    [[noreturn]] void fail() const {
        throw BadMap(rest_.empty() ? "it ends too soon" : fmt::format("it makes no sense from \"{}\"", rest_));
    }

    std::size_t last() const { return terms_.size() - 1; }

    bool take(std::string_view token) {
        while (rest_.starts_with(' ')) rest_.remove_prefix(1);
        if (token.empty() || !rest_.starts_with(token)) return false;
        if (is_in_name(token.back()) && rest_.size() > token.size() && is_in_name(rest_[token.size()])) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    void read_level(std::size_t level) {
        if (level == kOperators.size()) return read_operand();
        read_level(level + 1);
        while (true) {
            const auto& signs = kOperators.at(level);
            const auto* sign = std::ranges::find_if(signs, [this](std::string_view each) { return take(each); });
            if (sign == signs.end()) return;
            const std::size_t left = last();
            read_level(level + 1);
            terms_.push_back({std::string(*sign), {left, last()}});
        }
    }

    void read_operand() {
        if (take("not")) {
            read_level(kComparisons);
            terms_.push_back({"not", {last()}});
        } else if (take("-")) {
            read_operand();
            terms_.push_back({"-", {last()}});
        } else if (take("(")) {
            read_level(0);
            if (!take(")")) fail();
        } else if (!rest_.empty() && (std::isdigit(static_cast<unsigned char>(rest_[0])) != 0 || rest_[0] == '.')) {
            const auto [end, error] =
                std::from_chars(rest_.data(), rest_.data() + rest_.size(), terms_.emplace_back().number);
            if (error != std::errc{}) fail();
            rest_.remove_prefix(end - rest_.data());
        } else {
            read_name();
        }
    }

    void read_name() {
        Term term{{rest_.begin(), std::ranges::find_if_not(rest_, is_in_name)}};
        if (term.name.empty()) fail();
        rest_.remove_prefix(term.name.size());
        if (take("(")) {
            do {
                read_level(0);
                term.arguments.push_back(last());
            } while (take(","));
            if (!take(")")) fail();
        }
        terms_.push_back(std::move(term));
    }

    std::string_view rest_;
    std::vector<Term>& terms_;
};

Formula::Formula(std::string_view text) {
    if (text.size() > kLongestFormula) throw BadMap(fmt::format("it is over {} characters long", kLongestFormula));
    Parser(folded(text), terms_).read_all();
}

double Formula::value(const Names& names) const {
    const double result = value_at(terms_.size() - 1, names);
    if (!(std::abs(result) <= kFurthest)) throw BadMap("it comes to no number, or to a huge one");
    return result;
}

double Formula::value_at(std::size_t index, const Names& names) const {
    const Term& term = terms_[index];
    const auto argument = [&](std::size_t which) { return value_at(term.arguments[which], names); };
    // `or` and `and` short-circuit, so "i == 1 or x(i - 1) > x" is safe.
    if (term.name == "or" && term.arguments.size() == 2) return argument(0) != 0 || argument(1) != 0 ? 1 : 0;
    if (term.name == "and" && term.arguments.size() == 2) return argument(0) != 0 && argument(1) != 0 ? 1 : 0;
    if (term.name == "if" && term.arguments.size() == 3) return argument(argument(0) != 0 ? 1 : 2);
    std::vector<double> given(term.arguments.size());
    for (std::size_t which = 0; which < given.size(); ++which) given[which] = argument(which);
    std::optional<double> result = term.name.empty() ? term.number : built_in(term.name, given);
    if (!result) result = names(term.name, given);
    if (!result) throw BadMap(fmt::format("\"{}\" means nothing there", term.name));
    return *result;
}

std::string folded(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        result += std::isspace(byte) != 0 ? ' ' : static_cast<char>(std::tolower(byte));
    }
    result.erase(result.find_last_not_of(' ') + 1);
    return result.erase(0, result.find_first_not_of(' '));
}

}  // namespace piggyback::content
