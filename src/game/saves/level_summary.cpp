#include "saves/level_summary.hpp"

#include "piggyback/content/detail/older_format.hpp"
#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/wire/text.hpp"
#include "saves/progress.hpp"
#include "text/visible_text.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kLongestHeading = 60;

}  // namespace

LevelSummary summarise(const std::function<content::Level()>& open) {
    constexpr std::size_t kLongestCause = 300;
    try {
        const auto level = std::make_shared<const content::Level>(open());
        return {level, "", own_records_id(*level), content::proven_sizes(*level), content::oldest_rules_for(*level)};
    } catch (const content::BadMap& error) {
        return {.error = wire::printable(error.what(), kLongestCause)};
    }
}

std::string title_to_show(const content::Level& level, const std::string& language) {
    return visible_or(wire::printable(level.title(language), kLongestHeading), "?");
}

std::string author_to_show(const content::Level& level) {
    const auto found = level.map.properties.find("author");
    return found != level.map.properties.end() ? visible_text(wire::printable(found->second, kLongestHeading)) : "";
}

}  // namespace piggyback::game
