#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace piggyback::store {

/// Up to `limit` bytes. Both of these throw std::system_error.
std::string read_file(const std::filesystem::path& path, std::size_t limit);
/// Whatever fails, and whenever, `path` holds either the old bytes or the new. The caller holds a lock.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace piggyback::store
