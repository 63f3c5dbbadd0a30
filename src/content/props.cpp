// From the objects of a map to sim's props, by what each sim::PropType says of itself.
#include "props.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "formula.hpp"
#include "limits.hpp"
#include "piggyback/content/detail/level_draft.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "solids.hpp"

namespace piggyback::content {
namespace {

/// Throws BadMap with what it must be.
double parse_value(const sim::Property& property, const std::string& text, int players) {
    if (property.type == sim::Property::Type::choice) {
        const auto word = std::ranges::find(property.words, text);
        if (word != property.words.end()) return static_cast<double>(word - property.words.begin());
        throw BadMap(fmt::format("it must be one of {}", fmt::join(property.words, ", ")));
    }
    const double value = Formula(text).value([players](const std::string& word, std::span<const double> given) {
        return word == "n" && given.empty() ? std::optional<double>(players) : std::nullopt;
    });
    if (value < property.least || value > property.most) {
        throw BadMap(fmt::format("it must be from {} to {}", property.least, property.most));
    }
    return property.type == sim::Property::Type::count ? std::ceil(value) : value;
}

/// A bad value is reported, and the usual one is used.
double value_of(const sim::Property& property, const Marker& marker, int players, Level& level) {
    const auto found = marker.properties.find(std::string(property.name));
    const std::string text = found != marker.properties.end() ? folded(found->second) : "";
    try {
        return text.empty() ? property.usual : parse_value(property, text, players);
    } catch (const BadMap& error) {
        report(level, &marker, fmt::format("its {} is \"{:.80}\", but {}", property.name, text, error.what()));
        return property.usual;
    }
}

bool has_property(const sim::PropType& type, std::string_view name) {
    return std::ranges::count(sim::properties_of(type), name, &sim::Property::name) > 0;
}

void report_unknown_properties(const Marker& marker, Level& level) {
    for (const auto& entry : marker.properties) {
        const std::string& name = entry.first;
        const auto is_too_new = [&](const sim::Property* property) {
            return property->name == name && property->since > level.rules.rules_version;
        };
        if (!marker.is_spawn() && std::ranges::any_of(sim::properties_of(*marker.type), is_too_new))
            report(level, &marker,
                   fmt::format("its \"{}\" needs the map's \"piggyback\" to be {}", name, sim::kRulesVersion));
        if ((!marker.is_spawn() && (has_property(*marker.type, name) || name.starts_with("target"))) ||
            name == "piggyback" || name == "note")
            continue;
        const auto has_it = [&](const sim::PropType* type) { return has_property(*type, name); };
        report(level, &marker,
               std::ranges::any_of(sim::all_prop_types(), has_it)
                   ? fmt::format("a {} has no property \"{}\"", marker.kind, name)
                   : fmt::format("the game knows no property \"{:.80}\"", name));
    }
}

sim::Prop read_prop(const Marker& marker, int players, Level& level) {
    sim::Prop prop{.kind = marker.type->kind, .box = marker.box};
    for (const sim::Property* property : sim::properties_of(*marker.type)) {
        if (property->since <= level.rules.rules_version)
            property->store(prop, value_of(*property, marker, players, level));
    }
    return prop;
}

bool is_source(const Marker& marker) {
    return marker.type->traits.sends_signal;
}

/// Such as "a switch, a coin or a timer".
std::string source_classes(int rules_version) {
    std::vector<std::string_view> names;
    for (const sim::PropType* type : sim::all_prop_types()) {
        if (type->traits.sends_signal && type->since <= rules_version) names.push_back(type->name);
    }
    return fmt::format("a {} or a {}", fmt::join(names.begin(), names.end() - 1, ", a "), names.back());
}

/// For each marker, those that name it, by its id or its name, in a property whose name begins with "target".
std::vector<std::set<int>> find_sources(const std::vector<const Marker*>& markers, Level& level) {
    std::vector<std::set<int>> sources(markers.size());
    std::multimap<std::string, std::size_t> named;
    for (std::size_t index = 0; index < markers.size(); ++index) {
        for (const std::string& name : {markers[index]->name, std::to_string(markers[index]->id)})
            named.emplace(name, index);
    }
    for (int from = 0; from < std::ssize(markers); ++from) {
        const Marker& source = *markers[from];
        bool wired = false;
        for (const auto& [name, value] : source.properties) {
            const std::string target = folded(value);
            if (!name.starts_with("target") || target.empty() || target == "0") continue;
            wired = true;
            const auto [first, last] = named.equal_range(target);
            for (auto to = first; to != last && is_source(source); ++to) sources[to->second].insert(from);
            if (first == last)
                report(level, &source,
                       fmt::format("its {} is \"{:.80}\", but no prop has that id or name", name, target));
        }
        if (wired && !is_source(source))
            report(level, &source, "only " + source_classes(level.rules.rules_version) + " can have a target");
        if (!wired && is_source(source) && !source.type->traits.works_unwired)
            report(level, &source, "it is wired to nothing: set its target");
    }
    return sources;
}

void check_use(const Marker& marker, const sim::Prop& prop, std::span<const sim::Prop> layout, bool wired, int players,
               Level& level) {
    const sim::PropType& type = *marker.type;
    const auto problem = [&](const std::string& cause) { report(level, &marker, cause); };
    if (type.traits.needs_wires && !wired && sim::steps_to_turn(prop, 0) == 0) problem("nothing is wired to it");
    if (type.traits.needs_arena && mode_of(level).versus == nullptr) problem("it does nothing outside a versus game");
    if (wired && !type.traits.obeys_wires && !type.traits.counts_wires) problem("wires do nothing to it");
    if ((prop.time_on == 0) != (prop.time_off == 0)) problem("it needs both \"on\" and \"off\" to work in turns");
    if (!prop.present) return;
    const std::string_view own = type.problem != nullptr ? type.problem(prop, layout, players) : "";
    if (!own.empty()) problem(std::string(own));
    if (!prop.sources.empty() && prop.signals > std::ssize(prop.sources))
        problem("it needs more signals than it has wires");
}

}  // namespace

const sim::PropType* prop_type_named(std::string_view name) {
    const std::span types = sim::all_prop_types();
    const auto found = std::ranges::find(types, name, &sim::PropType::name);
    return found != types.end() ? *found : nullptr;
}

bool is_game_class(const std::string& kind) {
    const std::string name = folded(kind);
    return name == kSpawnClass || prop_type_named(name) != nullptr;
}

bool is_newer_class(const std::string& kind, int rules_version) {
    const sim::PropType* type = prop_type_named(folded(kind));
    return type != nullptr && type->since > rules_version;
}

std::string usual_text(const sim::Property& property) {
    using Type = sim::Property::Type;
    if (property.type == Type::choice) return std::string(property.words[static_cast<std::size_t>(property.usual)]);
    if (property.type == Type::flag) return property.usual != 0 ? "true" : "false";
    return fmt::format("{}", property.usual);
}

bool is_usual_value(const std::string& kind, const std::string& name, const std::string& value) {
    const sim::PropType* type = prop_type_named(folded(kind));
    return type != nullptr && std::ranges::any_of(sim::properties_of(*type), [&](const sim::Property* property) {
               return property->name == name && usual_text(*property) == value;
           });
}

std::string Marker::label() const {
    return name.empty() ? fmt::format("object {} ({})", id, kind)
                        : fmt::format("object {} ({} \"{:.80}\")", id, kind, name);
}

void report(Level& level, const Marker* marker, const std::string& cause) {
    if (level.problems.size() >= kMostProblems) return;
    const std::string problem = level.bundle.map + ": " + (marker != nullptr ? marker->label() + ": " : "") + cause;
    if (std::ranges::count(level.problems, problem) == 0) level.problems.push_back(problem);
}

std::vector<Marker> find_markers(const Map& map, double scale) {
    std::vector<Marker> markers;
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            if (!is_game_class(object.kind)) continue;
            if (std::ssize(markers) == sim::kMostProps)
                throw BadMap(fmt::format("it has more than {} props", sim::kMostProps));
            const Tile* tile = map.tile(object.cell);
            markers.push_back({object.id, folded(object.name), folded(object.kind),
                               box_around(outline_of(map, layer, object), scale),
                               merged(tile != nullptr ? tile->properties : Properties{}, object.properties),
                               prop_type_named(folded(object.kind))});
            if (markers.back().properties.size() > 64) throw BadMap(markers.back().label() + " has over 64 properties");
        }
    }
    std::ranges::stable_sort(markers, {}, &Marker::id);
    return markers;
}

