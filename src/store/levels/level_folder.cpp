#include "piggyback/store/detail/level_folder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "files.hpp"
#include "levels/level_files.hpp"
#include "levels/party_copies.hpp"
#include "levels/same_map.hpp"
#include "piggyback/content/detail/heading.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/level_list.hpp"
#include "piggyback/content/detail/map_properties.hpp"
#include "piggyback/content/detail/plain_tmx.hpp"
#include "piggyback/content/detail/proofs.hpp"

namespace piggyback::store {
namespace {

namespace fs = std::filesystem;

constexpr const char* kDeletedFolder = "deleted";
constexpr const char* kPackEnding = ".piggy";

bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code gone;
    return fs::equivalent(one, other, gone);
}

bool lies_within(const fs::path& file, const fs::path& folder) {
    for (fs::path above = file.parent_path(); above.has_relative_path(); above = above.parent_path()) {
        if (is_same_file(above, folder)) return true;
    }
    return false;
}

/// In MinGW, fs::absolute would take a slash from \\server\share.
fs::path from_root(const fs::path& file) {
    return file.is_absolute() || file.generic_string().starts_with("//") ? file : fs::absolute(file);
}

/// Whether the folder's copy of any of the level's files has been changed.
bool clashes_with(const fs::path& folder, const content::Bundle& files) {
    return std::ranges::any_of(files.files, [&](const auto& file) {
        return file.first != files.map && fs::exists(folder / file.first) &&
               read_level_bytes(folder / file.first) != file.second;
    });
}

bool have_same_other_files(const content::Bundle& one, const content::Bundle& other) {
    const auto other_files = [](const content::Bundle& bundle) {
        content::Bundle safe = content::with_safe_names(bundle);
        safe.files.erase(safe.map);
        return safe.files;
    };
    return other_files(one) == other_files(other);
}

bool has_more_proofs(const content::Level& newer, const content::Level& older) {
    const std::vector<int> more = content::proven_sizes(newer);
    const std::vector<int> fewer = content::proven_sizes(older);
    return more.size() > fewer.size() && std::ranges::includes(more, fewer);
}

/// In every language, as the old title would still show in the others.
std::string retitled(const std::string& map_text, const content::Level& level, const std::string& title) {
    content::Properties changes{{"title", title}};
    for (const auto& [name, value] : level.map.properties) {
        if (name.starts_with("title_")) changes[name] = "";
    }
    return content::with_properties(map_text, changes);
}

/// From now on, no party's edits replace it.
std::string kept_as_it_is(const fs::path& folder, const std::string& id) {
    if (party_copy_state(folder, id) == PartyCopy::yes) note_party_copy(folder, id, PartyCopy::kept);
    return id;
}

fs::path free_name(const fs::path& folder, const std::string& stem, const std::string& ending) {
    fs::path file = folder / (stem + ending);
    for (int number = 2; fs::exists(fs::symlink_status(file)); ++number)
        file = folder / fmt::format("{} ({}){}", stem, number, ending);
    return file;
}

/// The level goes first, so that a kill leaves it whole, and at worst no longer linked.
fs::path move_entry(const fs::path& file, const fs::path& folder) {
    fs::create_directories(folder);
    fs::path moved = free_name(folder, file.stem().string(), file.extension().string());
    fs::rename(file, moved);
    std::error_code no_link;
    fs::rename(link_file(file), link_file(moved), no_link);
    return moved;
}

}  // namespace

LevelFolder::LevelFolder(fs::path data_folder, std::string stock)
    : data_folder_(std::move(data_folder)), folder_(levels_folder(data_folder_)), stock_(std::move(stock)) {}

FileLock LevelFolder::lock() const {
    fs::create_directories(folder_);
    return wait_for_lock(data_folder_, "levels", kShortWait);
}

LevelEntry LevelFolder::entry(const std::string& id) const {
    if (std::optional<LevelEntry> found = find_level(folder_, id)) return std::move(*found);
    throw content::BadMap(id + ": it is no longer there");
}

content::Level LevelFolder::open(const std::string& id) const {
    return content::open_level_file(entry(id).source.generic_string(), stock_);
}

std::string LevelFolder::add_new(const content::Bundle& files) const {
    // A map with no title goes by its file's name, which only a pack keeps.
    const content::Level level = content::complete_level(files, stock_);
    const bool is_lone_map = content::is_plain_tmx(level.bundle) && content::needs_only_stock(level.bundle, stock_) &&
                             !content::Heading(level.map.properties).title("").empty() &&
                             !clashes_with(folder_, level.bundle);
    const fs::path file = free_name(folder_, random_id(), is_lone_map ? ".tmx" : kPackEnding);
    replace_file(file, is_lone_map ? level.bundle.files.at(level.bundle.map) : content::write_pack(level.bundle));
    return file.filename().string();
}

