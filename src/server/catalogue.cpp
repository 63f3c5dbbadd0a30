#include "catalogue.hpp"

#include <algorithm>

#include "piggyback/content/detail/level_list.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "piggyback/content/detail/older_format.hpp"
#include "piggyback/content/detail/playlist.hpp"
#include "piggyback/content/tables.hpp"

namespace piggyback::server {

Catalogue::Catalogue(const Config& config) : source_(config.campaign), repeats_list_(config.host_key == 0) {
    loaded_[""] = std::make_shared<content::Level>(content::playground_level(config.playground));
    if (config.dash) loaded_[content::kDashId] = config.dash;
    set_list(config.list);
}

void Catalogue::set_list(const std::vector<content::SharedLevel>& levels) {
    const auto is_listed = [](const auto& entry) { return content::listed_index(entry.first).has_value(); };
    std::erase_if(loaded_, is_listed);
    std::erase_if(needs_, is_listed);
    for (std::size_t index = 0; index < levels.size(); ++index) loaded_[content::listed_id(index)] = levels[index];
}

bool Catalogue::has(const std::string& id) const {
    return loaded_.contains(id) || std::ranges::count(source_.ids, content::raced_id(id).value_or(id)) > 0 ||
           std::ranges::count(source_.others, id) > 0 || source_.pools.contains(id) || !pool_of(id).empty() ||
           cup(id) != nullptr || (id == content::kMixId && !source_.ids.empty());
}

content::SharedLevel Catalogue::open(const std::string& id) const {
    if (!has(id)) throw content::BadMap("there is no level or mode \"" + id + "\"");
    const auto found = loaded_.find(id);
    return found != loaded_.end() ? found->second : source_.open(id);
}

std::optional<std::string> Catalogue::after(const std::string& id) const {
    if (const std::optional<std::string> raced = content::raced_id(id)) {
        const std::optional<std::string> next = after(*raced);
        return next && has(content::race_id(*next)) && sim::find_mode(*next) == nullptr ? content::race_id(*next)
                                                                                        : next;
    }
    if (const std::optional<std::size_t> index = content::listed_index(id)) {
        // A new host has only the level that was being played, so the list ends with that.
        if (has(content::listed_id(*index + 1))) return content::listed_id(*index + 1);
        return repeats_list_ && has(content::listed_id(0)) ? content::listed_id(0) : "";
    }
    const std::string pool = pool_of(id);
    const auto current = std::ranges::find(source_.ids, pool.empty() ? id : pool);
    if (current == source_.ids.end() && !pool.empty()) {
        const std::vector<std::string>& ids = source_.pools.at(pool);
        return ids[(std::ranges::find(ids, id) - ids.begin() + 1) % ids.size()];
    }
    if (current == source_.ids.end()) return std::nullopt;
    return current + 1 != source_.ids.end() ? *(current + 1) : wire_id(source_.then);
}

const content::CupPlan* Catalogue::cup(const std::string& id) const {
    const auto found = std::ranges::find(source_.cups, id, &content::CupPlan::id);
    return found != source_.cups.end() ? &*found : nullptr;
}

std::string Catalogue::pick(const std::string& id, const std::function<std::uint64_t()>& dice) const {
    const auto pool = source_.pools.find(id);
    return pool != source_.pools.end() && !pool->second.empty() ? pool->second[dice() % pool->second.size()] : id;
}

std::string Catalogue::pool_of(const std::string& id) const {
    for (const auto& [pool, ids] : source_.pools) {
        if (std::ranges::count(ids, id) > 0) return pool;
    }
    return "";
}

bool Catalogue::ends_world(const std::string& id) const {
    return std::ranges::count(source_.last_ids, id) > 0;
}

std::vector<std::vector<std::string>> Catalogue::mix_after(const std::string& id) const {
    std::vector<std::string> maps = source_.ids;
    std::erase_if(maps, [](const std::string& each) { return sim::find_mode(each) != nullptr; });
    if (std::ranges::count(maps, id) == 0) return {source_.short_ids, maps};
    std::vector<std::string> games;
    for (const auto& [game, arenas] : source_.pools) {
        if (!arenas.empty()) games.push_back(game);
    }
    // Dash is the only contest that a 1.0.0 game knows.
    std::vector<std::string> dash;
    if (has(content::kDashId)) dash.emplace_back(content::kDashId);
    return {games, dash, source_.short_ids, maps};
}

Catalogue::Needs Catalogue::needs_of(const std::string& id) const {
    if (id == content::kMixId) return {};
    if (const auto known = needs_.find(id); known != needs_.end()) return known->second;
    try {
        const content::SharedLevel level =
            open(pick(cup(id) != nullptr ? cup(id)->games.front() : id, [] { return 0; }));
        return needs_[id] = {content::oldest_rules_for(*level), &content::mode_of(*level)};
    } catch (const content::BadMap&) {
        return {};
    }
}

std::string Catalogue::first(const Config& config) const {
    if (!config.list.empty()) return content::listed_id(0);
    if (!config.first_id.empty()) return wire_id(config.first_id);
    if (config.mode != Opening::campaign) return config.mode == Opening::dash && config.dash ? content::kDashId : "";
    if (source_.ids.empty()) throw content::BadMap("the campaign's levels are missing");
    return source_.ids.front();
}

std::string wire_id(const std::string& id) {
    return id == content::kPlaygroundId ? "" : id;
}

}  // namespace piggyback::server
