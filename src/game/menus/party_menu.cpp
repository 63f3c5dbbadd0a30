// What Esc opens in a party.
#include <algorithm>
#include <utility>

#include "controls/motions.hpp"
#include "menus/profile.hpp"
#include "menus/proposing.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "saves/level_summary.hpp"
#include "saves/my_levels.hpp"
#include "saves/progress.hpp"
#include "ui/dialogs.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

/// Each is a string's key, and what its button does.
using MenuEntries = std::vector<std::pair<std::string, std::function<void()>>>;

bool ends_party(const Session& session) {
    return session.hosting() != nullptr && !session.visit.has_successors();
}

void leave_or_ask(Ui& ui, Navigator& navigator, const Session& session) {
    const auto leave = [&navigator] { navigator.fade_to(ScreenId::home); };
    const auto is_guest = [&](const wire::Member& member) { return !session.is_own(member.id); };
    if (ends_party(session) && std::ranges::any_of(session.client().roster().members, is_guest)) {
        ui.pages().open(confirm_page(ui, ui.text("menu.end_question"), "menu.end", leave));
    } else {
        leave();
    }
}

MenuEntries general_entries(Ui& ui, Navigator& navigator, const Session& session) {
    const bool is_native = session.client().is_native();
    MenuEntries entries;
    entries.emplace_back("menu.resume", [&ui] { ui.pages().back(); });
    if (is_native) entries.emplace_back("levels", navigator.opens(PageId::level_select));
    if (is_native) entries.emplace_back("versus", navigator.opens(PageId::versus));
    if (session.hosting() != nullptr) entries.emplace_back("invite", navigator.opens(PageId::invite));
    entries.emplace_back("phones", navigator.opens(PageId::phones));
    if (!local_slots(session).empty()) entries.emplace_back("profile", navigator.opens(PageId::profile));
    entries.emplace_back("players", navigator.opens(PageId::players));
    if (is_native) entries.emplace_back("help.chat", navigator.opens(PageId::chat));
    entries.emplace_back("records", navigator.opens(PageId::records));
    entries.emplace_back("help", navigator.opens(PageId::help));
    entries.emplace_back("settings", navigator.opens(PageId::settings));
    entries.emplace_back(ends_party(session) ? "menu.end" : "menu.leave",
                         [&] { leave_or_ask(ui, navigator, session); });
    return entries;
}

MenuEntries proposal_entries(Ui& ui, Session& session) {
    MenuEntries entries;
    const client::SentLevel& level = session.client().showing().level;
    if (!session.client().roster().bench.empty() && !is_own_level_id(level.id) &&
        level.content->rules.mode_layouts.empty() && is_race_offered(session))
        entries.emplace_back("race.yes",
                             [&ui, &session, id = content::race_id(level.id)] { propose_level(ui, session, id); });
    if (!session.is_playing()) return entries;
    for (const MenuAction& action : open_motions(session.client())) {
        entries.emplace_back(action.label, [&ui, &session, motion = action.motion] {
            session.propose(ui.slot(), {motion});
            ui.pages().close_all();
        });
    }
    if (Twin::is_at(session.client().roster()) && session.help.can_have_bot_friend()) {
        entries.emplace_back(session.help.wants_bot_friend ? "menu.no_bot_friend" : "menu.bot_friend", [&ui, &session] {
            session.help.wants_bot_friend = !session.help.wants_bot_friend;
            // The plan goes from the start of a leg.
            if (session.help.wants_bot_friend) session.propose(ui.slot(), {wire::Motion::retry});
            ui.pages().close_all();
        });
    }
    return entries;
}

void edit_when_opened(GameObject& root, Ui& ui, Session& session, Awaited<content::SharedLevel> opening) {
    root.add<EachFrame>([&ui, &session, workshop = std::move(opening)](double /*dt*/) {
        if (!workshop->is_done()) return;
        if (workshop->value() != nullptr) session.play_level(*workshop->value());
        ui.pages().close_all();
    });
}

/// While somebody's own level is played or built.
MenuEntries own_level_entries(GameObject& root, Ui& ui, Navigator& navigator, Session& session, MyLevels& my_levels) {
    const client::SentLevel& shown = session.client().showing().level;
    const content::SharedLevel level = shown.content;
    if (!level || (!is_own_level_id(shown.id) && !content::is_workshop(*level))) return {};
    MenuEntries entries;
    if (!content::is_workshop(*level)) {
        entries.emplace_back("my_levels.keep", [&ui, &my_levels, level] {
            my_levels.keep(level, title_to_show(*level, ui.strings().language()));
            ui.pages().close_all();
        });
    }
    if (shown.id == content::kTrialId)
        entries.emplace_back("build.return", [&ui, &session] { propose_level(ui, session, content::kWorkshopId); });
    const bool is_built = content::workshop_key(level->bundle).has_value();
    if (!is_built && session.hosting() != nullptr && !session.who_must_update(sim::kRulesWithLegs)) {
        entries.emplace_back("my_levels.edit_this", [&root, &ui, &session, &my_levels, level] {
            edit_when_opened(root, ui, session, my_levels.edit(level));
        });
    }
    entries.emplace_back("my_levels", navigator.opens(PageId::my_levels));
    return entries;
}

}  // namespace

Pages::Page party_menu_page(Ui& ui, Navigator& navigator, Session& session, MyLevels& my_levels) {
    return [&](GameObject& root) {
        MenuEntries general = general_entries(ui, navigator, session);
        const MenuEntries proposals = proposal_entries(ui, session);
        MenuEntries own = own_level_entries(root, ui, navigator, session, my_levels);
        if (proposals.empty()) {
            general.insert(general.begin() + 1, own.begin(), own.end());
            own.clear();
        }
        const std::size_t rows = std::max(general.size(), proposals.size() + 1 + own.size());
        const double pitch = std::min(64.0, std::floor(590 / static_cast<double>(rows)));
        const double height = 118 + pitch * static_cast<double>(rows);
        const auto add_column = [&](const MenuEntries& column, double x, std::size_t first_row = 0) {
            double y = 120 - height / 2 + pitch * static_cast<double>(first_row);
            for (const auto& [key, action] : column) {
                add_button(ui, root, key, {x, y}, action, {kButtonSize.x, pitch - 8});
                y += pitch;
            }
        };
        const double aside = proposals.empty() ? 0 : 195;
        add_card(root, {440 + 2 * aside, height}, ui.text("menu"));
        add_column(general, -aside);
        add_column(proposals, aside);
        add_column(own, aside, rows - own.size());
        if (!proposals.empty() && session.head_count() > 1) {
            const double below = 120 - height / 2 + pitch * static_cast<double>(proposals.size());
            add_label(root, ui.text("menu.by_vote"), {aside, below - 12}, {19, kSoftInk, 0.5, 350});
        }
    };
}

}  // namespace piggyback::game
