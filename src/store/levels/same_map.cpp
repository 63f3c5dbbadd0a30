#include "levels/same_map.hpp"

#include <fmt/core.h>

#include "levels/level_files.hpp"
#include "piggyback/content/detail/digest.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/map_properties.hpp"

namespace piggyback::store {
namespace {

std::string digest_without_proofs(const std::string& map_text) {
    content::Properties no_proofs;
    for (int players = 1; players <= sim::kLargestParty; ++players) no_proofs[fmt::format("proof_{}", players)] = "";
    return content::digest_of(content::with_properties(map_text, no_proofs));
}

/// As a pack would have it, where its references may differ.
std::string map_digest(const content::Bundle& files) {
    const content::Bundle safe = content::with_safe_names(files);
    return digest_without_proofs(safe.files.at(safe.map));
}

/// Empty if it cannot be read.
std::string map_digest(const LevelEntry& entry, const std::string& stock) {
    try {
        if (!entry.follows_original() && !is_pack_file(entry.source))
            return digest_without_proofs(read_level_bytes(entry.source));
        return map_digest(content::open_level_file(entry.source.generic_string(), stock).bundle);
    } catch (const content::BadMap&) {
        return "";
    }
}

}  // namespace

std::vector<LevelEntry> entries_with_map(const std::filesystem::path& folder, const std::string& stock,
                                         const content::Bundle& files) {
    const std::string wanted = map_digest(files);
    const std::filesystem::path note_file = folder / kNotesFolder / "maps.json";
    const nlohmann::json known = read_note(note_file);
    nlohmann::json digests = nlohmann::json::object();
    bool has_read = false;
    std::vector<LevelEntry> entries = list_levels(folder);
    std::erase_if(entries, [&](const LevelEntry& entry) {
        const std::string stamp =
            fmt::format("{} {} {}", entry.id, entry.size, entry.changed.time_since_epoch().count());
        std::string digest = text_in(known, stamp);
        // The note only spares reading those that differ.
        if (digest.empty() || digest == wanted) digest = map_digest(entry, stock);
        has_read = has_read || digest != text_in(known, stamp);
        digests[stamp] = digest;
        return digest != wanted;
    });
    try {
        if (has_read) write_note(note_file, std::move(digests));
    } catch (const std::system_error&) {
        // They are read again next time.
    }
    return entries;
}

}  // namespace piggyback::store
