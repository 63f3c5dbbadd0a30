#pragma once

#include <optional>
#include <string>
#include <vector>

#include "piggyback/content/level.hpp"
#include "piggyback/sim/detail/prop_type.hpp"

namespace piggyback::content {

/// An object of one of the game's classes.
struct Marker {
    int id = 0;
    /// These two in lower case.
    std::string name;
    std::string kind;
    sim::Box box;
    Properties properties;
    /// Null for the spawn.
    const sim::PropType* type = nullptr;

    bool is_spawn() const { return type == nullptr; }
    /// Such as: object 12 (switch "left").
    std::string label() const;
};

/// Whether `kind` is the class of a prop that was added after that version of the rules.
bool is_newer_class(const std::string& kind, int rules_version);

/// A property's default, as Tiled shows it.
std::string usual_text(const sim::Property& property);
/// Whether a prop of that class has that value for that property anyway.
bool is_usual_value(const std::string& kind, const std::string& name, const std::string& value);

/// In the order of their ids.
std::vector<Marker> find_markers(const Map& map, double scale);

/// Each with the size of party that it is for.
using Layouts = std::vector<std::pair<int, std::vector<sim::Prop>*>>;
Layouts layouts_of(sim::Level& rules);

/// Fills in those layouts of the level from every marker but the spawn, and adds what is wrong to its problems.
void read_props(const std::vector<Marker>& markers, Level& level, const Layouts& layouts);

/// Adds "file: object: cause" to the level's problems, unless it is there already. `marker` may be null.
void report(Level& level, const Marker* marker, const std::string& cause);

}  // namespace piggyback::content
