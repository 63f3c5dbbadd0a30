#include "piggyback/content/detail/playlist.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>
#include <tuple>

#include "listing.hpp"
#include "piggyback/content/detail/modes.hpp"

namespace piggyback::content {
namespace {

constexpr const char* kPlaylistFile = "playlist.json";
constexpr int kPlaylistVersion = 1;

/// Two numbers, or two single letters, around a hyphen.
bool is_numbered(const std::string& id) {
    if (id.size() == 3) return id[1] == '-';
    return id.size() <= kLongestId && std::ranges::count(id, '-') == 1 && id.front() != '-' && id.back() != '-' &&
           id.find_first_not_of("0123456789-") == std::string::npos;
}

std::string group_of(const std::string& numbered_id) {
    return numbered_id.substr(0, numbered_id.find('-', 1));
}

/// Shorter numbers are smaller.
auto numeric_order(const std::string& numbered_id) {
    const std::string group = group_of(numbered_id);
    return std::tuple(group.size(), group, numbered_id.size(), numbered_id);
}

/// Nothing for a level that is missing, which must not keep the others from being played.
std::optional<std::string> read_id(const Json& value, const Node& where, const std::set<std::string>& maps,
                                   Playlist& playlist) {
    if (!value.is_string()) where.fail("a level must be given by its id, in quotes");
    const auto& id = value.get_ref<const std::string&>();
    if (id.size() > kLongestId) where.fail(fmt::format("the id \"{:.80}\" is longer than {} bytes", id, kLongestId));
    if (maps.contains(id) || std::ranges::count(mode_ids(), id) > 0) return id;
    playlist.warnings.push_back(
        where.describe(fmt::format("there is no map \"{}.tmx\" beside it, and no such mode", id)));
    return std::nullopt;
}

Playlist read_playlist(const Json& json, const std::set<std::string>& maps) {
    const Node root(json, kPlaylistFile);
    require_version(root, json, kPlaylistVersion);
    if (!root.has("groups") || !root.find("groups")->is_array()) root.fail("it has no list of \"groups\"");
    Playlist playlist{.then = kPlaygroundId};
    if (const Json* then = root.find("then"))
        playlist.then = read_id(*then, root.named("then"), maps, playlist).value_or(kPlaygroundId);
    std::set<std::string> seen;
    for (const Node& entry : root.list("groups")) {
        const Node node = entry.named(fmt::format("group {}", playlist.groups.size() + 1));
        Playlist::Group& group = playlist.groups.emplace_back(Playlist::Group{node.text("id")});
        const Json* levels = node.find("levels");
        if (group.id.empty()) node.fail("it has no \"id\"");
        if (levels == nullptr || !levels->is_array() || levels->empty()) node.fail("it has no list of \"levels\"");
        for (const Json& level : *levels) {
            const std::optional<std::string> id = read_id(level, node, maps, playlist);
            if (!id) continue;
            if (id == kPlaygroundId) node.fail("the playground never ends, so it can only be \"then\"");
            if (!seen.insert(*id).second) node.fail(fmt::format("\"{}\" is listed twice", *id));
            group.levels.push_back(*id);
        }
    }
    std::erase_if(playlist.groups, [](const Playlist::Group& group) { return group.levels.empty(); });
    if (!seen.contains(playlist.then) && sim::find_mode(playlist.then) == nullptr) {
        root.named("then").fail(fmt::format("\"{}\" is in no group", playlist.then));
    }
    if (const Json* list = root.find("short")) {
        const Node node = root.named("short");
        if (!list->is_array()) node.fail("it must be a list of levels");
        for (const Json& level : *list) {
            const std::optional<std::string> id = read_id(level, node, maps, playlist);
            if (!id) continue;
            if (!seen.contains(*id) || !maps.contains(*id)) node.fail(fmt::format("\"{}\" is no map of a group", *id));
            playlist.short_ids.push_back(*id);
        }
    }
    return playlist;
}

}  // namespace

std::vector<std::string> Playlist::ids() const {
    std::vector<std::string> all;
    for (const Group& group : groups) all.insert(all.end(), group.levels.begin(), group.levels.end());
    return all;
}

std::vector<std::string> Playlist::map_ids() const {
    std::vector<std::string> maps = ids();
    std::erase_if(maps, [](const std::string& id) { return sim::find_mode(id) != nullptr; });
    return maps;
}

Playlist load_playlist(const std::string& folder) {
    std::set<std::string> maps = maps_in(folder);
    const std::string path = folder + "/" + kPlaylistFile;
    std::error_code none_there;
    Playlist playlist = std::filesystem::exists(path, none_there)
                            ? read_playlist(read_json_file(folder, kPlaylistFile), maps)
                            : Playlist{.then = kPlaygroundId};
    for (const std::string& id : playlist.ids()) maps.erase(id);
    std::vector<std::string> unlisted;
    std::ranges::copy_if(maps, std::back_inserter(unlisted), is_numbered);
    std::ranges::sort(unlisted, {}, numeric_order);
    for (const std::string& id : unlisted) {
        auto group = std::ranges::find(playlist.groups, group_of(id), &Playlist::Group::id);
        if (group == playlist.groups.end()) group = playlist.groups.insert(group, {group_of(id)});
        group->levels.push_back(id);
    }
    return playlist;
}

std::vector<std::string> campaign_ids(const std::string& folder) {
    return load_playlist(folder).ids();
}

std::string campaign_path(const std::string& folder, const std::string& id) {
    return folder + "/" + id + ".tmx";
}

}  // namespace piggyback::content
