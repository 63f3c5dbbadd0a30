#include "pack/tiled_xml.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <sstream>

#include "cells.hpp"
#include "limits.hpp"
#include "pack/entry_names.hpp"

namespace piggyback::content {
namespace {

using Fields = std::initializer_list<std::string_view>;

constexpr const char* kXmlDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// As the reader makes a property's value.
std::string scalar_text(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void put_attribute(pugi::xml_node element, const char* name, const std::string& value) {
    element.append_attribute(name).set_value(value.c_str());
}

bool is_attribute_name(const std::string& name) {
    const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    return !name.empty() && std::ranges::all_of(name, is_letter);
}

/// Every plain field becomes an attribute, but for those that XML has in another form or not at all.
pugi::xml_node put_element(pugi::xml_node parent, const char* name, const Json& json, Fields left_out = {}) {
    static const std::set<std::string_view> kNeverAttributes{
        "image",    "imagewidth", "imageheight", "imagedata", "transparentcolor", "data",     "encoding", "compression",
        "startx",   "starty",     "ellipse",     "point",     "capsule",          "text",     "polygon",  "polyline",
        "tilesets", "layers",     "objects",     "tiles",     "properties",       "animation"};
    const pugi::xml_node element = parent.append_child(name);
    if (!json.is_object()) return element;
    for (const auto& [field, value] : json.items()) {
        if (value.is_structured() || value.is_null() || !is_attribute_name(field) || kNeverAttributes.contains(field) ||
            std::ranges::count(left_out, field) > 0)
            continue;
        put_attribute(element, field.c_str(), value.is_boolean() ? (value == true ? "1" : "0") : scalar_text(value));
    }
    return element;
}

/// What the reader kept, as text, of elements that it has no use for.
void put_kept_elements(pugi::xml_node element, const Node& node) {
    for (const auto& [field, value] : node.json().items()) {
        pugi::xml_document kept;
        if (!field.starts_with('<') || !value.is_string() || !kept.load_string(value.get<std::string>().c_str()))
            continue;
        if (field == fmt::format("<{}>", kept.document_element().name())) element.append_copy(kept.document_element());
    }
}

bool is_property_record(const Json& entry) {
    return entry.is_object() && entry.contains("value");
}

bool is_named_record(const Json& entry) {
    return is_property_record(entry) && entry.contains("name") && entry["name"].is_string();
}

std::string type_of_value(const Json& value) {
    if (value.is_array()) return std::ranges::any_of(value, is_named_record) ? "class" : "list";
    if (value.is_object()) return "class";
    if (value.is_boolean()) return "bool";
    if (value.is_number()) return value.is_number_float() ? "float" : "int";
    return "string";
}

/// `members` is a list of records, or as before Tiled 1.2 an object, whose types are then in `types`.
void put_members(pugi::xml_node parent, const char* tag, const Json& members, const Json& types, int depth) {
    if (depth > kDeepestNesting) throw BadMap("its properties are nested too deeply");
    for (const auto& [key, member] : members.items()) {
        const bool is_record = members.is_array() && is_property_record(member);
        const Json& value = is_record ? member["value"] : member;
        const auto stated = [&](const Json& holder, const std::string& field) {
            return holder.contains(field) && holder[field].is_string() ? holder[field].get<std::string>() : "";
        };
        std::string type = is_record ? stated(member, "type") : stated(types, key);
        if (type.empty() || value.is_structured()) type = type_of_value(value);
        pugi::xml_node element = parent.append_child(tag);
        if (std::string_view(tag) == "property")
            put_attribute(element, "name", is_record && is_named_record(member) ? stated(member, "name") : key);
        if (type != "string") put_attribute(element, "type", type);
        if (is_record && !stated(member, "propertytype").empty())
            put_attribute(element, "propertytype", stated(member, "propertytype"));
        if (!value.is_structured()) {
            put_attribute(element, "value", scalar_text(value));
        } else if (type == "list") {
            put_members(element, "item", value, {}, depth + 1);
        } else if (!value.empty()) {
            put_members(element.append_child("properties"), "property", value, {}, depth + 1);
        }
    }
}

void put_properties(pugi::xml_node element, const Json& properties, const Json& types) {
    if (properties.is_structured() && !properties.empty())
        put_members(element.append_child("properties"), "property", properties, types, 0);
}

void put_properties(pugi::xml_node element, const Node& node) {
    put_properties(element, node.child("properties").json(), node.child("propertytypes").json());
}

void put_image(pugi::xml_node owner, const Node& node) {
    if (node.text("image").empty() && !node.has("imagedata")) return;
    pugi::xml_node image = owner.append_child("image");
    if (!node.text("image").empty()) put_attribute(image, "source", node.text("image"));
    if (const std::string clear = node.text("transparentcolor"); !clear.empty())
        put_attribute(image, "trans", clear.substr(clear.starts_with('#') ? 1 : 0));
    if (node.has("imagewidth")) image.append_attribute("width") = node.whole("imagewidth", -1);
    if (node.has("imageheight")) image.append_attribute("height") = node.whole("imageheight", -1);
    if (!node.has("imagedata")) return;
    pugi::xml_node data = image.append_child("data");
    put_attribute(data, "encoding", "base64");
    data.text().set(node.text("imagedata").c_str());
}

void put_points(pugi::xml_node object, const Node& node, const char* shape) {
    std::string points;
    for (const Node& point : node.list(shape))
        points += fmt::format("{}{},{}", points.empty() ? "" : " ", point.number("x"), point.number("y"));
    put_attribute(object.append_child(shape), "points", points);
}

void put_object(pugi::xml_node parent, const Node& node) {
    pugi::xml_node object = put_element(parent, "object", node.json());
    put_properties(object, node);
    if (node.has("polygon")) {
        put_points(object, node, "polygon");
    } else if (node.has("polyline")) {
        put_points(object, node, "polyline");
    } else if (node.has("text")) {
        const Node text = node.child("text");
        put_element(object, "text", text.json()).text().set(text.text("text").c_str());
    } else {
        for (const char* shape : {"ellipse", "point", "capsule"}) {
            if (node.flag(shape)) object.append_child(shape);
        }
    }
    put_kept_elements(object, node);
}

void put_cells(pugi::xml_node layer, const Node& node, bool is_infinite) {
    const Json* whole = node.find("data");
    const bool is_base64 = node.text("encoding") == "base64" && (whole == nullptr || !whole->is_array());
    pugi::xml_node data = layer.append_child("data");
    put_attribute(data, "encoding", is_base64 ? "base64" : "csv");
    if (is_base64 && !node.text("compression").empty()) put_attribute(data, "compression", node.text("compression"));
    for (const Node& holder : is_infinite ? node.list("chunks") : std::vector{node}) {
        const int width = holder.whole("width", 1);
        const std::size_t count = static_cast<std::size_t>(width) * holder.whole("height", 1);
        const std::string text =
            is_base64 ? holder.text("data") : cells_as_csv(decode_cells(node, holder, count), width);
        (is_infinite ? put_element(data, "chunk", holder.json()) : data).text().set(text.c_str());
    }
}

void put_layer(pugi::xml_node parent, const Node& node, const std::string& type, bool is_infinite, int depth) {
    if (depth > kDeepestNesting) node.fail("its groups are nested too deeply");
    const pugi::xml_node layer =
        put_element(parent, type == "tilelayer" ? "layer" : type.c_str(), node.json(), {"type"});
    put_properties(layer, node);
    if (type == "tilelayer") {
        put_cells(layer, node, is_infinite);
    } else if (type == "imagelayer") {
        put_image(layer, node);
    } else if (type == "objectgroup") {
        for (const Node& object : node.list("objects")) put_object(layer, object);
    } else if (type == "group") {
        for (const Node& inner : node.list("layers"))
            put_layer(layer, inner, inner.text("type"), is_infinite, depth + 1);
    } else {
        node.fail(fmt::format("a layer's type \"{:.80}\" is unknown", type));
    }
    put_kept_elements(layer, node);
}

/// Such as a tile's terrains, where -1 is none.
std::string joined_numbers(const Json& list) {
    std::string text;
    for (const Json& number : list) text += (number.is_number_unsigned() ? number.dump() : "") + ",";
    return text.substr(0, text.size() - 1);
}

void put_tiles(pugi::xml_node element, const Node& tileset) {
    // Before Tiled 1.2 the tiles, and apart from them their properties, were in objects whose keys are the ids.
    const Json& tiles = tileset.child("tiles").json();
    const Json& old_properties = tileset.child("tileproperties").json();
    const auto put_tile = [&](const std::string& id, const Node& node) {
        pugi::xml_node tile = put_element(element, "tile", node.json(), {"id"});
        tile.prepend_attribute("id").set_value(id.c_str());
        if (const Json& terrain = node.child("terrain").json(); terrain.is_array())
            put_attribute(tile, "terrain", joined_numbers(terrain));
        if (old_properties.contains(id)) {
            put_properties(tile, old_properties[id], tileset.child("tilepropertytypes").child(id.c_str()).json());
        } else {
            put_properties(tile, node);
        }
        put_image(tile, node);
        if (node.has("objectgroup")) put_layer(tile, node.child("objectgroup"), "objectgroup", false, 0);
        if (!node.has("animation")) return;
        const pugi::xml_node animation = tile.append_child("animation");
        for (const Json& frame : node.child("animation").json()) put_element(animation, "frame", frame);
    };
    std::set<std::string> ids;
    for (const auto& [key, json] : tiles.items()) {
        const Node node(json, tileset.file());
        put_tile(*ids.insert(tiles.is_object() ? key : std::to_string(node.whole("id", 0))).first, node);
    }
    const Json nothing = Json::object();
    for (const auto& [id, properties] : old_properties.items()) {
        if (old_properties.is_object() && !ids.contains(id)) put_tile(id, Node(nothing, tileset.file()));
    }
}

void put_terrains(pugi::xml_node element, const Node& tileset) {
    if (tileset.has("terrains")) {
        const pugi::xml_node list = element.append_child("terraintypes");
        for (const Node& terrain : tileset.list("terrains"))
            put_properties(put_element(list, "terrain", terrain.json()), terrain);
    }
}

void put_wang_sets(pugi::xml_node element, const Node& tileset) {
    if (!tileset.has("wangsets")) return;
    const pugi::xml_node list = element.append_child("wangsets");
    for (const Node& node : tileset.list("wangsets")) {
        const pugi::xml_node set = put_element(list, "wangset", node.json());
        for (const Node& colour : node.list("colors"))
            put_properties(put_element(set, "wangcolor", colour.json()), colour);
        for (const Node& tile : node.list("wangtiles")) {
            put_attribute(put_element(set, "wangtile", tile.json(), {"wangid"}), "wangid",
                          joined_numbers(tile.child("wangid").json()));
        }
        put_properties(set, node);
    }
}

void put_editor_settings(pugi::xml_node element, const Node& node) {
    if (!node.has("editorsettings")) return;
    const Node settings = node.child("editorsettings");
    const pugi::xml_node list = element.append_child("editorsettings");
    for (const char* name : {"chunksize", "export"}) {
        if (settings.has(name)) put_element(list, name, settings.child(name).json());
    }
}

void put_tileset(pugi::xml_node parent, const Node& node) {
    const pugi::xml_node tileset = put_element(parent, "tileset", node.json(), {"type"});
    put_editor_settings(tileset, node);
    for (const char* name : {"tileoffset", "grid", "transformations"}) {
        if (node.has(name)) put_element(tileset, name, node.child(name).json());
    }
    put_properties(tileset, node);
    put_image(tileset, node);
    put_terrains(tileset, node);
    put_tiles(tileset, node);
    put_wang_sets(tileset, node);
    put_kept_elements(tileset, node);
}

void put_map(pugi::xml_node parent, const Node& node) {
    const pugi::xml_node map = put_element(parent, "map", node.json(), {"type"});
    put_editor_settings(map, node);
    put_kept_elements(map, node);
    put_properties(map, node);
    for (const Node& tileset : node.list("tilesets")) put_tileset(map, tileset);
    for (const Node& layer : node.list("layers")) put_layer(map, layer, layer.text("type"), node.flag("infinite"), 0);
}

void put_template(pugi::xml_node parent, const Node& node) {
    const pugi::xml_node element = parent.append_child("template");
    if (node.has("tileset")) put_tileset(element, node.child("tileset"));
    put_object(element, node.child("object"));
}

}  // namespace

pugi::xml_document load_whole_xml(const std::string& text) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_comments | pugi::parse_pi | pugi::parse_ws_pcdata);
    if (!result) throw BadMap(fmt::format("it is not valid XML: {}", result.description()));
    return document;
}

