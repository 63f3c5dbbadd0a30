#include <fmt/core.h>

#include "mode_view/mode_view.hpp"
#include "world/backdrop.hpp"

namespace piggyback::game {

std::string mode_defaults::music(const client::Showing& showing, const std::filesystem::path& assets) {
    const content::SharedLevel& level = showing.level.content;
    if (!level || level->bundle.map.empty()) return kTitleMusic;
    const std::string look = find_look(*level, assets).name;
    return look.empty() ? "meadow" : look;
}

std::string versus_music(const client::Showing& showing, const std::filesystem::path& /*assets*/) {
    return fmt::format("versus-{}", 1 + showing.take % 3);
}

}  // namespace piggyback::game
