#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "commands.hpp"
#include "piggyback/content/detail/prop_files.hpp"

namespace piggyback::apps {

void write_prop_files(const std::string& source_tree, bool json) {
    nlohmann::ordered_json written = nlohmann::ordered_json::array();
    for (const auto& [path, text] : content::prop_files(source_tree)) {
        write_file(fmt::format("{}/{}", source_tree, path), text);
        written.push_back(path);
    }
    fmt::print("{}\n", json ? written.dump() : fmt::format("wrote {} files", written.size()));
}

}  // namespace piggyback::apps