std::string save_whole_xml(const pugi::xml_document& document) {
    std::ostringstream text;
    document.save(text, "", pugi::format_raw | pugi::format_no_declaration, pugi::encoding_utf8);
    return kXmlDeclaration + text.str() + "\n";
}

std::string cells_as_csv(std::span<const Cell> cells, int width) {
    std::string text;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (index > 0) text += ',';
        if (index % width == 0) text += '\n';
        text += std::to_string(cells[index].bits);
    }
    return text + "\n";
}

std::string json_as_xml(const std::string& name, const std::string& text, FileRole role) {
    const Json json = parse_document(text);
    const Node root(json, name);
    pugi::xml_document document;
    if (role == FileRole::map) put_map(document.root(), root);
    if (role == FileRole::tileset) put_tileset(document.root(), root);
    if (role == FileRole::object_template) put_template(document.root(), root);
    std::ostringstream xml;
    document.save(xml, " ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
    return kXmlDeclaration + xml.str();
}

void restore_xml(Bundle& bundle) {
    for (const auto& [name, file] : reached_files(bundle)) {
        const std::string ending = caseless(name.substr(name.rfind('.') + 1));
        const bool is_named_as_json = ending == "json" || ending == "tmj" || ending == "tsj" || ending == "tj";
        std::string& text = bundle.files.at(name);
        if (file.role != FileRole::picture && !is_named_as_json && !is_xml_document(text))
            text = json_as_xml(name, text, file.role);
    }
}

}  // namespace piggyback::content
