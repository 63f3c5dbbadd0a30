// Levels as people pass them on: a lone map, or a .piggy file. `stock` is the game's own folder of levels.
#pragma once

#include <string>
#include <string_view>

#include "piggyback/content/level.hpp"

namespace piggyback::content {

/// A map or a .piggy file, told apart by content. What it lacks of the game's own tilesets, templates and their
/// pictures comes from `stock`. Throws BadMap.
Level open_level_file(const std::string& path, const std::string& stock, const ReadFile& read_file = read_from_disk);
/// Only its map, which unlike a level's keeps the classes of another game's objects. Throws BadMap.
Map open_map_file(const std::string& path, const std::string& stock);

/// The same for files in memory, whose names are never paths. The result's bundle has all that was used, and no marks.
/// No file is changed, unless it names another by a path that begins with "/", as a mark does.
Level complete_level(const Bundle& files, const std::string& stock);

/// Whether the map alone, put in a folder with a copy of the stock files, is the same level.
bool needs_only_stock(const Bundle& bundle, const std::string& stock);

/// The map and what it refers to, under names that any system can write inside one folder, with the map at its top.
/// Where a name had to change, so have the references to it. Throws BadMap.
Bundle with_safe_names(const Bundle& bundle);

/// Whether Windows takes a file of that name for a device, whatever follows a dot.
bool is_device_name(const std::string& name);

/// The bytes of a .piggy file. Equal bundles give equal bytes. Throws BadMap.
std::string write_pack(const Bundle& bundle);
/// Whether a file that begins so is meant as a .piggy file.
bool is_pack(std::string_view bytes);

}  // namespace piggyback::content
