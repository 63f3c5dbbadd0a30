#pragma once

#include "piggyback/store/detail/level_entries.hpp"

namespace piggyback::store {

/// The folder's levels whose map is that of `files`, but for its proofs. The caller holds the folder's lock.
std::vector<LevelEntry> entries_with_map(const std::filesystem::path& folder, const std::string& stock,
                                         const content::Bundle& files);

}  // namespace piggyback::store
