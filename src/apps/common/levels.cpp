#include "common/levels.hpp"

#include <spdlog/spdlog.h>

#include "common/process.hpp"
#include "piggyback/content/detail/level_list.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "piggyback/content/tables.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::apps {

std::filesystem::path asset_folder() {
    // Not by lexically_normal, which in MinGW takes a slash from \\server\share.
    std::filesystem::path folder = program_file().parent_path();
    for (const std::filesystem::path& part : std::filesystem::path(PIGGYBACK_ASSETS_FROM_PROGRAM))
        folder = part == ".." ? folder.parent_path() : folder / part;
    if (!std::filesystem::is_directory(folder)) {
        throw std::runtime_error(
            fmt::format("the game's files are missing from {}. Unpack the whole archive, and keep its files together",
                        folder.string()));
    }
    return folder;
}

std::string campaign_folder() {
    return (asset_folder() / "levels").generic_string();
}

content::Playlist open_playlist() {
    content::Playlist playlist = content::load_playlist(campaign_folder());
    for (const std::string& warning : playlist.warnings) spdlog::warn("warning: {}", warning);
    return playlist;
}

std::vector<content::SharedLevel> open_own_playlist(const std::string& path) {
    content::LevelList list = content::open_level_list(path, campaign_folder());
    for (const std::string& warning : list.warnings)
        spdlog::warn("warning: {}", wire::printable(warning, warning.size()));
    return std::move(list.levels);
}

server::LevelSource open_level_source() {
    const content::Playlist playlist = open_playlist();
    const std::string assets = asset_folder().generic_string();
    const auto open = [assets](const std::string& id) {
        return std::make_shared<const content::Level>(content::open_level(assets, id));
    };
    server::LevelSource source{playlist.ids(), open, content::mode_ids(), playlist.then,
                               content::arenas_by_game(assets)};
    source.stock = campaign_folder();
    source.short_ids = playlist.short_ids;
    for (const content::Playlist::Group& group : playlist.groups) source.last_ids.push_back(group.levels.back());
    try {
        source.cups = content::load_cups(assets);
    } catch (const content::BadMap& error) {
        spdlog::warn("warning: {}", error.what());
    }
    return source;
}

content::SharedLevel open_dash(const std::string& folder) {
    auto dash = std::make_shared<content::Level>(content::load_dash(folder.empty() ? asset_folder().string() : folder));
    for (const std::string& warning : dash->problems) spdlog::warn("warning: {}", warning);
    return dash;
}

}  // namespace piggyback::apps
