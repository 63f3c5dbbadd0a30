#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "piggyback/store/file_lock.hpp"

namespace piggyback::store {

/// Makes the folder if need be. Gives up after a second, so that a frozen game cannot freeze this one.
FileLock wait_for_lock(const std::filesystem::path& folder, const char* name);

/// Up to `limit` bytes. All of these throw std::system_error.
std::string read_file(const std::filesystem::path& path, std::size_t limit);
/// Atomic: whatever fails, and whenever, `path` holds either the old bytes or the new. The caller holds a lock.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace piggyback::store
