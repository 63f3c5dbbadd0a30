#include "piggyback/content/detail/level_list.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <map>

#include "formula.hpp"
#include "limits.hpp"
#include "listing.hpp"
#include "pack/entry_names.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/playlist.hpp"

namespace piggyback::content {
namespace {

constexpr std::string_view kListedPrefix = "list.";
constexpr int kLevelListVersion = 1;
constexpr const char* kCampaignListFile = "playlist.json";

/// Tilesets and lists end in .json too.
bool is_json_map(const std::filesystem::path& file) {
    try {
        return read_from_disk(file.string(), kMostBytes).find("\"orientation\"") != std::string::npos;
    } catch (const BadMap&) {
        return false;
    }
}

bool is_level_file(const std::filesystem::directory_entry& entry) {
    std::error_code gone;
    if (entry.path().filename().string().starts_with('.') || !entry.is_regular_file(gone)) return false;
    const std::string ending = folded(entry.path().extension().string());
    return ending == ".tmx" || ending == ".tmj" || ending == ".piggy" || (ending == ".json" && is_json_map(entry));
}

/// With its numbers padded, so that "2" comes before "10".
std::string counting_order(const std::string& name) {
    constexpr const char* kDigits = "0123456789";
    std::string order;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t digits = std::min(name.find_first_not_of(kDigits, at), name.size()) - at;
        order += digits > 0 ? fmt::format("{:0>20}", name.substr(at, digits)) : name.substr(at, 1);
        at += std::max<std::size_t>(digits, 1);
    }
    return folded(order) + '\0' + name;
}

std::string folder_of_list(const std::filesystem::path& file) {
    return file.has_parent_path() ? file.parent_path().generic_string() : ".";
}

std::vector<std::string> names_to_play_in(const std::filesystem::path& folder) {
    for (const char* list : {kLevelListFile, kCampaignListFile}) {
        std::error_code none_there;
        if (!std::filesystem::exists(folder / list, none_there)) continue;
        if (std::vector<std::string> names = read_level_list(folder / list); !names.empty()) return names;
    }
    return level_files_in(folder);
}

/// A list that was typed on Windows or a Mac may differ from the name in case, or in how its letters are composed.
std::filesystem::path file_meant_by(const std::filesystem::path& listed) {
    std::error_code none_there;
    if (std::filesystem::exists(listed, none_there)) return listed;
    std::vector<std::string> alike = level_files_in(listed.parent_path());
    std::erase_if(alike,
                  [&](const std::string& name) { return caseless(name) != caseless(listed.filename().string()); });
    return alike.size() == 1 ? listed.parent_path() / alike.front() : listed;
}

}  // namespace

std::string listed_id(std::size_t index) {
    return fmt::format("{}{}", kListedPrefix, index + 1);
}

std::optional<std::size_t> listed_index(const std::string& id) {
    if (!id.starts_with(kListedPrefix)) return std::nullopt;
    std::size_t number = 0;
    std::from_chars(id.data() + kListedPrefix.size(), id.data() + id.size(), number);
    return number > 0 && listed_id(number - 1) == id ? std::optional(number - 1) : std::nullopt;
}

std::vector<std::string> level_files_in(const std::filesystem::path& folder) {
    std::map<std::string, std::string> in_order;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (is_level_file(*entry)) in_order[counting_order(name)] = name;
    }
    std::vector<std::string> names;
    names.reserve(in_order.size());
    for (auto& [order, name] : in_order) names.push_back(std::move(name));
    return names;
}

std::vector<std::string> read_level_list(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    const Json json = read_json_file(folder_of_list(file), name);
    const Node root(json, name);
    require_version(root, json, kLevelListVersion);
    std::vector<std::string> names;
    if (name == kCampaignListFile && root.has("groups")) {
        for (const std::string& id : load_playlist(folder_of_list(file)).map_ids()) names.push_back(id + ".tmx");
        return names;
    }
    const Json* levels = root.find("levels");
    if (levels == nullptr || !levels->is_array()) root.fail("it has no list of \"levels\"");
    for (const Json& level : *levels) {
        if (!level.is_string()) root.fail("a level must be given by the name of its file, in quotes");
        names.push_back(level.get<std::string>());
        std::ranges::replace(names.back(), '\\', '/');
    }
    return names;
}

std::string write_level_list(const std::vector<std::string>& names) {
    const nlohmann::ordered_json json{{"version", kLevelListVersion}, {"levels", names}};
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

LevelList open_level_list(const std::string& path, const std::string& stock) {
    std::error_code none_there;
    const bool is_folder = std::filesystem::is_directory(path, none_there);
    const std::filesystem::path folder = is_folder ? path : folder_of_list(path);
    const std::vector<std::string> names = is_folder ? names_to_play_in(folder) : read_level_list(path);
    if (names.size() > kMostListed)
        throw BadMap(fmt::format("{}: it has {} levels, and a playlist can have {}", path, names.size(), kMostListed));
    LevelList list;
    for (const std::string& name : names) {
        try {
            const std::string file = file_meant_by(folder / name).generic_string();
            list.levels.push_back(std::make_shared<Level>(open_level_file(file, stock)));
        } catch (const BadMap& error) {
            list.warnings.emplace_back(error.what());
        }
    }
    if (names.empty()) throw BadMap(path + ": it has no levels");
    if (list.levels.empty()) throw BadMap(path + ": none of its levels can be read: " + list.warnings.front());
    return list;
}

}  // namespace piggyback::content
