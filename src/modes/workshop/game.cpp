// The editor, in game/workshop, outlasts the party's levels. So the mode itself shows nothing.
#include "mode_view/mode_view.hpp"

namespace piggyback::game {

const ModeView modes::workshop{
    .in_level_select = false,
    .add_world = [](GameObject& /*parent*/, const WorldServices& /*services*/, const WorldSource& /*source*/) {},
    .shows_title = false,
    .shows_party_name = false,
    .results_page = nullptr,
    .menu_actions = [](const client::SentLevel& /*level*/) { return std::vector<MenuAction>(); },
};

}  // namespace piggyback::game
