#include "document.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>

#include "limits.hpp"
#include "paths.hpp"
#include "xml.hpp"

namespace piggyback::content {
namespace {

std::ptrdiff_t line_of(std::string_view bytes, const Json::parse_error& error) {
    return 1 + std::ranges::count(bytes.substr(0, error.byte), '\n');
}

bool is_deeper_than(const Json& json, int depth) {
    const auto is_too_deep = [depth](const Json& inner) { return is_deeper_than(inner, depth - 1); };
    return json.is_structured() && (depth == 0 || std::any_of(json.begin(), json.end(), is_too_deep));
}

void flatten(const Node& owner, const std::string& name, const Json& value, int depth, Properties& out) {
    if (depth > kDeepestNesting) owner.fail("its properties are nested too deeply");
    if (!value.is_structured()) {
        out[name] = value.is_string() ? value.get<std::string>() : value.dump();
        return;
    }
    if (name.size() > 1000) owner.fail("a property's name is too long");
    const std::string prefix = name.empty() ? "" : name + ".";
    for (const auto& [key, member] : value.items()) {
        // Since Tiled 1.2 a list holds {"name", "value"} records; before, properties were an object.
        const bool is_record = value.is_array() && member.is_object() && member.contains("value");
        const bool is_named = is_record && member.contains("name") && member["name"].is_string();
        flatten(owner, prefix + (is_named ? member["name"].get<std::string>() : key),
                is_record ? member["value"] : member, depth + 1, out);
    }
}

}  // namespace

bool is_xml_document(const std::string& bytes) {
    // Whichever comes first; a map is often saved under the other format's ending.
    return bytes.find('<') < bytes.find('{');
}

bool is_too_deep_to_write(const Json& json) {
    return is_deeper_than(json, 8 * kDeepestNesting);
}

Json parse_document(const std::string& bytes) {
    if (is_xml_document(bytes)) return parse_xml(bytes);
    try {
        return Json::parse(bytes);
    } catch (const Json::parse_error& error) {
        throw BadMap(fmt::format("line {} is neither XML nor JSON in UTF-8", line_of(bytes, error)));
    } catch (const Json::out_of_range&) {
        throw BadMap("a number is too large");
    }
}

Json parse_json(const std::string& bytes) {
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > kDeepestNesting) throw BadMap(fmt::format("it is nested more than {} deep", kDeepestNesting));
        return false;
    };
    try {
        // With a callback, keeping a long list takes quadratic time. So this pass keeps nothing.
        std::ignore = Json::parse(bytes, limit_depth, true, true);
        return Json::parse(bytes, nullptr, true, true);
    } catch (const Json::parse_error& error) {
        const std::string_view words = error.what();
        const std::size_t detail = std::min(words.find(" - "), words.size());
        throw BadMap(fmt::format("line {} is not JSON in UTF-8{}", line_of(bytes, error),
                                 words.substr(detail, words.find(';', detail) - detail)));
    } catch (const Json::out_of_range&) {
        throw BadMap("a number is too large");
    }
}

std::string Node::describe(std::string_view cause) const {
    return place_.empty() ? fmt::format("{}: {}", file_, cause) : fmt::format("{}: {}: {}", file_, place_, cause);
}

Node Node::over(const Node& base) const {
    Node merged = *this;
    merged.base_ = base.json_;
    return merged;
}

const Json* Node::find(const char* name) const {
    for (const Json* json : {json_, base_}) {
        if (json != nullptr && json->contains(name) && !(*json)[name].is_null()) return &(*json)[name];
    }
    return nullptr;
}

std::string Node::text(const char* name) const {
    const Json* value = find(name);
    if (value != nullptr && !value->is_string()) fail(fmt::format("\"{}\" is not text", name));
    return value != nullptr ? value->get<std::string>() : "";
}

bool Node::flag(const char* name, bool otherwise) const {
    const Json* value = find(name);
    if (value == nullptr) return otherwise;
    if (*value == true || *value == "true" || *value == "1" || *value == 1) return true;
    if (*value == false || *value == "false" || *value == "0" || *value == 0) return false;
    fail(fmt::format("\"{}\" is neither true nor false", name));
}

double Node::any_number(const char* name, double otherwise) const {
    const Json* value = find(name);
    if (value == nullptr) return otherwise;
    if (value->is_number()) return value->get<double>();
    const std::string digits = value->is_string() ? value->get<std::string>() : "";
    const char* end = digits.data() + digits.size();
    double number = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, number);
    if (error != std::errc() || stop != end || !std::isfinite(number))
        fail(fmt::format("\"{}\" is not a number", name));
    return number;
}

double Node::number(const char* name, double otherwise) const {
    const double number = any_number(name, otherwise);
    if (std::abs(number) > kFurthest) fail(fmt::format("\"{}\" is beyond {}", name, kFurthest));
    return number;
}

int Node::whole(const char* name, int least, int otherwise) const {
    const double value = number(name, otherwise);
    if (value < least || value != std::floor(value))
        fail(fmt::format("\"{}\" must be a whole number from {}", name, least));
    return static_cast<int>(value);
}

Cell Node::cell(const char* name) const {
    const double value = any_number(name, 0);
    if (value < 0 || value > 0xffffffff) fail(fmt::format("\"{}\" is not a tile's number", name));
    return {static_cast<std::uint32_t>(value)};
}

std::optional<Tint> Node::colour(const char* name) const {
    std::string digits = text(name);
    if (digits.empty()) return std::nullopt;
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 6) digits.insert(0, "ff");
    std::uint32_t argb = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, argb, 16).ptr != end)
        fail(fmt::format("\"{}\" is not a colour", name));
    const auto channel = [argb](int shift) { return (argb >> shift & 255) / 255.0; };
    return Tint{channel(16), channel(8), channel(0), channel(24)};
}

std::string Node::path(const char* name) const {
    std::string relative = text(name);
    std::ranges::replace(relative, '\\', '/');
    try {
        return resolve_path(std::filesystem::path(file_).parent_path(), relative).generic_string();
    } catch (const std::system_error&) {
        fail("it names a file in text that is not UTF-8");  // only Windows rejects such a path
    }
}

Properties Node::properties() const {
    Properties properties;
    for (const Json* json : {base_, json_}) {
        if (json != nullptr && json->contains("properties") && (*json)["properties"].is_structured()) {
            flatten(*this, "", (*json)["properties"], 0, properties);
        }
    }
    return properties;
}

Properties Node::as_properties() const {
    Properties properties;
    flatten(*this, "", *json_, 0, properties);
    return properties;
}

Node Node::child(const char* name) const {
    static const Json kNothing = Json::object();
    const Json* value = find(name);
    return {value != nullptr ? *value : kNothing, file_, place_};
}

std::vector<Node> Node::list(const char* name) const {
    const Json* value = find(name);
    if (value == nullptr) return {};
    if (!value->is_array()) fail(fmt::format("\"{}\" is not a list", name));
    if (std::ssize(*value) > kMostTiles) fail(fmt::format("\"{}\" has more than {} entries", name, kMostTiles));
    std::vector<Node> nodes;
    nodes.reserve(value->size());
    for (const Json& entry : *value) {
        if (!entry.is_object()) fail(fmt::format("\"{}\" holds something that is not an object", name));
        nodes.emplace_back(entry, file_, place_);
    }
    return nodes;
}

}  // namespace piggyback::content
