#pragma once

#include "pack/zip_file.hpp"

namespace piggyback::content {

/// An opened .piggy file. docs/maps.md is the format.
class Pack {
public:
    /// Throws BadMap.
    explicit Pack(const std::string& bytes);

    /// The name of its map.
    const std::string& map() const { return map_; }
    /// Null if it has no such file. Case matters only where it tells two apart.
    const std::string* find(const std::string& name) const;
    /// The names of the Tiled projects in a folder, one to a line.
    std::string projects_in(const std::string& folder) const;

private:
    /// Returns the name that it gives the map.
    std::string read_manifest(const std::string& name);
    std::string only_map() const;

    Entries entries_;
    /// By caseless name, the name of an entry.
    std::map<std::string, std::string> other_names_;
    std::string map_;
};

}  // namespace piggyback::content
