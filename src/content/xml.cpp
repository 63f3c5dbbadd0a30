#include "xml.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

#include "limits.hpp"

namespace piggyback::content {
namespace {

Json convert(const pugi::xml_node& element, int depth);

Json attributes_of(const pugi::xml_node& element) {
    Json json = Json::object();
    for (const pugi::xml_attribute& attribute : element.attributes()) json[attribute.name()] = attribute.value();
    return json;
}

Json convert_points(const pugi::xml_node& element) {
    Json points = Json::array();
    std::istringstream pairs(element.attribute("points").value());
    for (std::string pair; points.size() <= kMostTiles && pairs >> pair;) {
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        points.push_back({{"x", pair.substr(0, comma)}, {"y", pair.substr(comma + 1)}});
    }
    return points;
}

/// With no encoding, each cell is an element.
void convert_cells(const pugi::xml_node& holder, Json& out) {
    if (holder.child("tile").empty()) {
        out["data"] = holder.child_value();
        return;
    }
    std::string csv;
    for (const pugi::xml_node& tile : holder.children("tile"))
        csv += std::string(tile.attribute("gid").as_string("0")) + ",";
    out["data"] = std::move(csv);
}

void convert_data(const pugi::xml_node& data, Json& layer) {
    layer.update(attributes_of(data));
    convert_cells(data, layer);
    for (const pugi::xml_node& chunk : data.children("chunk"))
        convert_cells(chunk, layer["chunks"].emplace_back(attributes_of(chunk)));
}

/// A value is an attribute, or lines of text, or the members of a class or a list.
Json convert_property(const pugi::xml_node& property, int depth) {
    Json json = convert(property, depth);
    if (json.contains("properties")) {
        json["value"] = std::move(json["properties"]);
    } else if (!json.contains("value")) {
        json["value"] = property.child_value();
    }
    return json;
}

void convert_child(const pugi::xml_node& child, std::string_view parent, int depth, Json& out) {
    const std::string name = child.name();
    const auto append = [&out](const char* list, Json entry) -> Json& {
        if (!out[list].is_array()) out[list] = Json::array();
        return out[list].emplace_back(std::move(entry));
    };
    if (name == "properties") {
        for (const pugi::xml_node& property : child.children("property"))
            append("properties", convert_property(property, depth));
    } else if (name == "item") {
        append("properties", convert_property(child, depth));
    } else if (name == "data") {
        convert_data(child, out);
    } else if (name == "image") {
        out["image"] = child.attribute("source").value();
        out["transparentcolor"] = child.attribute("trans").value();
    } else if (name == "polygon" || name == "polyline") {
        out[name] = convert_points(child);
    } else if (name == "ellipse" || name == "point") {
        out[name] = true;
    } else if (parent == "template" || parent == "tile" || name == "tileoffset" || name == "text") {
        out[name] = convert(child, depth);
    } else if (name == "tileset" || name == "tile" || name == "object") {
        append((name + "s").c_str(), convert(child, depth));
    } else if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group") {
        append("layers", convert(child, depth))["type"] = name == "layer" ? "tilelayer" : name;
    }
}

Json convert(const pugi::xml_node& element, int depth) {
    if (depth > 2 * kDeepestNesting) throw BadMap("it is nested too deeply");
    Json json = attributes_of(element);
    for (const pugi::xml_node& child : element.children()) {
        if (child.type() == pugi::node_element) convert_child(child, element.name(), depth + 1, json);
    }
    return json;
}

}  // namespace

Json parse_xml(const std::string& bytes) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size());
    if (!result) {
        const auto end = bytes.begin() + std::min(result.offset, std::ssize(bytes));
        throw BadMap(fmt::format("line {} is not valid XML: {}", 1 + std::count(bytes.begin(), end, '\n'),
                                 result.description()));
    }
    try {
        return convert(document.document_element(), 0);
    } catch (const Json::type_error&) {
        throw BadMap("an attribute has the name of one of Tiled's elements");
    }
}

}  // namespace piggyback::content