Layouts layouts_of(sim::Level& rules) {
    Layouts all;
    for (const std::span layouts : {std::span<std::vector<sim::Prop>>(rules.layouts), std::span(rules.mode_layouts)}) {
        int players = sim::kSmallestParty;
        for (std::vector<sim::Prop>& layout : layouts) all.emplace_back(players++, &layout);
    }
    return all;
}

void read_props(const std::vector<Marker>& markers, Level& level, const Layouts& layouts) {
    std::vector<const Marker*> props;
    for (const Marker& marker : markers) {
        report_unknown_properties(marker, level);
        if (marker.is_spawn()) continue;
        props.push_back(&marker);
        level.prop_objects.push_back(marker.id);
        level.prop_names.push_back(marker.name);
        if (marker.box.is_empty()) report(level, &marker, "it has no size");
    }
    const std::vector<std::set<int>> sources = find_sources(props, level);
    for (const auto& [players, filled] : layouts) {
        std::vector<sim::Prop>& layout = *filled;
        for (const Marker* marker : props) layout.push_back(read_prop(*marker, players, level));
        for (std::size_t index = 0; index < layout.size(); ++index) {
            sim::Prop& prop = layout[index];
            std::ranges::copy_if(sources[index], std::back_inserter(prop.sources),
                                 [&](int from) { return layout[from].present; });
            if (prop.signals == 0)
                prop.signals = sim::traits_of(prop).counts_wires ? static_cast<int>(prop.sources.size()) : 1;
            check_use(*props[index], prop, layout, !sources[index].empty(), players, level);
        }
    }
}

}  // namespace piggyback::content
