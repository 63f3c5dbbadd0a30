#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>

#include "piggyback/store/detail/replace_file.hpp"
#include "piggyback/store/file_lock.hpp"

namespace piggyback::store {

/// How long to wait for another window's lock, for callers that have no writer's thread to wait on.
inline constexpr std::chrono::milliseconds kShortWait{1000};

/// Locks `name`.lock, and makes the folder if need be. Throws std::runtime_error if it is still held after `patience`.
FileLock wait_for_lock(const std::filesystem::path& folder, const std::string& name,
                       std::chrono::milliseconds patience);

/// Up to `limit` bytes. All of these throw std::system_error.
std::string read_file(const std::filesystem::path& path, std::size_t limit);
/// The first free name like settings.damaged-1.json, for a damaged `file` to be kept under.
std::string name_for_damaged(const std::filesystem::path& file);

/// What to tell the player of an error, without the paths and function names that the library adds.
std::string cause_of(const std::exception& error);

}  // namespace piggyback::store
