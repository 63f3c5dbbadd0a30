#include <algorithm>
#include <utility>

#include "menus/menus.hpp"
#include "party/controls.hpp"
#include "party/hud.hpp"
#include "piggyback/wire/text.hpp"
#include "screens.hpp"
#include "ui/paged_list.hpp"
#include "ui/text_field.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kMostAddresses = 4;

/// The server's answer may be slower than the page, so the page keeps its own copy of the name.
Pages::Page invite_page(const std::string& party_name) {
    return [name = std::make_shared<std::string>(party_name)](Station& station, GameObject& root) {
        Session& session = *station.session;
        if (session.hosting() == nullptr) return station.pages().back();
        add_card(root, {760, 560}, station.text("invite"));
        add_paragraph(root, station.text("invite.explain"), {0, -168}, 680, 20);
        std::vector<wire::Address> addresses = session.hosting()->addresses();
        addresses.resize(std::min(addresses.size(), kMostAddresses));
        for (std::size_t i = 0; i < addresses.size(); ++i) {
            const bool paired = (i | 1) < addresses.size();
            const double y = addresses.size() <= 2 ? -78 : (i < 2 ? -104 : -50);
            const Vec2 at{paired ? (i % 2 == 0 ? -175.0 : 175.0) : 0.0, y};
            root.add_child("address", at)
                .add<Chip>(addresses[i].text(), TextStyle{.size = 27, .max_width = 290}, kPaper);
        }

        const auto keep_name = [&session, name](const std::string& text) {
            if (!text.empty()) session.request(wire::PartySettings{* name = text, session.visit.password()});
        };
        const auto keep_password = [&session, name](const std::string& text) {
            session.request(wire::PartySettings{*name, session.visit.password() = text});
        };
        const Vec2 size{440, 52};
        add_label(root, station.text("invite.name"), {-330, 30}, {23, kInk, 0, 200});
        root.add_child("party name", {110, 30})
            .add<TextField>(station, size, TextField::Options{*name, "", wire::kPartyNameLimit, keep_name});
        add_label(root, station.text("password"), {-330, 106}, {23, kInk, 0, 200});
        root.add_child("password", {110, 106})
            .add<TextField>(station, size,
                            TextField::Options{session.visit.password(), station.text("invite.no_password"),
                                               wire::kPasswordLimit, keep_password});
        add_back_button(station, root, {0, 212});
        station.pages().focus("back");
    };
}

void add_member_row(Station& station, GameObject& row, const wire::Member& member) {
    Session& session = *station.session;
    const bool watching = member.id < 0;
    if (!watching) add_badge(row, member.id, {-290, 0});
    add_label(row, watching ? station.text("players.watcher", member.nickname) : member.nickname, {-262, 0},
              {23, kInk, 0, 260});
    if (member.host) row.add_child("crown", {22, 0}).add<SpriteView>(Sprite{sheet::kIcons, kCrownIcon});
    add_label(row, ping_text(station, member), {120, 0}, {18, kSoftInk, 1, 76});

    const wire::Seats& seats = session.client().roster().seats;
    const int slot = static_cast<int>(std::ranges::find(seats, member.id) - seats.begin());
    const auto add_action = [&](const char* key, std::function<void()> action) {
        row.add_child(row.name() + key, {225, 0})
            .add<Button>(station, Vec2{160, 42}, station.text(key), std::move(action));
    };
    if (slot > 0 && slot < sim::kCouchSlots) {
        add_action("players.remove",
                   [&station, slot] { station.world().find("controls")->get<Controls>()->unseat(slot); });
    } else if (slot != 0 && !member.host && session.hosting() != nullptr) {
        const auto kick = [&session, id = member.id] { session.request(wire::Kick{id}); };
        add_action("players.kick", opens(station, confirm_page(station.text("players.kick_question", member.nickname),
                                                               "players.kick", kick)));
    }
}

bool ends_party(const Session& session) {
    return session.hosting() != nullptr && !session.visit.has_heirs();
}

void leave_or_ask(Station& station) {
    const Session& session = *station.session;
    const auto leave = [&station] { leave_party(station, std::nullopt); };
    const auto is_guest = [&](const wire::Member& member) { return !session.is_own(member.id); };
    if (ends_party(session) && std::ranges::any_of(session.client().roster().members, is_guest)) {
        station.pages().open(confirm_page(station.text("menu.end_question"), "menu.end", leave));
    } else {
        leave();
    }
}

