#include "text/problem_text.hpp"

#include <algorithm>
#include <charconv>

#include "piggyback/wire/text.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kLongestProblem = 200;

}  // namespace

DraftProblem read_problem(std::string_view text, std::string_view file) {
    constexpr std::string_view kObject = "object ";
    if (text.starts_with(file)) text.remove_prefix(std::min(text.size(), file.size() + 2));
    DraftProblem problem;
    if (text.starts_with(kObject) && text.find(": ") != text.npos) {
        std::from_chars(text.data() + kObject.size(), text.data() + text.size(), problem.id);
        text.remove_prefix(text.find("): ") != text.npos ? text.find("): ") + 3 : text.find(": ") + 2);
    }
    problem.cause = text;
    return problem;
}

std::string problem_text(const Strings& strings, const DraftProblem& problem) {
    constexpr std::string_view kLacksProp = "its game needs a ";
    // The key is the words before any detail.
    std::string words = problem.cause.substr(0, problem.cause.find_first_of(":,\"0123456789"));
    if (words.ends_with(' ')) words.pop_back();
    if (words.starts_with(kLacksProp))
        return strings("problem.its_game_needs_a", prop_name(strings, words.substr(kLacksProp.size())));
    std::string key = "problem." + words;
    std::ranges::replace(key, ' ', '_');
    return strings.has(key) ? strings(key) : wire::printable(problem.cause, kLongestProblem);
}

std::string prop_name(const Strings& strings, const std::string& kind) {
    return strings.has("prop." + kind) ? strings("prop." + kind) : kind;
}

std::string problem_line(const Strings& strings, const content::Level& level, const std::string& text, bool for_tiled) {
    if (for_tiled) return wire::printable(text, kLongestProblem);
    const DraftProblem problem = read_problem(text, level.bundle.map);
    const std::string label = fmt::format("object {} (", problem.id);
    const std::size_t at = text.find(label);
    if (at == std::string::npos) return problem_text(strings, problem);
    const std::string rest = text.substr(at + label.size());
    const std::string kind = wire::printable(rest.substr(0, rest.find_first_of(" )")), kLongestProblem);
    return prop_name(strings, kind) + ": " + problem_text(strings, problem);
}

}  // namespace piggyback::game
