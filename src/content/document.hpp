#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "piggyback/content/map.hpp"

namespace piggyback::content {

using Json = nlohmann::json;

/// Parses either of Tiled's formats into the shape of its JSON, so that the rest is written once. Throws BadMap.
Json parse_document(const std::string& bytes);

bool is_xml_document(const std::string& bytes);
/// Writing JSON recurses.
bool is_too_deep_to_write(const Json& json);

bool is_xml(const std::string& bytes);
/// As JSON. Throws BadMap.
std::string write_document(const Json& json);

/// For the files that are only ever JSON. Comments are allowed. Throws BadMap.
Json parse_json(const std::string& bytes);

/// A part of a document, and where it is. What came from XML is all text, so values are converted as they are read.
class Node {
public:
    Node(const Json& json, std::string file, std::string place = "")
        : json_(&json), file_(std::move(file)), place_(std::move(place)) {}

    const std::string& file() const { return file_; }
    /// Without any base.
    const Json& json() const { return *json_; }
    /// "file: place: cause".
    std::string describe(std::string_view cause) const;
    [[noreturn]] void fail(std::string_view cause) const { throw BadMap(describe(cause)); }
    Node named(std::string place) const { return {*json_, file_, std::move(place)}; }
    /// Fields that this lacks are looked for in `base`, which must outlive the result.
    Node over(const Node& base) const;

    bool has(const char* name) const { return find(name) != nullptr; }
    const Json* find(const char* name) const;
    std::string text(const char* name) const;
    bool flag(const char* name, bool otherwise = false) const;
    double number(const char* name, double otherwise = 0) const;
    int whole(const char* name, int least, int otherwise = 0) const;
    Cell cell(const char* name) const;
    std::optional<Tint> colour(const char* name) const;
    /// Relative to this node's file.
    std::string path(const char* name) const;
    Properties properties() const;
    /// For a node that is itself a set of properties.
    Properties as_properties() const;

    Node child(const char* name) const;
    std::vector<Node> list(const char* name) const;

private:
    double any_number(const char* name, double otherwise) const;

    const Json* json_;
    const Json* base_ = nullptr;
    std::string file_;
    std::string place_;
};

}  // namespace piggyback::content
