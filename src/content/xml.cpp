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

/// For an element that has no object of its own in JSON. What is not `known` is kept, as "<element name>", so that it
/// can be listed.
void keep_unknown(const pugi::xml_node& element, std::initializer_list<std::string_view> known, Json& out) {
    const auto keep = [&](std::string_view name) {
        if (std::ranges::count(known, name) == 0) out[fmt::format("<{} {}>", element.name(), name)] = true;
    };
    for (const pugi::xml_attribute& attribute : element.attributes()) keep(attribute.name());
    for (const pugi::xml_node& child : element.children()) {
        if (child.type() == pugi::node_element) keep(child.name());
    }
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
    keep_unknown(data, {"encoding", "compression", "tile", "chunk"}, layer);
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

void convert_image(const pugi::xml_node& image, Json& out) {
    out["image"] = image.attribute("source").value();
    out["transparentcolor"] = image.attribute("trans").value();
    if (const pugi::xml_node data = image.child("data")) out["imagedata"] = data.child_value();
    keep_unknown(image, {"source", "trans", "width", "height", "format", "data"}, out);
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
        keep_unknown(child, {"property"}, out);
    } else if (name == "property" && parent == "objecttype") {
        append("properties", attributes_of(child))["value"] = child.attribute("default").value();
    } else if (name == "item") {
        append("properties", convert_property(child, depth));
    } else if (name == "data") {
        convert_data(child, out);
    } else if (name == "image") {
        convert_image(child, out);
    } else if (name == "polygon" || name == "polyline") {
        out[name] = convert_points(child);
        keep_unknown(child, {"points"}, out);
    } else if (name == "ellipse" || name == "point" || name == "capsule") {
        out[name] = true;
        keep_unknown(child, {}, out);
    } else if (name == "animation") {
        for (const pugi::xml_node& frame : child.children("frame")) append("animation", attributes_of(frame));
        keep_unknown(child, {"frame"}, out);
    } else if (name == "text") {
        (out[name] = convert(child, depth))["text"] = child.child_value();
    } else if (parent == "template" || parent == "tile" || name == "tileoffset" || name == "grid") {
        out[name] = convert(child, depth);
    } else if (name == "tileset" || name == "tile" || name == "object" || name == "objecttype") {
        append((name + "s").c_str(), convert(child, depth));
    } else if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group") {
        append("layers", convert(child, depth))["type"] = name == "layer" ? "tilelayer" : name;
    } else {
        // As text, so that a file which the Baker rewrites can be made XML again with its Wang sets and the like.
        std::ostringstream text;
        child.print(text, "", pugi::format_raw);
        out["<" + name + ">"] = text.str();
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
