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

std::string LevelCatalog::first_uncleared(const std::function<bool(const std::string&)>& can_play) const {
    const std::set<std::string> cleared = records.cleared();
    for (const bool is_cleared : {false, true}) {
        for (const std::string& id : ids_) {
            if (cleared.contains(id) == is_cleared && (!can_play || can_play(id))) return id;
        }
    }
    return "";
}

const LevelCatalog::Group* LevelCatalog::group_of(const std::string& id) const {
    const auto has_it = [&](const Group& group) { return std::ranges::count(group.levels, id) > 0; };
    const auto found = std::ranges::find_if(groups(), has_it);
    return found != groups().end() ? &*found : nullptr;
}

bool LevelCatalog::has(const std::string& id) const {
    return std::ranges::count(ids_, id) > 0;
}

bool LevelCatalog::has_progress() const {
    return std::ranges::any_of(records.cleared(), [this](const std::string& id) { return has(id); });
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

const content::Heading& LevelCatalog::heading(const std::string& id) {
    const auto [entry, is_new] = headings_.try_emplace(id);
    if (!is_new || !has(id)) return entry->second;
    try {
        entry->second = content::read_heading(content::campaign_path(folder_, id));
    } catch (const content::BadMap& error) {
        spdlog::warn("{}.tmx: {}", id, error.what());
    }
    return entry->second;
}

std::string LevelCatalog::world_name(const Strings& strings, const Group& group) const {
    if (strings.has("world." + group.id)) return strings("world." + group.id);
    if (group.id.find_first_not_of("0123456789") != std::string::npos) return group.id;
    return strings("levels.world", std::ranges::find(groups(), group) - groups().begin() + 1);
}

std::string LevelCatalog::place_name(const Strings& strings, const std::string& id) const {
    const Group* group = group_of(id);
    if (group == nullptr) return "";
    const std::string world = world_name(strings, *group);
    const bool ends_in_digit = world.back() >= '0' && world.back() <= '9';
    return fmt::format("{}{}{}", world, ends_in_digit ? '.' : ' ',
                       std::ranges::find(group->levels, id) - group->levels.begin() + 1);
}

std::string LevelCatalog::full_name(const Strings& strings, const std::string& id, const std::string& title) const {
    const std::string place = place_name(strings, id);
    return place.empty() || title.empty() ? place + title : fmt::format("{}: {}", place, title);
}

std::string LevelCatalog::full_name(const Strings& strings, const std::string& id) {
    return full_name(strings, id, heading(id).title(strings.language()));
}

}  // namespace piggyback::game
