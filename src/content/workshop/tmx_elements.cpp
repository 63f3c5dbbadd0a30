#include "workshop/tmx_elements.hpp"

#include <algorithm>
#include <sstream>

#include "formula.hpp"
#include "limits.hpp"
#include "piggyback/content/map.hpp"

namespace piggyback::content::tmx {
namespace {

bool is_text(pugi::xml_node node) {
    return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
}

/// pugixml would indent too, but with a space before each "/>" that Tiled does not write.
void indent(pugi::xml_node element, int depth) {
    if (element.first_child().empty() || !element.find_child(is_text).empty() || depth > 4 * kDeepestNesting) return;
    const auto new_line = [](int spaces) { return "\n" + std::string(spaces, ' '); };
    for (pugi::xml_node child = element.first_child(); !child.empty(); child = child.next_sibling()) {
        element.insert_child_before(pugi::node_pcdata, child).set_value(new_line(depth + 1).c_str());
        indent(child, depth + 1);
    }
    element.append_child(pugi::node_pcdata).set_value(new_line(depth).c_str());
}

void collect_layers(pugi::xml_node parent, std::vector<pugi::xml_node>& found, int depth) {
    for (const pugi::xml_node child : parent.children()) {
        const std::string_view name = child.name();
        if (name == "layer" || name == "objectgroup" || name == "imagelayer") found.push_back(child);
        if (name == "group" && depth < kDeepestNesting) collect_layers(child, found, depth + 1);
    }
}

bool can_hold(std::string_view type, const std::string& value) {
    const auto has_only = [&](const char* letters) {
        return !value.empty() && value.find_first_not_of(letters, value.starts_with('-') ? 1 : 0) == std::string::npos;
    };
    if (type == "bool") return value == "true" || value == "false";
    if (type == "int" || type == "object") return has_only("0123456789");
    return type == "float" ? has_only("0123456789.") : type == "string";
}

}  // namespace

pugi::xml_node parse(pugi::xml_document& document, const std::string& text) {
    constexpr unsigned kOptions = pugi::parse_default | pugi::parse_comments | pugi::parse_ws_pcdata_single;
    const bool is_read = document.load_buffer(text.data(), text.size(), kOptions);
    const pugi::xml_node map = document.child("map");
    if (!is_read || map.empty()) throw BadMap("the workshop can only open a TMX map");
    return map;
}

std::string print(pugi::xml_document& document) {
    indent(document.child("map"), 0);
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    for (const pugi::xml_node node : document.children()) {
        node.print(text, "", pugi::format_raw);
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

void remove_properties(pugi::xml_node owner, const std::string& name, bool is_prefix) {
    pugi::xml_node list = owner.child("properties");
    const auto is_meant = [&](pugi::xml_node property) {
        const std::string own = folded(property.attribute("name").value());
        return is_prefix ? own.starts_with(name) : own == name;
    };
    while (list.remove_child(list.find_child(is_meant))) {
    }
    if (list.first_child().empty()) owner.remove_child(list);
}

void set_property(pugi::xml_node owner, const std::string& name, const std::string& value, const char* type) {
    const auto name_of = [](pugi::xml_node property) { return folded(property.attribute("name").value()); };
    const pugi::xml_node old =
        owner.child("properties").find_child([&](pugi::xml_node property) { return name_of(property) == name; });
    const std::string kept_type = old.empty() ? type : old.attribute("type").as_string("string");
    const std::string choices = old.attribute("propertytype").value();
    remove_properties(owner, name);
    pugi::xml_node list = owner.child("properties");
    if (list.empty()) list = owner.prepend_child("properties");
    // Tiled keeps them in the order of their names.
    const pugi::xml_node next = list.find_child([&](pugi::xml_node property) { return name_of(property) > name; });
    const pugi::xml_node property =
        next.empty() ? list.append_child("property") : list.insert_child_before("property", next);
    set_attribute(property, "name", name);
    if (kept_type != "string" && can_hold(kept_type, value)) set_attribute(property, "type", kept_type);
    if (!choices.empty() && kept_type == "string") set_attribute(property, "propertytype", choices);
    set_attribute(property, "value", value);
}

}  // namespace piggyback::content::tmx
