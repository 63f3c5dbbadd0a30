// Which entries a workshop's saves made. Only those take a party's edits when nobody here has pressed Edit.
#pragma once

#include "levels/level_files.hpp"

namespace piggyback::store {

enum class PartyCopy : std::uint8_t {
    no,
    yes,
    /// It was one, until the same level was kept or dropped.
    kept
};

inline std::filesystem::path party_copies_note(const std::filesystem::path& folder) {
    return folder / kNotesFolder / "party_copies.json";
}

/// The caller holds the folder's lock for these.
PartyCopy party_copy_state(const std::filesystem::path& folder, const std::string& id);
/// Throws std::system_error.
void note_party_copy(const std::filesystem::path& folder, const std::string& id, PartyCopy state);

}  // namespace piggyback::store
