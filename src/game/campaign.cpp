#include "campaign.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace piggyback::game {

Campaign::Campaign(const std::filesystem::path& assets, const std::filesystem::path& data_folder)
    : records(data_folder), folder_((assets / "levels").string()), ids_(content::campaign_ids(folder_)) {}

bool Campaign::has(const std::string& id) const {
    return std::ranges::count(ids_, id) > 0;
}

const content::SharedLevel& Campaign::level(const std::string& id) {
    const auto [entry, is_new] = levels_.try_emplace(id);
    if (!is_new || !has(id)) return entry->second;
    try {
        entry->second = std::make_shared<content::Level>(content::load_level(content::campaign_path(folder_, id)));
    } catch (const content::BadMap& error) {
        spdlog::warn("{}", error.what());
    }
    return entry->second;
}

std::string clock_text(sim::Step steps, bool tenths) {
    const auto time = steps * sim::kStepTime / std::chrono::milliseconds(100);
    const std::string text = fmt::format("{}:{:02}", time / 600, time / 10 % 60);
    return tenths ? fmt::format("{}.{}", text, time % 10) : text;
}

}  // namespace piggyback::game
