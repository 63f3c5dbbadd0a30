#include "saves/level_catalog.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace piggyback::game {

LevelCatalog::LevelCatalog(const std::filesystem::path& assets, const std::filesystem::path& data_folder)
    : records(data_folder), folder_((assets / "levels").string()), ids_(content::campaign_ids(folder_)) {}

std::vector<LevelCatalog::Group> LevelCatalog::groups(const Strings& strings) const {
    std::vector<Group> all;
    for (const std::string& id : ids_) {
        const std::string key = "world." + id.substr(0, id.find('-'));
        const std::string title = strings.has(key) ? strings(key) : "";
        if (all.empty() || all.back().title != title) all.push_back({title});
        all.back().ids.push_back(id);
    }
    return all;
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
