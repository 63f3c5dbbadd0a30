#include "piggyback/content/detail/heading.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

#include "document.hpp"
#include "formula.hpp"
#include "limits.hpp"
#include "solids.hpp"

namespace piggyback::content {

Heading::Heading(const Properties& properties) : properties_(merged({}, properties)) {}

std::string Heading::title(const std::string& language) const {
    for (const std::string& name : {"title_" + language, std::string("title")}) {
        const auto found = properties_.find(name);
        if (found != properties_.end() && !found->second.empty()) return found->second;
    }
    return "";
}

std::optional<sim::Step> Heading::par() const {
    constexpr double kLongestPar = 24 * 3600;
    const auto found = properties_.find("par");
    if (found == properties_.end()) return std::nullopt;
    try {
        const double seconds = Formula(folded(found->second)).value([](auto&&...) { return std::nullopt; });
        if (seconds > 0 && seconds <= kLongestPar) return std::llround(seconds * sim::kStepsInSecond);
    } catch (const BadMap&) {
        // In a map for 1.0.0 the property was the maker's own, and may say anything.
    }
    return std::nullopt;
}

Heading read_heading(const std::string& path) {
    const Json json = parse_document(read_from_disk(path, kMostBytes));
    return Heading(Node(json, path).properties());
}

}  // namespace piggyback::content
