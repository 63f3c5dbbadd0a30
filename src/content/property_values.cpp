#include "property_values.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <limits>

namespace piggyback::content {

std::string fit_for_xml(const std::string& value) {
    if (std::ranges::all_of(value, [](char byte) { return byte >= ' ' && byte <= '~'; })) return value;
    auto text = Json::parse(Json(value).dump(-1, ' ', false, Json::error_handler_t::replace)).get<std::string>();
    std::erase_if(text, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t'; });
    for (const char* unused : {"\xef\xbf\xbe", "\xef\xbf\xbf"}) {
        for (std::size_t at = text.find(unused); at != std::string::npos; at = text.find(unused, at)) text.erase(at, 3);
    }
    return text;
}

Json as_property_type(const std::string& type, const std::string& value) {
    if (type.empty() || type == "string" || type == "file") return value;
    const Json parsed = value.find_first_of("[{") == std::string::npos ? Json::parse(value, nullptr, false) : Json();
    const bool is_int = parsed.is_number_integer() && std::abs(parsed.get<double>()) <= std::numeric_limits<int>::max();
    const bool fits = (type == "bool" && parsed.is_boolean()) || (type == "float" && parsed.is_number()) ||
                      ((type == "int" || type == "object") && is_int);
    return fits && parsed.dump() == value ? parsed : Json();
}

std::string escaped_for_xml(std::string_view value, bool is_attribute, std::string_view newline) {
    std::string out;
    for (const char letter : value) {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == '<' || letter == '>' || letter == '&' || letter == '"') {
            out += std::array{"&lt;", "&gt;", "&amp;", "&quot;"}.at(std::string_view("<>&\"").find(letter));
        } else if (byte >= ' ' || (letter == '\t' && !is_attribute)) {
            out += letter;
        } else if (letter == '\n' && !is_attribute) {
            out += newline;
        } else {
            out += fmt::format("&#{};", static_cast<int>(byte));
        }
    }
    return out;
}

}  // namespace piggyback::content
