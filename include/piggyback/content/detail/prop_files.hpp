// The files that repeat what the prop table says, and so are made from it.
#pragma once

#include <map>
#include <string>

#include "piggyback/content/map.hpp"

namespace piggyback::content {

/// What Tiled's project, tileset, templates and object types, and the tables in docs/levels.md, should hold, by their
/// paths from the root of the source tree. It reads that page, the project, the looks and the props' pictures from
/// there. Throws BadMap.
std::map<std::string, std::string> prop_files(const std::string& root);

}  // namespace piggyback::content
