// Being in a party: its world, the controls and the HUD.
#include "controls/controls.hpp"
#include "hud/announcer.hpp"
#include "hud/hud.hpp"
#include "mode_view/party_view.hpp"
#include "phones/inviting.hpp"
#include "phones/phone_players.hpp"
#include "screens/dropped_files.hpp"
#include "ui/dialogs.hpp"
#include "workshop/workshop.hpp"

namespace piggyback::game {
namespace {

/// The party's world, with its mode's HUD.
void add_party_world(const Layers& layers, Ui& ui, const Session& session, const WorldServices& services,
                     const store::Settings& settings, ReplayLibrary& replays) {
    GameObject& mode_hud = layers.hud.add_child("mode");
    layers.world.add_child("party").add<PartyView>(services, session, [&](const WorldSource& source) {
        mode_hud.destroy_children();
        const ModeView& mode = *mode_entry(source.level.get()).view;
        if (mode.add_hud != nullptr) mode.add_hud(mode_hud.add_child("hud"), ui, settings, replays, services, source);
    });
}

void leave_when_ended(GameObject& parent, Ui& ui, Navigator& navigator, const client::Client& client) {
    parent.add_child("exit").add<EachFrame>([&](double /*dt*/) {
        if (!client.ending()) return;
        navigator.fade_to(ScreenId::home, [&ui, reason = *client.ending()] {
            ui.pages().open(notice_page(ui, "notice.party_over", ui.strings().reason(reason)));
        });
    });
}

}  // namespace

void party_screen(const Layers& layers, Ui& ui, Navigator& navigator, Toasts& toasts, Connector& connector,
                  Joining& joining, MyLevels& my_levels, Preferences& preferences, LevelCatalog& levels,
                  ReplayLibrary& replays, Phones& phones, PlaytestInput& playtest, const WorldServices& services,
                  const FrameClock& clock, const Launch& launch) {
    connector.stop_search();
    Session& session = *connector.session();
    const Strings& strings = ui.strings();
    const store::Settings& settings = preferences.settings();
    const bool is_playtest = launch.playtest > 0;

    auto& controls = layers.world.add_child("controls").add<Controls>(session, ui, navigator, toasts, clock, playtest);
    // Not in the world, which stands still while a replay is watched.
    layers.over_pages.add_child("phones").add<PhonePlayers>(phones, controls, session, ui, navigator, levels);
    add_party_world(layers, ui, session, services, settings, replays);

    // Each layer from back to front.
    add_workshop(layers, ui, navigator, toasts, session, my_levels, services);
    if (!settings.hints_seen && !launch.spectate && !is_playtest) add_tutorial(layers.hud, preferences, session, ui);
    add_banners(layers.hud, ui, services, session, levels);
    add_captions(layers.hud, ui, session, levels);
    keep_stops(layers.hud, session, levels);
    add_problem_card(layers.hud, strings, session, launch.level);
    add_vote_card(layers, ui, session, levels);
    add_party_name(layers.hud, strings, session, is_playtest ? &playtest : nullptr, launch.spectate);
    layers.over_pages.add_child("announcer")
        .add<Announcer>(layers, strings, services.sounds, services.animation, toasts, session);
    add_corner_code(layers.hud, ui, phones, session);
    add_bench(layers.hud, strings, services.animation, session);
    add_corner_tools(layers.hud, ui, navigator, session, clock);
    add_roster(layers.hud, ui, session);
    add_results(layers.over_pages, ui, navigator, session, settings, replays);
    add_reconnect_card(layers.hud, ui, toasts, services.animation, session);
    accept_dropped_files(layers.over_pages, strings, navigator, toasts, connector, joining, my_levels);
    leave_when_ended(layers.over_pages, ui, navigator, session.client());
    if (std::exchange(phones.invites_on_arrival, false) && phones.is_on()) navigator.open(PageId::phones);
}

}  // namespace piggyback::game
