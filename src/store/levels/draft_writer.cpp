#include "piggyback/store/detail/draft_writer.hpp"

#include <algorithm>

#include "files.hpp"
#include "levels/level_files.hpp"
#include "levels/party_copies.hpp"
#include "levels/same_map.hpp"
#include "piggyback/content/detail/digest.hpp"
#include "piggyback/content/detail/draft_map.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/map_properties.hpp"
#include "piggyback/content/detail/plain_tmx.hpp"
#include "piggyback/content/detail/workshop.hpp"

namespace piggyback::store {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostNotedWorkshops = 16;

// Two games of one party may share a folder. This note is how each knows the other's saves from a stranger's.
fs::path workshops_note(const fs::path& folder) {
    return folder / kNotesFolder / "workshops.json";
}

nlohmann::json noted_workshops(const fs::path& folder) {
    nlohmann::json note = read_note(workshops_note(folder));
    return note["workshops"].is_array() ? std::move(note["workshops"]) : nlohmann::json::array();
}

std::optional<DraftWriter::Target> noted_target(const fs::path& folder, const std::string& key) {
    for (const nlohmann::json& row : noted_workshops(folder)) {
        if (text_in(row, "key") == content::digest_of(key))
            return DraftWriter::Target{
                text_in(row, "id"), {text_in(row, "before"), text_in(row, "after")}, text_in(row, "copied_title")};
    }
    return std::nullopt;
}

void note_target(const fs::path& folder, const std::string& key, const DraftWriter::Target& target) {
    nlohmann::json rows = nlohmann::json::array();
    rows.push_back({{"key", content::digest_of(key)},
                    {"id", target.id},
                    {"before", target.digests.front()},
                    {"after", target.digests.back()},
                    {"copied_title", target.copied_title}});
    for (nlohmann::json& row : noted_workshops(folder)) {
        if (text_in(row, "key") != content::digest_of(key) && rows.size() < kMostNotedWorkshops)
            rows.push_back(std::move(row));
    }
    write_note(workshops_note(folder), {{"workshops", std::move(rows)}});
}

/// Whether Tiled would find that file from the entry's map. The folder's copy of the stock files may be yet to come.
bool is_beside(const LevelFolder& folder, const LevelEntry& entry, const std::string& name) {
    std::error_code gone;
    return fs::is_regular_file(entry.source.parent_path() / name, gone) ||
           (!entry.follows_original() && fs::is_regular_file(fs::path(folder.stock()) / name, gone));
}

std::optional<CopyReason> obstacle_to_editing(const LevelFolder& folder, const LevelEntry& entry,
                                              const content::Bundle& files) {
    if (!content::is_plain_tmx(files)) return CopyReason::converted;
    if (is_pack_file(entry.source)) return std::nullopt;
    std::optional<CopyReason> reason;
    for (const auto& [name, bytes] : files.files) {
        const fs::path file = entry.source.parent_path() / name;
        if (fs::exists(file) && read_level_bytes(file) != bytes) return CopyReason::converted;
        if (!is_beside(folder, entry, name)) reason = CopyReason::files_missing;
    }
    return reason;
}

bool is_read_only(const fs::path& file) {
    return (fs::status(file).permissions() & fs::perms::owner_write) == fs::perms::none;
}

std::string title_of(const content::Bundle& files) {
    return content::load_level(files).title("");
}

/// With the ending in every language, if it has that title.
content::Bundle titled_as_copy(content::Bundle files, const std::string& title, const std::string& ending) {
    if (title.empty() || ending.empty()) return files;
    const content::Level level = content::load_level(files);
    if (level.title("") != title) return files;
    content::Properties changes{{"title", title + ending}};
    for (const auto& [name, value] : level.map.properties) {
        if (name.starts_with("title_") && !value.empty()) changes[name] = value + ending;
    }
    files.files[files.map] = content::with_properties(files.files[files.map], changes);
    return files;
}

/// For where a full disk must not stop the work. At worst, a later workshop saves in a new entry.
void try_to_note(const fs::path& folder, const std::string& id, PartyCopy state) {
    try {
        note_party_copy(folder, id, state);
    } catch (const std::system_error&) {
        std::error_code none_there;
        fs::remove(party_copies_note(folder), none_there);
    }
}

}  // namespace

