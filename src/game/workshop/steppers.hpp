// A prop's properties as values to step through, so that nobody has to type a formula.
#pragma once

#include <string>

#include "piggyback/sim/detail/prop_type.hpp"
#include "text/strings.hpp"

namespace piggyback::game {

/// The text of the next value, or with a `way` of -1 the one before. An empty text is the usual value, and so is the
/// start for a formula that no step leads to.
std::string stepped(const sim::Property& property, const std::string& text, int way);
/// In the player's words. A formula that has none is only called that.
std::string value_label(const Strings& strings, const sim::Property& property, const std::string& text);
std::string property_label(const Strings& strings, const sim::PropType& type, const sim::Property& property);
/// What the property is for, with the formula that it has, if that has no words.
std::string property_hint(const Strings& strings, const std::string& label, const sim::Property& property,
                          const std::string& text);

}  // namespace piggyback::game
