// What the files that list levels have in common.
#pragma once

#include <set>
#include <string>

#include "document.hpp"

namespace piggyback::content {

/// A longer id would be cut short on the wire.
inline constexpr std::size_t kLongestId = 16;

/// The ids of the folder's maps.
std::set<std::string> maps_in(const std::string& folder);

/// These throw BadMap, with the file's name.
Json read_json_file(const std::string& folder, const std::string& name);
void require_version(const Node& root, const Json& json, int newest);

}  // namespace piggyback::content
