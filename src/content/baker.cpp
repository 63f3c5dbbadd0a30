#include "baker.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <set>

#include "base64.hpp"
#include "formula.hpp"
#include "objects.hpp"
#include "piggyback/content/level.hpp"
#include "placement.hpp"

namespace piggyback::content {
namespace {

bool is_only_marker(const Object& shape) {
    if (shape.points.empty()) return shape.size.x == 0 || shape.size.y == 0;
    if (shape.shape == Object::Shape::polyline) return shape.points.size() < 2;
    const auto all_share = [&](double Point::*axis) {
        return std::ranges::count(shape.points, shape.points[0].*axis, axis) == std::ssize(shape.points);
    };
    return shape.points.size() < 3 || all_share(&Point::x) || all_share(&Point::y);
}

Json capsule_outline(Point size) {
    constexpr int kStepsInCorner = 6;
    const double radius = std::min(size.x, size.y) / 2;
    const std::array<Point, 4> middles{
        {{size.x - radius, size.y - radius}, {radius, size.y - radius}, {radius, radius}, {size.x - radius, radius}}};
    Json points = Json::array();
    for (int corner = 0; corner < std::ssize(middles); ++corner) {
        for (int step = 0; step <= kStepsInCorner; ++step) {
            const Point point = middles.at(corner) + turned({radius, 0}, 90.0 * (corner + 1.0 * step / kStepsInCorner));
            points.push_back({{"x", std::round(point.x * 64) / 64}, {"y", std::round(point.y * 64) / 64}});
        }
    }
    return points;
}

}  // namespace

Properties Baker::add_defaults(const Node& node, const std::string& use, const std::string& kind,
                               std::initializer_list<const Properties*> inherited) {
    if (project_ == nullptr) return {};
    Properties added = project_->defaults(use, kind);
    if (added.empty()) return {};
    Properties own = Node(node.json(), node.file()).properties();
    defaults_.spend(node, weight(added));
    std::set<std::string> names;
    for (const auto& [name, value] : own) names.insert(folded(name));
    for (const Properties* properties : inherited) {
        defaults_.spend(node, std::ssize(*properties));
        for (const auto& [name, value] : *properties) names.insert(folded(name));
    }
    std::erase_if(added, [&](const auto& property) { return names.contains(folded(property.first)); });
    if (added.empty()) return {};
    Json& written = library_.rewrite(node)["properties"];
    if (written.is_array()) {
        // A list has the properties' types, which Tiled needs.
        for (const auto& [name, value] : added) written.push_back({{"name", name}, {"value", value}});
    } else {
        own.insert(added.begin(), added.end());
        written = own;
    }
    return added;
}

void Baker::extract_picture(const Node& owner) {
    if (project_ == nullptr) return;
    const std::string source = owner.text("image");
    const bool is_data_url = source.starts_with("data:");
    if (!is_data_url && !(source.empty() && owner.has("imagedata"))) return;
    std::string bytes = from_base64(is_data_url ? source.substr(source.find(',') + 1) : owner.text("imagedata"));
    Json& json = library_.rewrite(owner);
    json.erase("imagedata");
    json["image"] = fmt::format("embedded picture {}", ++pictures_);
    library_.add_file(owner.path("image"), std::move(bytes));
}

void Baker::drop_markers(const Node& tile, const std::vector<Object>& shapes) {
    if (project_ != nullptr && !shapes.empty() && std::ranges::all_of(shapes, is_only_marker))
        library_.rewrite(tile).erase("objectgroup");
}

void Baker::round_capsule(const Node& object) {
    if (project_ == nullptr || !object.flag("capsule") || object.has("polygon") || is_game_class(read_kind(object)))
        return;
    library_.rewrite(object)["polygon"] = capsule_outline({object.number("width"), object.number("height")});
}

void Baker::add_problems(const Node& map) {
    if (project_ != nullptr && !project_->problems.empty())
        library_.rewrite(map)["piggybackproblems"] = project_->problems;
}

}  // namespace piggyback::content