void DraftWriter::aim(const std::string& key, Target target) {
    const Target& kept = targets_[key] = std::move(target);
    try {
        note_target(folder_.path(), key, kept);
    } catch (const std::system_error&) {
        // It must not go on naming another file.
        std::error_code none_there;
        fs::remove(workshops_note(folder_.path()), none_there);
    }
}

DraftWriter::Opened DraftWriter::open_entry(const std::string& key, const LevelEntry& entry) {
    // Before the level is read, so that a save in between counts as somebody else's.
    const std::string digest = content::digest_of(read_level_bytes(entry.source));
    const content::Level level = folder_.open(entry.id);
    const std::optional<CopyReason> reason = obstacle_to_editing(folder_, entry, level.bundle);
    aim(key, reason ? Target{"", {digest}, level.title("")} : Target{entry.id, {digest}});
    if (!reason) try_to_note(folder_.path(), entry.id, PartyCopy::no);
    return {reason == CopyReason::converted ? content::as_plain_tmx(level) : level.bundle, reason};
}

DraftWriter::Opened DraftWriter::open(const std::string& key, const std::string& id) {
    const FileLock lock = folder_.lock();
    return open_entry(key, folder_.entry(id));
}

DraftWriter::Opened DraftWriter::open(const std::string& key, const content::Level& level) {
    const FileLock lock = folder_.lock();
    const std::vector<LevelEntry> same = entries_with_map(folder_.path(), folder_.stock(), level.bundle);
    if (!same.empty()) return open_entry(key, same.front());
    if (content::is_plain_tmx(level.bundle)) return {level.bundle};
    return {content::as_plain_tmx(level), CopyReason::converted};
}

std::optional<DraftWriter::Target> DraftWriter::known_target(const std::string& key) const {
    const auto own = targets_.find(key);
    std::optional<Target> noted = noted_target(folder_.path(), key);
    if (noted && own != targets_.end() && own->second.id == noted->id) {
        Target both = own->second;
        both.digests.insert(both.digests.end(), noted->digests.begin(), noted->digests.end());
        return both;
    }
    return noted || own == targets_.end() ? noted : own->second;
}

DraftWriter::Target DraftWriter::first_target(const content::Bundle& base, const std::string& copy_ending) const {
    const auto party_copy_among = [this](const std::vector<LevelEntry>& entries) {
        for (const LevelEntry& entry : entries) {
            if (entry.original.empty() && party_copy_state(folder_.path(), entry.id) == PartyCopy::yes)
                return Target{entry.id, {content::digest_of(read_level_bytes(entry.source))}};
        }
        return Target{};
    };
    const std::vector<LevelEntry> same = entries_with_map(folder_.path(), folder_.stock(), base);
    if (Target plain = party_copy_among(same); !plain.id.empty()) return plain;
    const std::string title = title_of(base);
    Target copy =
        party_copy_among(entries_with_map(folder_.path(), folder_.stock(), titled_as_copy(base, title, copy_ending)));
    if (!copy.id.empty() || !same.empty()) copy.copied_title = title;
    return copy;
}

/// A name that came from the party is never a path, unless the map or the game has it already.
bool DraftWriter::has_files_beside(const LevelEntry& entry, const content::Bundle& files) {
    std::set<std::string>& trusted = trusted_names_[entry.id];
    if (trusted.empty()) {
        const content::Level level = folder_.open(entry.id);
        for (const auto& [name, bytes] : level.bundle.files) trusted.insert(name);
        for (const fs::path& name : stock_files(folder_.stock())) trusted.insert(name.generic_string());
    }
    return std::ranges::all_of(files.files, [&](const auto& file) {
        return file.first == files.map || (trusted.contains(file.first) && is_beside(folder_, entry, file.first));
    });
}

