#include "piggyback/store/detail/level_entries.hpp"

#include <algorithm>

#include "levels/level_files.hpp"
#include "piggyback/content/detail/level_list.hpp"

namespace piggyback::store {

std::optional<LevelEntry> find_level(const std::filesystem::path& folder, const std::string& id) {
    namespace fs = std::filesystem;
    std::error_code gone;
    LevelEntry entry{.id = id, .source = folder / id};
    if (fs::path(id).has_parent_path() || !fs::is_regular_file(entry.source, gone)) return std::nullopt;
    const fs::file_time_type added = fs::last_write_time(entry.source, gone);
    if (fs::exists(link_file(entry.source), gone)) entry.original = text_in(read_note(link_file(entry.source)), "path");
    if (fs::is_regular_file(entry.original, gone)) entry.source = entry.original;
    entry.changed = std::max(added, fs::last_write_time(entry.source, gone));
    entry.size = fs::file_size(entry.source, gone);
    return entry;
}

std::vector<LevelEntry> list_levels(const std::filesystem::path& folder) {
    std::vector<LevelEntry> entries;
    for (const std::string& name : content::level_files_in(folder)) {
        if (std::optional<LevelEntry> entry = find_level(folder, name)) entries.push_back(std::move(*entry));
    }
    std::ranges::stable_sort(entries, std::greater(), &LevelEntry::changed);
    return entries;
}

}  // namespace piggyback::store
