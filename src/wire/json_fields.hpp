#pragma once

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <optional>
#include <string>

#include "piggyback/wire/basics.hpp"

namespace piggyback::wire {

using Json = nlohmann::ordered_json;

inline Bytes to_bytes(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Objects are read into a tree, where a great many keys cost no more than n log n.
using ParsedJson = nlohmann::json;

inline constexpr int kDeepestJson = 32;
inline constexpr std::size_t kMostJsonParts = 100'000;

/// Looks only at brackets, commas and quotes, so that what is past a limit is refused before it has cost anything.
inline void check_shape(ByteView body, std::size_t most_parts) {
    int depth = 0;
    std::size_t parts = 1;
    bool in_text = false;
    for (std::size_t at = 0; at < body.size(); ++at) {
        const char letter = body[at];
        if (letter == '"') in_text = !in_text;
        if (letter == '\\') ++at;
        if (in_text) continue;
        if (letter == ']' || letter == '}') --depth;
        if ((letter == '[' || letter == '{') && ++depth > kDeepestJson) {
            throw Malformed(fmt::format("a message is nested more than {} deep", kDeepestJson));
        }
        if ((letter == ',' || letter == '[' || letter == '{') && ++parts > most_parts) {
            throw Malformed(fmt::format("a message has more than {} values", most_parts));
        }
    }
}

inline ParsedJson parse_json(ByteView body) {
    check_shape(body, kMostJsonParts);
    ParsedJson json = ParsedJson::parse(body, nullptr, false);
    if (json.is_discarded()) throw Malformed("a message is not valid JSON in UTF-8");
    return json;
}

/// Reads the fields of a JSON object, and throws Malformed with the name of one that is wrong. Null means absent.
class Fields {
public:
    explicit Fields(const ParsedJson& object) : object_(object) {
        if (!object.is_object()) throw Malformed("a message is not a JSON object");
    }

    template <typename Value>
    std::optional<Value> maybe(const char* name) const {
        const auto found = object_.find(name);
        if (found == object_.end() || found->is_null()) return std::nullopt;
        if (!holds<Value>(*found)) throw Malformed(fmt::format("the field {} has the wrong type", name));
        return found->template get<Value>();
    }

    template <typename Value>
    Value needed(const char* name) const {
        if (std::optional<Value> value = maybe<Value>(name)) return *std::move(value);
        throw Malformed(fmt::format("the field {} is missing", name));
    }

    bool flag(const char* name) const { return maybe<bool>(name).value_or(false); }
    int number(const char* name) const { return maybe<int>(name).value_or(0); }
    std::string text(const char* name) const { return maybe<std::string>(name).value_or(""); }

    /// The place of the field's text among `names`, if it is one of them.
    template <typename Enum, typename Names>
    std::optional<Enum> choice(const char* name, const Names& names) const {
        const auto found = std::ranges::find(names, text(name));
        return found != names.end() ? std::optional(static_cast<Enum>(found - names.begin())) : std::nullopt;
    }

    std::optional<Fields> object(const char* name) const {
        const auto found = object_.find(name);
        return found != object_.end() && !found->is_null() ? std::optional<Fields>(*found) : std::nullopt;
    }

    const ParsedJson& list(const char* name) const {
        const auto found = object_.find(name);
        if (found == object_.end() || !found->is_array()) throw Malformed(fmt::format("the field {} is no list", name));
        return *found;
    }

    /// Empty if it is absent.
    template <typename Value>
    std::vector<Value> values(const char* name, std::size_t most) const {
        std::vector<Value> all;
        if (!object_.contains(name)) return all;
        for (const ParsedJson& entry : list(name)) {
            if (!holds<Value>(entry) || all.size() == most) throw Malformed(fmt::format("the list {} is wrong", name));
            all.push_back(entry.get<Value>());
        }
        return all;
    }

private:
    template <typename Value>
    static bool holds(const ParsedJson& json) {
        if constexpr (std::is_same_v<Value, bool>) {
            return json.is_boolean();
        } else if constexpr (std::is_same_v<Value, std::string>) {
            return json.is_string();
        } else if constexpr (std::is_unsigned_v<Value>) {
            return json.is_number_unsigned();
        } else {
            return json.is_number() && std::abs(json.get<double>()) <= std::numeric_limits<int>::max();
        }
    }

    const ParsedJson& object_;
};

}  // namespace piggyback::wire
