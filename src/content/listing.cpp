#include "listing.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace piggyback::content {

std::set<std::string> maps_in(const std::string& folder) {
    std::set<std::string> ids;
    std::error_code none_there;
    for (const auto& entry : std::filesystem::directory_iterator(folder, none_there)) {
        if (entry.path().extension() == ".tmx") ids.insert(entry.path().stem().string());
    }
    return ids;
}

Json read_json_file(const std::string& folder, const std::string& name) {
    constexpr std::size_t kLargestList = std::size_t{1} << 20;
    try {
        const std::string bytes = read_from_disk(folder + "/" + name, kLargestList + 1);
        if (bytes.size() > kLargestList) throw BadMap("it is larger than 1 MiB");
        return parse_json(bytes);
    } catch (const BadMap& error) {
        throw BadMap(fmt::format("{}: {}", name, error.what()));
    }
}

void require_version(const Node& root, const Json& json, int newest) {
    if (!json.is_object() || !root.has("version")) root.fail("it has no \"version\"");
    if (root.whole("version", 1) > newest) root.fail("it was made for a newer Piggyback. Update the game");
}

}  // namespace piggyback::content
