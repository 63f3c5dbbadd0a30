// A level: its hints, its best times, and what the party can vote for in it.
#include <algorithm>

#include "ghosts.hpp"
#include "map/map_world.hpp"
#include "mode_view/mode_view.hpp"
#include "text/clock_text.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

void add_level_hint(GameObject& parent, const WorldServices& services, const WorldSource& source,
                    const sim::World& party) {
    const auto ghosts = std::make_shared<Ghosts>(source.level, party);
    parent.add_child("ghosts").add<EachFrame>([ghosts](double dt) { ghosts->advance(dt); });
    add_map_world(parent, services,
                  {.level = source.level,
                   .view = [ghosts]() -> const client::View& { return ghosts->view(); },
                   .looks = source.looks,
                   .ghosts = true,
                   .opacity = 0.7});
}

std::string level_key_advice(const Ui& ui, const Session& session) {
    const Strings& strings = ui.strings();
    const auto key = [&ui](Shortcut shortcut) { return ui.shortcuts().key_label(shortcut); };
    const content::Level& level = *session.client().showing().level.content;
    if (session.client().roster().seats == wire::Seats{}) return "";
    const auto is_own = [&session](const client::Character& bubble) { return session.is_own(bubble.id); };
    if (session.visit.gap() != client::Visit::Gap::none || std::ranges::any_of(session.client().view().bubbles, is_own))
        return "";
    const auto waits = [&session](sim::PlayerId id) { return session.is_own(id); };
    if (!session.is_playing())
        return strings(std::ranges::any_of(session.client().roster().bench, waits) ? "hud.waiting" : "hud.sitting_out");
    if (level.is_foreign) return strings("hud.roaming");
    std::string text = strings("hud.rewind", key(Shortcut::rewind));
    if (!level.plan.empty()) text += "  ·  " + strings("hud.hint", key(Shortcut::hint));
    if (Twin::is_at(session.client().roster()))
        text = strings("hud.twin", key(Shortcut::swap), key(Shortcut::both)) + "  ·  " + text;
    return text;
}

/// Saves the time of a campaign level that this machine played, and says how it compares.
std::string keep_time(const Strings& strings, const Session& session, LevelCatalog& levels) {
    const client::Client& client = session.client();
    const std::string& id = client.showing().level.id;
    if (client.confirmed_world() == nullptr) return "";
    const sim::World& world = *client.confirmed_world();
    std::string time = clock_text(world.clock, true);
    if (!levels.has(id) || !session.is_playing()) return time;
    const int players = static_cast<int>(world.players.size()) - (client.roster().twin != 0 ? 1 : 0);
    const std::map<int, sim::Step> before = levels.records.best_times()[id];
    levels.records.note_clear(id, players, world.clock);
    if (!before.contains(players)) return time;
    // Another window on this machine may have saved this very time.
    const sim::Step best = before.at(players);
    if (best == world.clock) return time;
    return strings(best < world.clock ? "banner.best" : "banner.new_best", time, clock_text(best, true));
}

void add_cleared_banner(GameObject& parent, const Strings& strings, const Session& session, LevelCatalog& levels) {
    add_banner(parent, strings("banner.cleared"), keep_time(strings, session, levels));
}

std::vector<MenuAction> level_menu_actions(const client::SentLevel& level) {
    std::vector<MenuAction> actions{{"menu.rewind", wire::Motion::rewind}};
    if (!level.content->plan.empty()) actions.push_back({"menu.hint", wire::Motion::hint});
    actions.push_back({"menu.restart", wire::Motion::restart});
    if (!level.id.empty()) actions.push_back({"menu.skip", wire::Motion::skip});
    return actions;
}

/// The id comes from the server, and must not be able to make a path.
bool is_fit_for_file_name(const std::string& id) {
    constexpr std::size_t kLongestId = 32;
    const auto is_plain = [](char letter) {
        return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
               (letter >= 'A' && letter <= 'Z') || letter == '-' || letter == '_';
    };
    return !id.empty() && id.size() <= kLongestId && std::ranges::all_of(id, is_plain);
}

void keep_level(ReplayLibrary& replays, const content::Played& played) {
    replays.save(played, "level_" + (is_fit_for_file_name(played.replay.id) ? played.replay.id : "own"));
}

std::string level_replay_title(const Strings& strings, LevelCatalog& levels, const std::string& id) {
    if (!levels.has(id)) return id == "own" ? strings("records.own_level") : id;
    const content::SharedLevel& level = levels.level(id);
    return fmt::format("{}  {}", id, level ? level->title(strings.language()) : "");
}

}  // namespace

const ModeView modes::level{.in_level_select = false,
                            .add_world = add_map_world,
                            .add_hint = add_level_hint,
                            .key_advice = level_key_advice,
                            .shows_tutorial = true,
                            .add_end_banner = add_cleared_banner,
                            .results_page = nullptr,
                            .menu_actions = level_menu_actions,
                            .keep = keep_level,
                            .replay_title = level_replay_title};

}  // namespace piggyback::game
