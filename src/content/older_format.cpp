#include "piggyback/content/detail/older_format.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

#include "formula.hpp"
#include "piggyback/content/detail/map_properties.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "piggyback/sim/detail/mode.hpp"
#include "piggyback/sim/detail/prop_type.hpp"
#include "plan/script.hpp"

namespace piggyback::content {
namespace {

void strip_object(pugi::xml_node object, const sim::PropType& type) {
    if (type.since > 1) {
        object.parent().remove_child(object);
        return;
    }
    pugi::xml_node list = object.child("properties");
    for (const sim::Property* property : sim::properties_of(type)) {
        const auto is_it = [&](pugi::xml_node node) {
            return folded(node.attribute("name").value()) == property->name;
        };
        if (property->since > 1) list.remove_child(list.find_child(is_it));
    }
}

/// A wire names a prop by its id or its name.
void strip_wires_to_scenery(pugi::xml_node object, const Level& level) {
    const auto leads_nowhere = [&](pugi::xml_node property) {
        const std::string target = folded(property.attribute("value").value());
        bool is_named = false;
        for (std::size_t index = 0; index < level.prop_objects.size(); ++index) {
            if (target != level.prop_names[index] && target != std::to_string(level.prop_objects[index])) continue;
            if (!sim::traits_of(level.rules.props(0)[index]).is_scenery) return false;
            is_named = true;
        }
        return is_named && folded(property.attribute("name").value()).starts_with("target");
    };
    pugi::xml_node list = object.child("properties");
    while (list.remove_child(list.find_child(leads_nowhere))) {
    }
}

}  // namespace

bool fits_format_1(const Level& level) {
    const auto is_known = [](const sim::Prop& prop) {
        return sim::type_of(prop.kind).since == 1 || sim::traits_of(prop).is_scenery;
    };
    if (workshop_key(level.bundle) || level.rules.leg_starts.empty() ||
        !std::ranges::all_of(level.rules.props(0), is_known))
        return false;
    const std::string& text = level.bundle.files.at(level.bundle.map);
    return text.starts_with('<') && text.find('\0') == std::string::npos;
}

int oldest_rules_for(const Level& level) {
    // A trial leads back to the workshop.
    if (workshop_key(level.bundle)) return std::max(level.rules.rules_version, sim::find_mode(kWorkshopId)->since);
    return fits_format_1(level) ? 1 : level.rules.rules_version;
}

Level in_format_1(const Level& level) {
    Bundle bundle = level.bundle;
    std::string& text = bundle.files.at(bundle.map);
    pugi::xml_document document;
    document.load_buffer(text.data(), text.size());
    const pugi::xml_node map = document.child("map");
    for (const pugi::xpath_node& found : map.select_nodes("objectgroup/object | .//group/objectgroup/object")) {
        strip_wires_to_scenery(found.node(), level);
        const auto index =
            std::ranges::find(level.prop_objects, found.node().attribute("id").as_int()) - level.prop_objects.begin();
        if (index < std::ssize(level.prop_objects))
            strip_object(found.node(), sim::type_of(level.rules.props(0)[index].kind));
    }
    std::ostringstream rewritten;
    document.save(rewritten, " ");
    text = with_properties(rewritten.str(), {{"piggyback", "1"}, {"plan", plan_without_legs(level.plan)}});
    return load_level(bundle);
}

}  // namespace piggyback::content
