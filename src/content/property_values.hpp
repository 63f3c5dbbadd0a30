// What Tiled can keep as a property's value, and how it writes text in XML.
#pragma once

#include <string>
#include <string_view>

#include "document.hpp"

namespace piggyback::content {

/// Tiled refuses a file with bytes that are not UTF-8, or with characters that XML does not have.
std::string fit_for_xml(const std::string& value);
/// The value as a property of that type holds it, or null if Tiled would change it.
Json as_property_type(const std::string& type, const std::string& value);
std::string escaped_for_xml(std::string_view value, bool is_attribute, std::string_view newline = "\n");

}  // namespace piggyback::content
