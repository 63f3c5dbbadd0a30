// Reading the fields of a replay. Each of these throws BadReplay.
#pragma once

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "document.hpp"
#include "piggyback/content/replay.hpp"

namespace piggyback::content::replay_json {

[[noreturn]] inline void damaged(const std::string& cause) {
    throw BadReplay("damaged", "the file is damaged: " + cause);
}

inline const Json& field(const Json& object, const char* name, bool (Json::*is_right)() const noexcept) {
    const auto found = object.find(name);
    if (found == object.end()) damaged(fmt::format("\"{}\" is missing", name));
    if (!(*found.*is_right)()) damaged(fmt::format("\"{}\" has the wrong kind of value", name));
    return *found;
}

inline std::string text(const Json& object, const char* name) {
    return field(object, name, &Json::is_string).get<std::string>();
}

inline std::int64_t whole(const Json& object, const char* name) {
    return field(object, name, &Json::is_number_integer).get<std::int64_t>();
}

}  // namespace piggyback::content::replay_json
