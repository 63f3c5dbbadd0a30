// A map written out in memory: 20 x 10 tiles of 50 pixels, so that its pixels are the world's.
#pragma once

#include <fmt/core.h>

#include <string>

#include "piggyback/content/level.hpp"
#include "support/small_level.hpp"

namespace piggyback::content {

using tests::tiled_properties;

struct Draft {
    struct Thing {
        std::string kind;
        /// In tiles. The floor's top is at row 9.
        Area area{10, 8, 1, 1};
        Properties properties;
        std::string name;
    };

    Properties properties{{"piggyback", "1"}};
    /// By id.
    std::map<int, Thing> things{
        {1, {"spawn", {0, 8, 10, 1}}}, {2, {"door", {18, 7, 2, 2}}}, {3, {"", {0, 9, 20, 1}, {{"solid", "true"}}}}};

    Level load() const {
        std::string xml = R"(<map orientation="orthogonal" tilewidth="50" tileheight="50" width="20" height="10">)" +
                          tiled_properties(properties) + "<objectgroup>";
        for (const auto& [id, thing] : things) {
            const auto [x, y, w, h] = thing.area;
            xml += fmt::format(R"(<object id="{}" class="{}" name="{}" x="{}" y="{}" width="{}" height="{}">{})", id,
                               thing.kind, thing.name, 50 * x, 50 * y, 50 * w, 50 * h,
                               tiled_properties(thing.properties) + "</object>");
        }
        return load_level(Bundle{"mine.tmx", {{"mine.tmx", xml + "</objectgroup></map>"}}});
    }
};

}  // namespace piggyback::content
