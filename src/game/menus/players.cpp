// Everyone in the party, with Kick, Leave and the way to a profile.
#include <algorithm>

#include "menus/profile.hpp"
#include "session/session.hpp"
#include "text/standing_text.hpp"
#include "ui/dialogs.hpp"
#include "ui/paged_list.hpp"
#include "ui/player_badge.hpp"

namespace piggyback::game {
namespace {

void add_member_row(Ui& ui, Session& session, Preferences& preferences, const LevelCatalog& levels, GameObject& row,
                    const wire::Member& member) {
    const bool watching = member.id < 0;
    const std::string name = session.names().of(member.id);
    if (!watching) add_player_badge(row, session, member.id, {-400, 0});
    add_label(row, watching ? ui.text("players.watcher", name) : name, {-372, 0}, {23, kInk, 0, 260});
    if (member.host) row.add_child("crown", {-88, 0}).add<SpriteView>(Sprite{sheet::kIcons, kCrownIcon});
    add_label(row, standing_text(ui.strings(), session.client().roster(), member), {48, 0}, {18, kSoftInk, 1, 112});

    const auto add_action = [&](const char* key, double x, std::function<void()> action) {
        row.add_child(row.name() + key, {x, 0}).add<Button>(ui, Vec2{170, 42}, ui.text(key), std::move(action));
    };
    if (const std::optional<int> slot = session.slot_of(member.id)) {
        add_action("players.change", 150, opens(ui, profile_page_of(ui, session, preferences, levels.records, *slot)));
        if (*slot > 0) add_action("players.remove", 330, [&session, slot] { session.remove_local_player(*slot); });
    } else if (member.skill > 0) {
        const auto set_skill = [&session, id = member.id](int skill) { session.request(wire::BotRequest{id, skill}); };
        if (!session.may_pick_levels()) return;
        add_action("bots.change", 150, std::bind_front(set_skill, member.skill % wire::kBestBotSkill + 1));
        add_action("bots.remove", 330, std::bind_front(set_skill, 0));
    } else if (!member.host && session.hosting() != nullptr) {
        const auto kick = [&session, id = member.id] { session.request(wire::Kick{id}); };
        add_action("players.kick", 330,
                   opens(ui, confirm_page(ui, ui.text("players.kick_question", name), "players.kick", kick)));
    }
}

}  // namespace

Pages::Page players_page(Ui& ui, Session& session, Preferences& preferences, const LevelCatalog& levels) {
    return [&](GameObject& root) {
        add_card(root, {900, 620}, ui.text("players"));
        add_back_button(ui, root, {0, 254});
        session.request(wire::RosterRequest{});
        const auto rows = [&ui, &session, &preferences, &levels] {
            std::vector<PagedList::Row> members;
            const wire::Roster& roster = session.client().roster();
            std::vector<wire::Member> everyone = session.people();
            std::ranges::stable_partition(everyone,
                                          [&](const wire::Member& member) { return session.is_own(member.id); });
            std::ranges::copy(session.bots(), std::back_inserter(everyone));
            everyone.insert(everyone.end(), roster.watchers.begin(), roster.watchers.end());
            members.reserve(everyone.size());
            for (const wire::Member& member : everyone) {
                members.push_back({fmt::format("member {}", member.id),
                                   session.names().of(member.id) + standing_text(ui.strings(), roster, member),
                                   [&ui, &session, &preferences, &levels, member](GameObject& row) {
                                       add_member_row(ui, session, preferences, levels, row, member);
                                   }});
            }
            return members;
        };
        root.add_child("list", {0, -192}).add<PagedList>(ui, PagedList::Layout{8, 53, {330, 446}}, rows);
    };
}

}  // namespace piggyback::game
