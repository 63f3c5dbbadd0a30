// The name, Play, Host, Join and the list of parties.
#include <algorithm>

#include "menus/fields.hpp"
#include "menus/joining.hpp"
#include "menus/party_list.hpp"
#include "mode_view/mode_view.hpp"

namespace piggyback::game {
namespace {

constexpr Vec2 kHalfButton{174, 56};

void host_into(Connector& connector, Joining& joining, const std::string& id) {
    joining.host_or_explain();
    if (Session* session = connector.session()) session->opening = wire::Proposal{wire::Motion::level, id};
}

void add_quick_start(Ui& ui, Connector& connector, Joining& joining, GameObject& root, Vec2 at) {
    const std::span<const ModeEntry> all = all_modes();
    const auto mode = std::ranges::find_if(all, [](const ModeEntry& entry) { return entry.view->on_home_page; });
    if (mode == all.end()) return;
    const auto host = [&connector, &joining, id = mode->proposal_id()] { host_into(connector, joining, id); };
    root.add_child(fmt::format("mode.{}", mode->name), at)
        .add<Button>(ui, kHalfButton, mode->title(ui.strings()), host);
}

}  // namespace

Pages::Page home_page(Ui& ui, Navigator& navigator, Preferences& preferences, Connector& connector, Joining& joining,
                      LevelCatalog& levels) {
    return [&](GameObject& root) {
        constexpr double kLeft = -370;
        const auto host = [&joining] { joining.host_or_explain(); };
        const auto quit = [&navigator] { navigator.quit(); };
        add_logo(root, {0, -284}, 84);
        root.add_child("card", {kLeft, 16}).add<Panel>(Vec2{420, 456});
        add_label(root, ui.text("name"), {kLeft - 174, -180}, {20, kSoftInk, 0});
        add_name_field(ui, preferences, root, {kLeft, -134}, kButtonSize);
        add_button(ui, root, "home.play", {kLeft, -38},
                   [&] { host_into(connector, joining, levels.first_uncleared()); }, {360, 80})
            .label = ui.text(levels.has_progress() ? "levels.continue" : "home.play");
        add_button(ui, root, "home.host", {kLeft - 93, 48}, host, kHalfButton);
        add_button(ui, root, "home.join", {kLeft + 93, 48}, navigator.opens(PageId::address), kHalfButton);
        add_quick_start(ui, connector, joining, root, {kLeft - 93, 118});
        add_button(ui, root, "records", {kLeft + 93, 118}, navigator.opens(PageId::records), kHalfButton);
        add_button(ui, root, "settings", {kLeft - 93, 188}, navigator.opens(PageId::settings), kHalfButton);
        add_button(ui, root, "home.quit", {kLeft + 93, 188}, quit, kHalfButton);
        add_button(ui, root, "phones", {kLeft, 292}, navigator.opens(PageId::phones), {360, 52});
        add_button(ui, root, "my_levels", {225, 292}, navigator.opens(PageId::my_levels), {360, 52});
        add_party_card(ui, connector.start_search(), joining, root, {225, 16});
        ui.pages().focus("home.play");
    };
}

}  // namespace piggyback::game
