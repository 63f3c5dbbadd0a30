#include "piggyback/content/detail/map_properties.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

#include "document.hpp"
#include "formula.hpp"
#include "property_values.hpp"

namespace piggyback::content {
namespace {

constexpr const char* kXmlSpaces = " \t\r\n";

void set_json_property(Json& list, const std::string& name, const std::string& value) {
    const auto name_of = [](const Json& entry) {
        return entry.is_object() && entry.contains("name") && entry["name"].is_string()
                   ? entry["name"].get<std::string>()
                   : "";
    };
    // Before Tiled 1.2, and after the Baker, the properties are an object.
    if (list.is_object()) {
        std::erase_if(list.get_ref<Json::object_t&>(),
                      [&](const auto& entry) { return folded(entry.first) == folded(name); });
        if (!value.empty()) list[name] = value;
        return;
    }
    if (!list.is_array()) list = Json::array();
    auto& entries = list.get_ref<Json::array_t&>();
    Json made{{"name", name}, {"type", "string"}, {"value", value}};
    for (const Json& old : entries) {
        if (name_of(old) != name || !old.contains("type") || !old["type"].is_string()) continue;
        const Json typed = as_property_type(old["type"].get<std::string>(), value);
        if (!typed.is_null()) (made = old)["value"] = typed;
    }
    std::erase_if(entries, [&](const Json& entry) { return folded(name_of(entry)) == folded(name); });
    if (value.empty()) return;
    entries.insert(std::ranges::find_if(entries, [&](const Json& entry) { return name_of(entry) > name; }), made);
}

std::string json_with_properties(const std::string& text, const Properties& changes) {
    Json map = parse_document(text);
    if (!map.is_object()) throw BadMap("it is not a map");
    if (is_too_deep_to_write(map)) throw BadMap("it is nested too deeply");
    for (const auto& [name, value] : changes) set_json_property(map["properties"], name, fit_for_xml(value));
    if (map.contains("properties") && map["properties"].empty()) map.erase("properties");
    return map.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Changes one property in the text of a TMX map. The parser only says where things are, as it cannot write back the
/// bytes that it read.
class TmxPropertyEdit {
public:
    explicit TmxPropertyEdit(std::string& text) : text_(text) {
        const pugi::xml_parse_result result = document_.load_buffer(text.data(), text.size());
        if (!result) throw BadMap(fmt::format("it is not valid XML: {}", result.description()));
        if (result.encoding != pugi::encoding_utf8) rewrite_in_utf8();
        map_ = document_.document_element();
        if (std::string_view(map_.name()) != "map") throw BadMap("it is not a map");
        const std::size_t line_end = text_.find('\n');
        newline_ = line_end != std::string::npos && line_end > 0 && text_[line_end - 1] == '\r' ? "\r\n" : "\n";
    }

    /// Edits go from the back, so that the places of what comes before still hold.
    void set(const std::string& name, const std::string& value) {
        std::vector<pugi::xml_node> olds;
        for (const pugi::xml_node list : map_.children("properties")) {
            for (const pugi::xml_node property : list.children("property")) {
                if (folded(property.attribute("name").value()) == folded(name)) olds.push_back(property);
            }
        }
        if (olds.empty() && !value.empty()) return add(name, element(name, value, {}));
        for (; olds.size() > (value.empty() ? 0U : 1U); olds.pop_back()) {
            const pugi::xml_node old = olds.back();
            erase(old.parent().first_child() == old.parent().last_child() ? old.parent() : old);
        }
        if (!olds.empty()) text_.replace(begin(olds[0]), end(olds[0]) - begin(olds[0]), element(name, value, olds[0]));
    }

private:
    void rewrite_in_utf8() {
        document_.load_buffer(text_.data(), text_.size(),
                              pugi::parse_default | pugi::parse_comments | pugi::parse_ws_pcdata);
        std::ostringstream out;
        out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
        document_.save(out, "", pugi::format_raw | pugi::format_no_declaration, pugi::encoding_utf8);
        text_ = out.str() + "\n";
        document_.load_buffer(text_.data(), text_.size());
    }

    static std::size_t begin(pugi::xml_node node) { return node.offset_debug() - 1; }

    std::size_t past(std::string_view ending, std::size_t from) const {
        const std::size_t found = text_.find(ending, from);
        if (found == std::string::npos) throw BadMap("it is not valid XML");
        return found + ending.size();
    }

    std::size_t past_tag(std::size_t at) const {
        for (; at < text_.size() && text_[at] != '>';)
            at = text_[at] == '"' || text_[at] == '\'' ? past({&text_[at], 1}, at + 1) : at + 1;
        return past(">", at);
    }

    std::size_t end(pugi::xml_node node) const {
        std::size_t at = begin(node);
        int depth = 0;
        do {
            at = past("<", at);
            const std::string_view rest = std::string_view(text_).substr(at);
            if (rest.starts_with('!') || rest.starts_with('?')) {
                at = past(rest.starts_with("!--") ? "-->" : rest.starts_with('?') ? "?>" : "]]>", at);
                continue;
            }
            at = past_tag(at);
            depth += rest.starts_with('/') ? -1 : text_[at - 2] == '/' ? 0 : 1;
        } while (depth > 0);
        return at;
    }

    std::string space_before(pugi::xml_node node) const {
        const std::size_t first = text_.find_last_not_of(kXmlSpaces, begin(node) - 1) + 1;
        return text_.substr(first, begin(node) - first);
    }

    void erase(pugi::xml_node node) {
        const std::size_t first = begin(node) - space_before(node).size();
        text_.erase(first, end(node) - first);
    }

    void add(const std::string& name, const std::string& made) {
        pugi::xml_node last;
        for (const pugi::xml_node property : map_.child("properties").children("property")) {
            last = property;
            if (property.attribute("name").value() <= name) continue;
            text_.insert(begin(property), made + space_before(property));
            return;
        }
        if (!last.empty()) {
            text_.insert(end(last), space_before(last) + made);
            return;
        }
        const std::string list = fmt::format("{0} <properties>{0}  {1}{0} </properties>", newline_, made);
        const pugi::xml_node settings = map_.child("editorsettings");
        const std::size_t at = settings.empty() ? past_tag(begin(map_)) : end(settings);
        if (const pugi::xml_node empty = map_.child("properties"); !empty.empty()) {
            const std::size_t first = begin(empty) - space_before(empty).size();
            text_.replace(first, end(empty) - first, list);
        } else if (settings.empty() && text_[at - 2] == '/') {
            text_.replace(at - 2, 2, ">" + list + newline_ + "</map>");
        } else {
            text_.insert(at, list);
        }
    }

    std::string escaped(const std::string& value, bool is_attribute) const {
        return escaped_for_xml(value, is_attribute, newline_);
    }

    /// It keeps the type of the one that it replaces, if it can.
    std::string element(const std::string& name, const std::string& value, pugi::xml_node old) const {
        std::string out = fmt::format("<property name=\"{}\"", escaped(name, true));
        const bool keeps_type = !as_property_type(old.attribute("type").value(), value).is_null();
        for (const char* kept : {"type", "propertytype"}) {
            if (keeps_type && !old.attribute(kept).empty())
                out += fmt::format(" {}=\"{}\"", kept, escaped(old.attribute(kept).value(), true));
        }
        const bool has_lines =
            value.find('\n') != std::string::npos && value.find_first_not_of(kXmlSpaces) != std::string::npos;
        return out +
               (has_lines ? ">" + escaped(value, false) + "</property>" : " value=\"" + escaped(value, true) + "\"/>");
    }

    std::string& text_;
    pugi::xml_document document_;
    pugi::xml_node map_;
    std::string newline_;
};

}  // namespace

std::string with_properties(const std::string& map_text, const Properties& changes) {
    if (!is_xml_document(map_text)) return json_with_properties(map_text, changes);
    std::string text = map_text;
    for (const auto& [name, value] : changes) TmxPropertyEdit(text).set(name, fit_for_xml(value));
    return text;
}

}  // namespace piggyback::content
