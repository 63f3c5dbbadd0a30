#pragma once

#include <filesystem>
#include <string_view>

namespace piggyback::store {

/// Atomic: whatever fails, and whenever, `path` holds either the old bytes or the new. Where two programs may write it,
/// the caller holds a lock. Throws std::system_error.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace piggyback::store
