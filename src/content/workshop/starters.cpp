#include "piggyback/content/detail/draft_map.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "workshop/tmx_elements.hpp"

namespace piggyback::content {
namespace {

/// The game's own maps lie in several folders, and a copy lies beside the tilesets.
Bundle copy_of(const std::string& map_text, const std::string& stock, const Properties& settings) {
    pugi::xml_document document;
    const pugi::xml_node map = tmx::parse(document, map_text);
    for (const pugi::xpath_node& found : map.select_nodes("tileset/@source | .//object/@template")) {
        const std::string path = found.attribute().value();
        if (path.starts_with("../")) found.attribute().set_value(path.substr(3).c_str());
    }
    tmx::remove_property(map, "plan");
    tmx::remove_property(map, "par");
    const DraftMap source(complete_level({"level.tmx", {{"level.tmx", tmx::print(document)}}}, stock).bundle);
    LevelDraft draft = source.draft();
    for (const auto& [name, value] : settings) {
        if (!value.empty()) draft.apply(edit::Set{edit::kLevelItself, name, value});
    }
    return source.build(draft, stock).bundle;
}

}  // namespace

Bundle starter_level(const std::string& stock, const std::string& look, const std::string& game,
                     const std::string& title, const std::string& author) {
    const Level start = load_level(stock + (game.empty() ? "/starter.tmx" : "/arenas/" + game + "-1.tmx"));
    return copy_of(start.bundle.files.at(start.bundle.map), stock,
                   {{"look", look}, {"title", title}, {"author", author}});
}

Bundle copy_as_start(const Level& campaign_level, const std::string& stock, const std::string& author) {
    return copy_of(campaign_level.bundle.files.at(campaign_level.bundle.map), stock, {{"author", author}});
}

}  // namespace piggyback::content
