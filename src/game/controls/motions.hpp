#pragma once

#include <vector>

#include "mode_view/mode_view.hpp"
#include "piggyback/content/detail/workshop.hpp"

namespace piggyback::game {

/// What those who play can ask for just now, other than a level.
inline std::vector<MenuAction> open_motions(const client::Client& client) {
    const client::SentLevel& level = client.showing().level;
    if (!level.content || content::is_workshop(*level.content)) return {};
    const auto of_mode = mode_view(client).menu_actions;
    std::vector<MenuAction> actions = of_mode != nullptr ? of_mode(level) : std::vector<MenuAction>();
    if (client.view().cleared) return actions;
    actions.insert(actions.begin(), client.view().paused ? MenuAction{"menu.go_on", wire::Motion::resume}
                                                         : MenuAction{"menu.pause", wire::Motion::pause});
    return actions;
}

}  // namespace piggyback::game
