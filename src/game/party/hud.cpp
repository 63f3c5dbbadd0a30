#include "party/hud.hpp"

#include "menus/menus.hpp"
#include "party/announcer.hpp"
#include "party/diagnostics.hpp"
#include "piggyback/platform/system.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

std::string play_test_line(const Station& station) {
    if (station.tape.state() == KeyTape::State::recording) return station.text("playtest.recording");
    if (station.tape.state() == KeyTape::State::looping) return station.text("playtest.looping");
    return station.text(station.mirror ? "playtest.mirroring" : "playtest.keys");
}

std::string second_line(const Station& station, const std::optional<wire::Address>& to_give_out) {
    if (station.shared.launch.playtest > 0) return play_test_line(station);
    if (to_give_out) return station.text("hud.address", to_give_out->text());
    return station.shared.launch.spectate ? station.text("hud.watching") : "";
}

void add_party_name(Station& station) {
    GameObject& corner = add_anchored(station.hud(), "party", {-1, -1}, {24, 34});
    auto& title = corner.add<Chip>("", TextStyle{20, kInk, 0, 330});
    auto& detail = corner.add_child("detail", {0, 37}).add<Chip>("", TextStyle{16, kInk, 0, 520}, kPaper);
    corner.add<EachFrame>([&station, &title, &detail, address = std::optional<wire::Address>()](double /*dt*/) mutable {
        const client::Hosting* hosting = station.session->hosting();
        if (address.has_value() != (hosting != nullptr)) {
            address = hosting != nullptr ? std::optional(hosting->addresses().front()) : std::nullopt;
        }
        const wire::Roster& roster = station.session->client().roster();
        title.text = station.text(roster.locked ? "hud.locked_party" : "hud.party",
                                  roster.party.empty() ? station.session->address().text() : roster.party,
                                  station.session->head_count());
        detail.text = second_line(station, address);
    });
}

void add_corner_tools(Station& station) {
    GameObject& corner = add_anchored(station.hud(), "tools", {1, -1}, {24, 36});
    const auto open_menu = [&station] { station.pages().open(party_menu); };
    Button& menu = add_button(station, corner, "hud.menu", {-70, 0}, open_menu, {140, 40});

    Button& levels = add_button(station, corner, "levels", {-250, 0}, opens(station, level_select_page), {200, 40});

    GameObject& warning = corner.add_child("poor link", {-16, 46});
    warning.add<SpriteView>(Sprite{sheet::kIcons, kWeakLinkIcon});
    auto& words = warning.add_child("words", {-22, 0}).add<Chip>("", TextStyle{16, kInk, 1}, kPaper);
    warning.set_active(false);
    corner.add<EachFrame>([&station, &menu, &levels, &warning, &words, shown_for = 0.0](double dt) mutable {
        levels.object().set_active(station.session->may_pick_levels() &&
                                   !station.session->client().showing().level.content);
        // The language can change in mid-party.
        menu.label = station.text("hud.menu");
        levels.label = station.text("hud.levels", platform::key_label(platform::key::kL));
        words.text = station.text("hud.poor_link");
        constexpr double kLinger = 2;  // so that it does not flicker at the threshold
        shown_for = station.session->client().is_link_poor(station.now()) &&
                            station.session->visit.gap() == client::Visit::Gap::none
                        ? kLinger
                        : shown_for - dt;
        warning.set_active(shown_for > 0);
    });

    auto& diagnostics = corner.add_child("diagnostics", {0, 70}).add<Diagnostics>(station);
    corner.add<OnInput>([&diagnostics](const platform::Event& event) {
        if (pressed_key(event) == platform::key::kF3) diagnostics.shown = !diagnostics.shown;
        return false;
    });
}

void build_roster(Station& station, GameObject& board) {
    constexpr Vec2 kCell{290, 36};
    const wire::Roster& roster = station.session->client().roster();
    const std::vector<wire::Member> people = station.session->people();
    const int count = static_cast<int>(people.size());
    const int columns = std::clamp((count + 7) / 8, 1, 4);
    const int rows = std::clamp((count + columns - 1) / columns, 1, 16);
    const Vec2 size{std::max(columns * kCell.x + 50, 420.0), rows * kCell.y + 100};
    const double width = (size.x - 50) / columns;
    board.destroy_children();
    board.add_child("card").add<Panel>(size);
    const std::string title =
        station.text(roster.watchers.empty() ? "roster.title" : "roster.with_watchers", count, roster.watchers.size());
    add_label(board, title, {0, 40 - size.y / 2}, {.size = 26, .max_width = size.x - 40});
    for (int i = 0; i < std::min(count, columns * rows); ++i) {
        const wire::Member& member = people[i];
        const int column = i / rows;
        const Vec2 at = Vec2{25 + column * width, 94 + i % rows * kCell.y} - size / 2;
        add_badge(board, member.id, at + Vec2{18, 0});
        add_label(board, member.nickname, at + Vec2{42, 0}, {20, kInk, 0, width - 150});
        if (member.host)
            board.add_child("crown", at + Vec2{width - 92, 0}).add<SpriteView>(Sprite{sheet::kIcons, kCrownIcon});
        add_label(board, ping_text(station, member), at + Vec2{width - 12, 0}, {17, kSoftInk, 1, 62});
    }
}

/// Shown while Tab, or a pad's Back, is held. Pings are asked for only then, to keep an idle party silent.
void add_roster(Station& station) {
    GameObject& holder = station.hud().add_child("roster");
    GameObject& board = holder.add_child("board");
    board.add<EachFrame>([&station, &board, ask_in = 0.0](double dt) mutable {
        build_roster(station, board);
        ask_in -= dt;
        if (ask_in > 0) return;
        ask_in = 0.5;
        station.session->request(wire::RosterRequest{});
    });
    board.set_active(false);
    holder.add<OnInput>([&board](const platform::Event& event) {
        const auto* key = std::get_if<platform::KeyEvent>(&event);
        const auto* pad = std::get_if<platform::PadEvent>(&event);
        if (key != nullptr && key->key == platform::key::kTab) board.set_active(key->down);
        if (pad != nullptr && pad->button == platform::pad::kBack) board.set_active(pad->down);
        if (std::holds_alternative<platform::FocusLost>(event)) board.set_active(false);
        return false;
    });
}

}  // namespace

void add_badge(GameObject& parent, sim::PlayerId id, Vec2 at) {
    GameObject& badge = parent.add_child("badge", at);
    badge.add<Panel>(Vec2{30, 30}, PanelStyle{kBodyColors.at(look_of(id)), 9, 2});
    badge.add<SpriteView>(Sprite{sheet::kMarkings, look_of(id)});
}

std::string ping_text(Station& station, const wire::Member& member) {
    if (member.away) return station.text("players.away");
    return member.ping_ms ? station.text("ping", *member.ping_ms) : "–";
}

void add_hud(Station& station) {
    add_party_name(station);
    station.over_pages().add_child("announcer").add<Announcer>(station);
    add_corner_tools(station);
    add_roster(station);
}

}  // namespace piggyback::game
