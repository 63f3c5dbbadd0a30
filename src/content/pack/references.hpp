// The places where a map, a tileset or a template names another file.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "piggyback/content/level.hpp"

namespace piggyback::content {

/// A file refers only to those of earlier roles.
enum class FileRole : std::uint8_t { picture, tileset, object_template, map };

/// Gets the name of the file that is meant, and gives a new text for the reference if it is to change.
using VisitReference = std::function<std::optional<std::string>(const std::string& target, FileRole role)>;

/// Returns the document with the changes, or byte for byte if there are none. Throws BadMap.
std::string visit_references(const std::string& name, const std::string& text, const VisitReference& visit);

struct ReachedFile {
    FileRole role = FileRole::picture;
    /// What it refers to, in order, including what the bundle lacks.
    std::vector<std::string> targets;
};

/// The map, and those of the bundle's files that it leads to. Throws BadMap.
std::map<std::string, ReachedFile> reached_files(const Bundle& bundle);

/// What a reference in the file `name` means.
std::string target_of(const std::string& name, const std::string& reference);

}  // namespace piggyback::content
