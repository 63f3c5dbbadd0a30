#include "workshop/tmx_elements.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

#include "formula.hpp"
#include "limits.hpp"
#include "piggyback/content/map.hpp"
#include "property_values.hpp"

namespace piggyback::content::tmx {
namespace {

bool is_text(pugi::xml_node node) {
    return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
}

/// pugixml's own layout and escapes differ from Tiled's.
void print_node(std::ostream& out, pugi::xml_node node, int depth) {
    if (node.type() == pugi::node_pcdata) {
        out << escaped_for_xml(node.value(), false);
        return;
    }
    if (node.type() != pugi::node_element || depth > 4 * kDeepestNesting) return node.print(out, "", pugi::format_raw);
    out << '<' << node.name();
    for (const pugi::xml_attribute attribute : node.attributes())
        out << ' ' << attribute.name() << "=\"" << escaped_for_xml(attribute.value(), true) << '"';
    out << (node.first_child().empty() ? "/>" : ">");
    if (node.first_child().empty()) return;
    const bool has_lines = node.find_child(is_text).empty();
    for (const pugi::xml_node child : node.children()) {
        if (has_lines) out << '\n' << std::string(depth + 1, ' ');
        print_node(out, child, depth + 1);
    }
    if (has_lines) out << '\n' << std::string(depth, ' ');
    out << "</" << node.name() << '>';
}

void collect_layers(pugi::xml_node parent, std::vector<pugi::xml_node>& found, int depth) {
    for (const pugi::xml_node child : parent.children()) {
        const std::string_view name = child.name();
        if (name == "layer" || name == "objectgroup" || name == "imagelayer") found.push_back(child);
        if (name == "group" && depth < kDeepestNesting) collect_layers(child, found, depth + 1);
    }
}

}  // namespace

pugi::xml_node parse(pugi::xml_document& document, const std::string& text) {
    constexpr unsigned kOptions = pugi::parse_default | pugi::parse_comments | pugi::parse_pi | pugi::parse_doctype |
                                  pugi::parse_ws_pcdata_single;
    const bool is_read = document.load_buffer(text.data(), text.size(), kOptions);
    const pugi::xml_node map = document.document_element();
    if (!is_read || std::string_view(map.name()) != "map") throw BadMap("the workshop can only open a TMX map");
    return map;
}

std::string print(const pugi::xml_document& document) {
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    for (const pugi::xml_node node : document.children()) {
        print_node(text, node, 0);
        text << '\n';
    }
    return text.str();
}

std::vector<pugi::xml_node> layers(pugi::xml_node map) {
    std::vector<pugi::xml_node> found;
    collect_layers(map, found, 0);
    return found;
}

std::vector<pugi::xml_node> objects(pugi::xml_node map) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node layer : layers(map)) {
        for (const pugi::xml_node object : layer.children("object")) found.push_back(object);
    }
    return found;
}

std::string tileset_name(pugi::xml_node tileset) {
    const std::string source = tileset.attribute("source").value();
    const std::string file = source.substr(source.find_last_of("/\\") + 1);
    return file.substr(0, file.rfind('.'));
}

void set_attribute(pugi::xml_node element, const char* name, const std::string& value) {
    pugi::xml_attribute attribute = element.attribute(name);
    (attribute.empty() ? element.append_attribute(name) : attribute).set_value(value.c_str());
}

std::vector<pugi::xml_node> properties(pugi::xml_node owner) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node list : owner.children("properties")) {
        for (const pugi::xml_node property : list.children("property")) found.push_back(property);
    }
    return found;
}

std::string property_name(pugi::xml_node property) {
    return folded(property.attribute("name").value());
}

void remove_property(pugi::xml_node property) {
    pugi::xml_node list = property.parent();
    list.remove_child(property);
    if (list.first_child().empty()) list.parent().remove_child(list);
}

void remove_property(pugi::xml_node owner, const std::string& name) {
    for (const pugi::xml_node property : properties(owner)) {
        if (property_name(property) == name) remove_property(property);
    }
}

void set_property(pugi::xml_node owner, const std::string& name, const std::string& value, const char* type) {
    const std::vector<pugi::xml_node> all = properties(owner);
    const auto found = std::ranges::find(all, name, property_name);
    const pugi::xml_node old = found != all.end() ? *found : pugi::xml_node();
    pugi::xml_node list = old.empty() ? owner.child("properties") : old.parent();
    if (list.empty()) list = owner.prepend_child("properties");
    // Tiled keeps them in the order of their names.
    const auto is_later = [&](pugi::xml_node property) { return property.attribute("name").value() > name; };
    const pugi::xml_node next = old.empty() ? list.find_child(is_later) : old;
    const pugi::xml_node property =
        next.empty() ? list.append_child("property") : list.insert_child_before("property", next);
    set_attribute(property, "name", old.empty() ? name : old.attribute("name").value());
    const std::string kept_type = old.empty() ? type : old.attribute("type").value();
    if (!as_property_type(kept_type, value).is_null()) {
        if (!kept_type.empty()) set_attribute(property, "type", kept_type);
        if (const pugi::xml_attribute choices = old.attribute("propertytype"); !choices.empty())
            set_attribute(property, "propertytype", choices.value());
    }
    set_attribute(property, "value", value);
    for (const pugi::xml_node earlier : all) {
        if (property_name(earlier) == name) remove_property(earlier);
    }
}

}  // namespace piggyback::content::tmx
