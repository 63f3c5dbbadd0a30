#include "saves/level_catalog.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace piggyback::game {

LevelCatalog::LevelCatalog(const std::filesystem::path& assets, store::BufferedRecords& best_times)
    : records(best_times), folder_((assets / "levels").string()) {
    try {
        playlist_ = content::load_playlist(folder_);
    } catch (const content::BadMap& error) {
        spdlog::warn("{}", error.what());
    }
    ids_ = playlist_.map_ids();
}

std::string LevelCatalog::first_uncleared() const {
    const std::set<std::string> cleared = records.cleared();
    const auto next = std::ranges::find_if(ids_, [&](const std::string& id) { return !cleared.contains(id); });
    return next != ids_.end() ? *next : ids_.empty() ? "" : ids_.front();
}

bool LevelCatalog::has(const std::string& id) const {
    return std::ranges::count(ids_, id) > 0;
}

const content::SharedLevel& LevelCatalog::level(const std::string& id) {
    const auto [entry, is_new] = levels_.try_emplace(id);
    if (!is_new || !has(id)) return entry->second;
    try {
        entry->second = std::make_shared<content::Level>(content::load_level(content::campaign_path(folder_, id)));
    } catch (const content::BadMap& error) {
        spdlog::warn("{}", error.what());
    }
    return entry->second;
}

}  // namespace piggyback::game