std::string LevelFolder::add(const content::Bundle& files) {
    const content::Level level = content::complete_level(files, stock_);
    const FileLock held = lock();
    for (const LevelEntry& same : entries_with_map(folder_, stock_, level.bundle)) {
        try {
            const content::Level older = open(same.id);
            if (!have_same_other_files(older.bundle, level.bundle)) continue;
            if (same.original.empty() && has_more_proofs(level, older)) {
                replace_file(same.source, bytes_for(same.source, content::with_safe_names(level.bundle)));
            }
            return kept_as_it_is(folder_, same.id);
        } catch (const content::BadMap&) {
            // Its other files are damaged, so it is not the same.
        }
    }
    return add_new(level.bundle);
}

void LevelFolder::write_copy(const std::string& id, const content::Level& original) const {
    const std::string pack = content::write_pack(original.bundle);
    if (!fs::exists(folder_ / id) || read_level_bytes(folder_ / id) != pack) replace_file(folder_ / id, pack);
}

std::string LevelFolder::remember(const fs::path& file) {
    const fs::path original = from_root(file);
    if (is_same_file(original.parent_path(), folder_)) return original.filename().string();
    // The game's own maps are not to be edited where they are.
    if (is_pack_file(original) || lies_within(original, stock_))
        return add(content::open_level_file(original.generic_string(), stock_).bundle);
    remembered_.insert(original);
    const content::Level level = content::open_level_file(original.generic_string(), stock_);
    const FileLock held = lock();
    for (const LevelEntry& each : list_levels(folder_)) {
        if (!is_same_file(each.original, original)) continue;
        write_copy(each.id, level);
        return each.id;
    }
    std::string id = random_id() + kPackEnding;
    for (const LevelEntry& same : entries_with_map(folder_, stock_, level.bundle)) {
        const bool has_moved = !same.original.empty() && !same.follows_original();
        if (has_moved) {
            id = same.id;
        } else if (have_same_other_files(open(same.id).bundle, level.bundle)) {
            remembered_.erase(original);
            return kept_as_it_is(folder_, same.id);
        }
    }
    write_note(link_file(folder_ / id), {{"path", original.generic_string()}});
    write_copy(id, level);
    return id;
}

void LevelFolder::refresh_copy(const std::string& id) {
    const FileLock held = lock();
    if (entry(id).follows_original()) write_copy(id, open(id));
}

void LevelFolder::refresh_remembered() {
    for (const fs::path& original : std::set(remembered_)) {
        try {
            remember(original);
        } catch (const content::BadMap&) {
            // The copy stays as it last could be read.
        }
    }
}

std::string LevelFolder::copy(const std::string& id, const std::string& title) {
    content::Level level = open(id);
    std::string& map_text = level.bundle.files.at(level.bundle.map);
    map_text = retitled(map_text, level, title);
    const FileLock held = lock();
    return add_new(level.bundle);
}

void LevelFolder::rename(const std::string& id, const std::string& title) {
    const FileLock held = lock();
    const LevelEntry found = entry(id);
    content::Level level = open(id);
    if (!is_pack_file(found.source))
        return replace_file(found.source, retitled(read_level_bytes(found.source), level, title));
    std::string& map_text = level.bundle.files.at(level.bundle.map);
    map_text = retitled(map_text, level, title);
    replace_file(found.source, content::write_pack(level.bundle));
}

std::string LevelFolder::remove(const std::string& id) {
    const FileLock held = lock();
    const LevelEntry found = entry(id);
    std::erase_if(remembered_, [&](const fs::path& each) { return is_same_file(each, found.original); });
    return move_entry(folder_ / id, folder_ / kDeletedFolder).filename().string();
}

std::string LevelFolder::restore(const std::string& name) {
    const FileLock held = lock();
    if (!find_level(folder_ / kDeletedFolder, name)) throw content::BadMap(name + ": it is no longer there");
    return move_entry(folder_ / kDeletedFolder / name, folder_).filename().string();
}

fs::path LevelFolder::export_to(const std::string& id, const fs::path& folder, const std::string& language) {
    const content::Level level = open(id);
    const FileLock held = lock();
    fs::create_directories(folder);
    fs::path file = free_name(folder, file_name_for(level.title(language)), kPackEnding);
    replace_file(file, content::write_pack(level.bundle));
    return file;
}

std::optional<std::string> LevelFolder::save_playlist(const std::vector<std::string>& ids) {
    const FileLock held = lock();
    const fs::path file = folder_ / content::kLevelListFile;
    std::optional<std::string> kept_as;
    try {
        if (fs::exists(file)) content::read_level_list(file);
    } catch (const content::BadMap&) {
        kept_as = name_for_damaged(file);
        fs::rename(file, folder_ / *kept_as);
    }
    replace_file(file, content::write_level_list(ids));
    return kept_as;
}

}  // namespace piggyback::store
