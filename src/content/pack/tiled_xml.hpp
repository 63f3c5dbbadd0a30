// Writing Tiled's XML.
#pragma once

#include <pugixml.hpp>

#include <span>
#include <string>

#include "pack/references.hpp"

namespace piggyback::content {

/// With its comments and white space, to be changed and saved again. Throws BadMap.
pugi::xml_document load_whole_xml(const std::string& text);
/// In UTF-8.
std::string save_whole_xml(const pugi::xml_document& document);

/// A row to a line, as Tiled writes it.
std::string cells_as_csv(std::span<const Cell> cells, int width);

/// A map, tileset or template in JSON, whether Tiled's or the Baker's, as TMX, TSX or TX. Throws BadMap.
std::string json_as_xml(const std::string& name, const std::string& text, FileRole role);

/// Tiled goes by a file's ending, so JSON under any but its own becomes XML. The Baker leaves such files. Throws
/// BadMap.
void restore_xml(Bundle& bundle);

}  // namespace piggyback::content
