#pragma once

#include <filesystem>
#include <string>

namespace piggyback::game {

/// Throws std::runtime_error, naming the file.
std::string read_asset(const std::filesystem::path& path);

}  // namespace piggyback::game
