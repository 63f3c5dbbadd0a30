// The lists from which Tiled lets a property's value be picked. They are the enums of its project.
#pragma once

#include <string>

#include "piggyback/sim/detail/prop_type.hpp"

namespace piggyback::content {

/// The attributes that give a property its type in Tiled's files, each after a space. Numbers have none, as they are
/// text, so that any of them can be a formula.
std::string tiled_type_of(const sim::Property& property);

/// A project with its enums made afresh, from the props, the modes and the text of looks.json. Throws BadMap.
std::string project_with_choices(const std::string& project, const std::string& looks);

}  // namespace piggyback::content
