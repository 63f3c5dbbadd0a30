#include "tiled_choices.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "document.hpp"
#include "mode_content.hpp"

namespace piggyback::content {
namespace {

/// Such as "gate facing": after the first class that has a property of that name with those words.
std::string choice_name(const sim::Property& property) {
    for (const sim::PropType* type : sim::all_prop_types()) {
        for (const sim::Property* other : sim::properties_of(*type)) {
            if (other->name == property.name && std::ranges::equal(other->words, property.words))
                return fmt::format("{} {}", type->name, property.name);
        }
    }
    return std::string(property.name);
}

/// The first of each is what a map has without it.
std::map<std::string, std::vector<std::string>> choices_of_maps(const std::string& looks) {
    std::map<std::string, std::vector<std::string>> choices;
    const Json all = parse_json(looks);
    const Node listed = Node(all, "looks.json").child("looks");
    for (const auto& [name, look] : listed.json().items()) choices["look"].push_back(name);
    std::ranges::stable_partition(choices["look"], [](const std::string& name) { return name == "meadow"; });
    for (const sim::Mode* mode : sim::all_modes()) {
        // The game sets the workshop's mode itself, while a level is being built.
        if (content_of(*mode).map_problem != nullptr && mode->name != "workshop")
            choices["mode"].emplace_back(mode->name);
    }
    return choices;
}

}  // namespace

std::string tiled_type_of(const sim::Property& property) {
    if (property.type == sim::Property::Type::choice) return fmt::format(" propertytype=\"{}\"", choice_name(property));
    // `when` is of use only as a formula.
    return property.type == sim::Property::Type::flag && property.name != "when" ? " type=\"bool\"" : "";
}

std::string project_with_choices(const std::string& project, const std::string& looks) {
    std::map<std::string, std::vector<std::string>> choices = choices_of_maps(looks);
    for (const sim::PropType* type : sim::all_prop_types()) {
        for (const sim::Property* property : sim::properties_of(*type)) {
            if (property->type == sim::Property::Type::choice)
                choices[choice_name(*property)].assign(property->words.begin(), property->words.end());
        }
    }
    Json types = Json::array();
    for (const auto& [name, words] : choices) {
        types.push_back({{"id", types.size() + 1},
                         {"name", name},
                         {"storageType", "string"},
                         {"type", "enum"},
                         {"values", words},
                         {"valuesAsFlags", false}});
    }
    Json json = parse_json(project);
    if (!json.is_object()) throw BadMap("piggyback.tiled-project: it is not a Tiled project");
    json["propertyTypes"] = std::move(types);
    return json.dump(4) + "\n";
}

}  // namespace piggyback::content
