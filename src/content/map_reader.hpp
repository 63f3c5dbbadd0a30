#pragma once

#include "piggyback/content/level.hpp"
#include "project.hpp"

namespace piggyback::content {

/// Reads the files of a bundle as they are. What this makes solid, and where it puts props, must never change: replays
/// and older games depend on it. Throws BadMap.
Map read_bundled_map(const std::string& path, const ReadFile& read_file);

/// The same for a whole level, whose bundle has the files that were used.
Level load_bundled_level(const std::string& name, const ReadFile& read_file);
/// The bundle must outlive it.
ReadFile reader_of_bundle(const Bundle& bundle);

struct BakedMap {
    Map map;
    /// By path, the files that a bundle needs in place of, or besides, those that were read. See Baker.
    std::map<std::string, std::string> changed_files;
};

/// Reads files as Tiled saved them. Throws BadMap.
BakedMap read_saved_map(const std::string& path, const ReadFile& read_file, Project& project);

}  // namespace piggyback::content
