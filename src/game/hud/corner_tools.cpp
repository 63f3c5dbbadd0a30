#include "hud/diagnostics.hpp"
#include "hud/hud.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {

void add_corner_tools(GameObject& hud, Ui& ui, Navigator& navigator, const Session& session, const FrameClock& clock) {
    GameObject& corner = add_anchored(hud, "tools", {1, -1}, {24, 36});
    Button& menu = add_button(ui, corner, "hud.menu", {-70, 0}, navigator.opens(PageId::party_menu), {140, 40});

    Button& levels = add_button(ui, corner, "levels", {-250, 0}, navigator.opens(PageId::level_select), {200, 40});

    Button& versus = add_button(ui, corner, "versus", {-430, 0}, navigator.opens(PageId::versus), {140, 40});
    GameObject& warning = corner.add_child("poor link", {-16, 46});
    warning.add<SpriteView>(Sprite{sheet::kIcons, kWeakLinkIcon});
    auto& words = warning.add_child("words", {-22, 0}).add<Chip>("", TextStyle{16, kInk, 1}, kPaper);
    warning.set_active(false);
    corner.add<EachFrame>([&ui, &session, &menu, &levels, &versus, &warning, &words,
                           shown_for = 0.0](double dt) mutable {
        const client::Client& client = session.client();
        levels.object().set_active((session.may_pick_levels() || session.has_profiles()) &&
                                   !client.showing().level.content && !client.status().vote);
        versus.object().set_active(levels.object().is_active_in_hierarchy());
        versus.label = ui.text("hud.versus", ui.shortcuts().key_label(Shortcut::versus));
        // The language can change in mid-party.
        menu.label = ui.text("hud.menu");
        levels.label = ui.text(session.may_pick_levels() ? "hud.levels" : "hud.suggest",
                               ui.shortcuts().key_label(Shortcut::levels));
        words.text = ui.text("hud.poor_link");
        constexpr double kLinger = 2;  // so that it does not flicker at the threshold
        shown_for =
            client.is_link_poor(ui.now()) && session.visit.gap() == client::Visit::Gap::none ? kLinger : shown_for - dt;
        warning.set_active(shown_for > 0);
    });

    auto& diagnostics = corner.add_child("diagnostics", {0, 70}).add<Diagnostics>(ui.strings(), session, clock);
    corner.add<OnInput>([&diagnostics](const platform::Event& event) {
        if (pressed_key(event) == platform::key::kF3) diagnostics.shown = !diagnostics.shown;
        return false;
    });
}

}  // namespace piggyback::game