std::optional<CopyReason> DraftWriter::write_over(const std::string& key, const LevelEntry& entry, const Target& target,
                                                  const content::Bundle& files) {
    const std::string there = content::digest_of(read_level_bytes(entry.source));
    const std::string bytes = bytes_for(entry.source, files);
    const Target next{entry.id, {there, content::digest_of(bytes)}, target.copied_title};
    if (next.digests.back() == there) return std::nullopt;
    if (std::ranges::count(target.digests, there) == 0) return CopyReason::changed_elsewhere;
    if (!is_pack_file(entry.source) && !has_files_beside(entry, files)) return CopyReason::files_missing;
    if (is_read_only(entry.source)) return CopyReason::unwritable;
    aim(key, next);
    // The original is gone. If it came back, it would hide this work.
    if (!entry.follows_original()) fs::remove(link_file(entry.source));
    try {
        replace_file(entry.source, bytes);
    } catch (const std::system_error&) {
        if (!entry.follows_original()) throw;
        return CopyReason::unwritable;
    }
    if (entry.follows_original()) replace_file(folder_.path() / entry.id, content::write_pack(files));
    return std::nullopt;
}

std::optional<CopyReason> DraftWriter::save(const std::string& key, const content::Bundle& base, content::Bundle files,
                                            const std::string& copy_ending) {
    files = content::unmarked(std::move(files));
    const FileLock lock = folder_.lock();
    const std::optional<Target> known = known_target(key);
    const Target target = known ? *known : first_target(content::unmarked(base), copy_ending);
    const std::optional<LevelEntry> entry = find_level(folder_.path(), target.id);
    const std::string digest = content::digest_of(files.files.at(files.map));
    std::optional<CopyReason> reason;
    if (entry && party_copy_state(folder_.path(), entry->id) != PartyCopy::kept) {
        targets_[key] = target;
        try {
            reason = write_over(key, *entry, target, titled_as_copy(files, target.copied_title, copy_ending));
        } catch (const content::BadMap&) {
            // It could be read when the work began.
            reason = CopyReason::changed_elsewhere;
        }
        // After a trial the same level is saved again, which is no work to be kept from Tiled's.
        if (!reason || (reason == CopyReason::changed_elsewhere && last_saved_[key] == digest)) {
            last_saved_[key] = digest;
            return std::nullopt;
        }
    }
    const std::string copied_title = entry ? title_of(files) : target.copied_title;
    const std::string id = folder_.add_new(titled_as_copy(std::move(files), copied_title, copy_ending));
    try_to_note(folder_.path(), id, PartyCopy::yes);
    aim(key, {id, {content::digest_of(read_level_bytes(folder_.path() / id))}, copied_title});
    last_saved_[key] = digest;
    return reason;
}

std::string DraftWriter::entry_of(const std::string& key) const {
    const std::string id = known_target(key).value_or(Target{}).id;
    return party_copy_state(folder_.path(), id) == PartyCopy::kept ? "" : id;
}

std::optional<DraftWriter::Change> DraftWriter::find_change(const std::string& key) {
    const std::optional<LevelEntry> entry = find_level(folder_.path(), entry_of(key));
    // An editor may take the original away for a moment as it saves.
    if (!entry || *entry == looked_at_ || (!entry->original.empty() && !entry->follows_original())) return std::nullopt;
    const FileLock lock = folder_.lock();
    const Target target = known_target(key).value_or(Target{});
    try {
        const std::string digest = content::digest_of(read_level_bytes(entry->source));
        if (std::ranges::count(target.digests, digest) == 0) {
            const content::DraftMap map(folder_.open(entry->id).bundle);
            if (!obstacle_to_editing(folder_, *entry, map.files()))
                return Change{map.files(), {entry->id, {digest}, target.copied_title}};
        }
    } catch (const content::BadMap&) {
        // It is half written, or broken. Its next save is looked at.
    }
    looked_at_ = *entry;
    return std::nullopt;
}

void DraftWriter::follow(const std::string& key, const Change& change) {
    const FileLock lock = folder_.lock();
    trusted_names_.erase(change.target.id);
    last_saved_.erase(key);
    aim(key, change.target);
}

}  // namespace piggyback::store
