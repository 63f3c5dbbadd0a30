#pragma once

#include <memory>
#include <string>

#include "piggyback/content/tables.hpp"

namespace piggyback::tests {

inline content::Bundle table_files(const std::string& stages, const std::string& items, const std::string& unlocks) {
    const auto table = [](const std::string& rows) {
        return R"({"name":"t","version":"1.0.0","data":[)" + rows + "]}";
    };
    return {"", {{"stage.json", table(stages)}, {"item.json", table(items)}, {"item_unlock.json", table(unlocks)}}};
}

/// Stages 10, 11 and 12 begin at 0, 30 and 200. Item 1 is worth 1, and item 2, the prize, 5.
inline content::SharedLevel small_dash(const std::string& first_rate = "1.5") {
    return std::make_shared<content::Level>(content::load_level(
        table_files(R"({"id":10,"score":0,"scorePerSecond":)" + first_rate +
                        R"(},{"id":11,"score":30,"scorePerSecond":2},{"id":12,"score":200,"scorePerSecond":0.25})",
                    R"({"id":1,"score":1},{"id":2,"score":5})", R"({"stage_id":10,"items":[1,2]})")));
}

}  // namespace piggyback::tests