void players_page(Station& station, GameObject& root) {
    add_card(root, {700, 620}, station.text("players"));
    add_back_button(station, root, {0, 254});
    station.session->request(wire::RosterRequest{});
    const auto rows = [&station] {
        std::vector<PagedList::Row> members;
        const wire::Roster& roster = station.session->client().roster();
        std::vector<wire::Member> everyone = station.session->people();
        everyone.insert(everyone.end(), roster.watchers.begin(), roster.watchers.end());
        members.reserve(everyone.size());
        for (const wire::Member& member : everyone) {
            members.push_back({fmt::format("member {}", member.id), member.nickname + ping_text(station, member),
                               [&station, member](GameObject& row) { add_member_row(station, row, member); }});
        }
        return members;
    };
    root.add_child("list", {0, -192}).add<PagedList>(station, PagedList::Layout{8, 53, {220, 446}}, rows);
}

using Entries = std::vector<std::pair<std::string, std::function<void()>>>;

Entries level_entries(Station& station) {
    using wire::Motion;
    const client::Client& client = station.session->client();
    const client::SentLevel& level = client.showing().level;
    Entries entries;
    if (!level.content || !station.session->is_playing()) return entries;
    const auto add = [&](const char* key, Motion motion) {
        entries.emplace_back(key, [&station, motion] {
            station.session->request(wire::Proposal{motion});
            station.pages().close_all();
        });
    };
    if (!client.view().cleared)
        client.view().paused ? add("menu.go_on", Motion::resume) : add("menu.pause", Motion::pause);
    if (level.content->is_dash()) {
        add("results.again", Motion::restart);
        return entries;
    }
    add("menu.rewind", Motion::rewind);
    if (!level.content->plan.empty()) add("menu.hint", Motion::hint);
    add("menu.restart", Motion::restart);
    if (!level.id.empty()) add("menu.skip", Motion::skip);
    return entries;
}

}  // namespace

void party_menu(Station& station, GameObject& root) {
    const Session& session = *station.session;
    const bool hosting = session.hosting() != nullptr;
    Entries entries;
    entries.emplace_back("menu.resume", [&station] { station.pages().back(); });
    if (session.client().is_native()) entries.emplace_back("levels", opens(station, level_select_page));
    if (hosting) {
        entries.emplace_back(
            "invite", [&station] { station.pages().open(invite_page(station.session->client().roster().party)); });
    }
    entries.emplace_back("players", opens(station, players_page));
    if (session.client().is_native()) entries.emplace_back("help.chat", opens(station, chat_page()));
    entries.emplace_back("records", opens(station, records_page()));
    entries.emplace_back("help", opens(station, help_page));
    entries.emplace_back("settings", opens(station, settings_page));
    entries.emplace_back(ends_party(session) ? "menu.end" : "menu.leave", [&station] { leave_or_ask(station); });

    const double height = 118 + 64 * static_cast<double>(entries.size());
    const auto add_column = [&](const Entries& column, double x) {
        double y = 120 - height / 2;
        for (const auto& [key, action] : column) {
            add_button(station, root, key, {x, y}, action);
            y += 64;
        }
    };
    const Entries in_level = level_entries(station);
    const double aside = in_level.empty() ? 0 : 195;
    add_card(root, {440 + 2 * aside, height}, station.text("menu"));
    add_column(entries, -aside);
    add_column(in_level, aside);
    if (!in_level.empty() && session.head_count() > 1) {
        const double below = 120 - height / 2 + 64 * static_cast<double>(in_level.size());
        add_label(root, station.text("menu.by_vote"), {aside, below - 12}, {19, kSoftInk, 0.5, 350});
    }
}

Pages::Page chat_page() {
    return [draft = std::make_shared<std::string>()](Station& station, GameObject& root) {
        GameObject& bar = add_anchored(root, "chat bar", {0, 1}, {0, 250});
        const auto keep = [draft](const std::string& text) { *draft = text; };
        const auto send = [&station, draft] {
            const std::string text = std::exchange(*draft, "");
            if (text.find_first_not_of(' ') != std::string::npos) station.session->request(wire::Signal{.text = text});
            station.pages().close_all();
        };
        auto& field = bar.add_child("chat", {-80, 0})
                          .add<TextField>(station, Vec2{700, 56},
                                          TextField::Options{*draft, station.text("chat.placeholder"), wire::kChatLimit,
                                                             keep, send});
        add_button(station, bar, "chat.send", {360, 0}, [&field] { field.on_command(Command::accept, false); },
                   {140, 56});
    };
}

}  // namespace piggyback::game
