#include "pack/references.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "document.hpp"
#include "limits.hpp"
#include "pack/tiled_xml.hpp"

namespace piggyback::content {
namespace {

/// Gets a reference as it is written, and returns whether it changed it.
using EditReference = std::function<bool(std::string& reference, FileRole role)>;

bool edit_json_references(Json& json, const EditReference& edit, int depth) {
    if (!json.is_object() || depth > 2 * kDeepestNesting) return false;
    bool changed = false;
    for (const auto& [field, value] : json.items()) {
        if (value.is_string()) {
            auto& text = value.get_ref<std::string&>();
            if (field == "source") changed |= edit(text, FileRole::tileset);
            if (field == "template") changed |= edit(text, FileRole::object_template);
            if (field == "image") changed |= edit(text, FileRole::picture);
        } else if (field == "tileset") {
            changed |= edit_json_references(value, edit, depth + 1);
        } else if (field == "tilesets" || field == "tiles" || field == "layers" || field == "objects") {
            for (Json& entry : value) changed |= edit_json_references(entry, edit, depth + 1);
        }
    }
    return changed;
}

bool edit_xml_references(const pugi::xml_document& document, const EditReference& edit) {
    bool changed = false;
    for (const auto& [path, role] :
         {std::pair("//tileset/@source", FileRole::tileset), std::pair("//object/@template", FileRole::object_template),
          std::pair("//image/@source", FileRole::picture)}) {
        for (const pugi::xpath_node& found : document.select_nodes(path)) {
            std::string text = found.attribute().value();
            if (edit(text, role)) changed |= found.attribute().set_value(text.c_str());
        }
    }
    return changed;
}

}  // namespace

std::string target_of(const std::string& name, const std::string& reference) {
    const Json json{{"path", reference}};
    return Node(json, name).path("path");
}

std::string visit_references(const std::string& name, const std::string& text, const VisitReference& visit) {
    const EditReference edit = [&](std::string& reference, FileRole role) {
        if (reference.empty() || reference.starts_with("data:")) return false;
        const std::optional<std::string> changed = visit(target_of(name, reference), role);
        if (changed) reference = *changed;
        return changed.has_value();
    };
    try {
        if (is_xml_document(text)) {
            const pugi::xml_document document = load_whole_xml(text);
            return edit_xml_references(document, edit) ? save_whole_xml(document) : text;
        }
        Json json = parse_document(text);
        if (!edit_json_references(json, edit, 0)) return text;
        if (is_too_deep_to_write(json)) throw BadMap("it is nested too deeply");
        return json.dump(-1, ' ', false, Json::error_handler_t::replace);
    } catch (const BadMap& error) {
        throw BadMap(fmt::format("{}: {}", name, error.what()));
    }
}

std::map<std::string, ReachedFile> reached_files(const Bundle& bundle) {
    if (!bundle.files.contains(bundle.map)) throw BadMap("it has no Tiled map");
    std::map<std::string, ReachedFile> reached{{bundle.map, {FileRole::map}}};
    for (std::vector<std::string> waiting{bundle.map}; !waiting.empty();) {
        const std::string name = std::move(waiting.back());
        waiting.pop_back();
        ReachedFile& file = reached.at(name);
        visit_references(name, bundle.files.at(name), [&](const std::string& target, FileRole role) {
            file.targets.push_back(target);
            if (role >= file.role || !bundle.files.contains(target)) return std::nullopt;
            ReachedFile& next = reached[target];
            if (next.role == FileRole::picture && role != FileRole::picture) {
                next.role = role;
                waiting.push_back(target);
            }
            return std::nullopt;
        });
    }
    return reached;
}

}  // namespace piggyback::content
