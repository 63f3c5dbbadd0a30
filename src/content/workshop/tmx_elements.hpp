// Finding and changing the elements of a TMX file.
#pragma once

#include <pugixml.hpp>

#include <string>
#include <vector>

namespace piggyback::content::tmx {

/// With its comments. Returns the map's element. Throws BadMap.
pugi::xml_node parse(pugi::xml_document& document, const std::string& text);
/// Laid out as Tiled does it, in UTF-8.
std::string print(const pugi::xml_document& document);

/// In the order of Map::layers.
std::vector<pugi::xml_node> layers(pugi::xml_node map);
std::vector<pugi::xml_node> objects(pugi::xml_node map);

/// The name of a tileset's file without its folder and ending; empty for one that is embedded.
std::string tileset_name(pugi::xml_node tileset);

void set_attribute(pugi::xml_node element, const char* name, const std::string& value);

std::vector<pugi::xml_node> properties(pugi::xml_node owner);
/// In lower case, as `name` is below.
std::string property_name(pugi::xml_node property);
/// Its type stays if it can hold the value; a new one has `type`.
void set_property(pugi::xml_node owner, const std::string& name, const std::string& value, const char* type = "");
void remove_property(pugi::xml_node owner, const std::string& name);
void remove_property(pugi::xml_node property);

}  // namespace piggyback::content::tmx
