#include "map/map_world.hpp"
#include "mode_view/mode_view.hpp"
#include "ui/widgets.hpp"
#include "world/characters_view.hpp"
#include "world/scenery.hpp"

namespace piggyback::game {

void mode_defaults::add_world(GameObject& parent, const WorldServices& services, const WorldSource& source) {
    if (source.level && !source.level->bundle.map.empty()) return add_map_world(parent, services, source);
    add_scenery(parent, services.animation, source.view);
    parent.add_child("characters").add<CharactersView>(services.sounds, services.animation, source);
}

Pages::Page mode_defaults::results_page(Ui& ui, Navigator& navigator, Session& session,
                                        const ReplayLibrary& /*replays*/) {
    return [&](GameObject& root) {
        add_card(root, {640, 620}, ui.text("results.over"));
        const auto again = [&session] { session.request(wire::Proposal{wire::Motion::restart}); };
        add_button(ui, root, "menu.again", {-145, 254}, again, {270, 52}).usable = session.is_playing();
        add_button(ui, root, "menu", {145, 254}, navigator.opens(PageId::party_menu), {270, 52});
    };
}

const char* mode_defaults::results_sound(const ReplayLibrary& /*replays*/) {
    return "cleared";
}

std::vector<MenuAction> mode_defaults::menu_actions(const client::SentLevel& /*level*/) {
    return {{"menu.again", wire::Motion::restart}};
}

void mode_defaults::keep(ReplayLibrary& replays, const content::Played& played) {
    replays.save(played, fmt::format("{}_game", mode_entry(played.replay.level.get()).name));
}

}  // namespace piggyback::game
