// A level: its hints, and what the party can vote for in it.
#include <algorithm>

#include "ghosts.hpp"
#include "helps.hpp"
#include "map/map_world.hpp"
#include "map/split_view.hpp"
#include "mode_view/mode_view.hpp"
#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "results.hpp"
#include "saves/progress.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

void add_level_world(GameObject& parent, const WorldServices& services, const WorldSource& source) {
    parent.add_child("views").add<SplitView>(source, [services](GameObject& view, const WorldSource& shown) {
        const MapLayers layers = add_map_layers(view, services, shown);
        if (shown.session == nullptr) return;
        add_tips(layers.behind_props, services, shown);
        add_clues(layers.behind_props, view, services, shown);
        add_wish(view, services, shown);
    });
}

/// By the button if only pads play here, and otherwise by the key.
std::string control_name(const Ui& ui, const Session& session, Shortcut shortcut) {
    bool has_pad = false;
    bool has_keys = false;
    for (int slot = 0; slot < sim::kSlots; ++slot) {
        if (session.id_at(slot) == 0 || session.client().roster().is_twin(session.id_at(slot))) continue;
        const Couch::Grip grip = ui.couch.grip_at(slot);
        has_pad = has_pad || grip == Couch::Grip::pad;
        has_keys = has_keys || (grip != Couch::Grip::pad && grip != Couch::Grip::phone);
    }
    if (has_keys) return ui.shortcuts().key_label(shortcut);
    return has_pad && ui.shortcuts().button(shortcut) >= 0 ? ui.shortcuts().button_label(shortcut) : ui.text("menu");
}

/// Help is offered in a line above the keys.
std::string offer_of_help(const Ui& ui, const Session& session) {
    const client::View& view = session.client().view();
    const LegHelp& help = session.help;
    if (view.paused || view.cleared || !session.is_playing()) return "";
    if (help.bot_friend() != nullptr && help.bot_friend()->is_lost())
        return ui.text("offer.retry", control_name(ui, session, Shortcut::retry));
    if (help.glows() && help.has_ghosts()) return ui.text("offer.ghosts", control_name(ui, session, Shortcut::hint));
    if (!help.is_stuck() || help.glows()) return "";
    const bool is_alone =
        Twin::is_at(session.client().roster()) && help.can_have_bot_friend() && !help.wants_bot_friend;
    return ui.text(is_alone ? "offer.hint_alone" : "offer.hint", control_name(ui, session, Shortcut::hint));
}

void add_level_hud(GameObject& parent, Ui& ui, const store::Settings& /*settings*/, ReplayLibrary& /*replays*/,
                   const WorldServices& /*services*/, const WorldSource& source) {
    if (source.session == nullptr) return;
    auto& offer = add_anchored(parent, "offer", {1, 1}, {20, 68}).add<Chip>("", TextStyle{19, kInk, 1, 900}, kGlow);
    offer.object().add<EachFrame>(
        [&ui, &offer, session = source.session](double /*dt*/) { offer.text = offer_of_help(ui, *session); });
}

void add_level_hint(GameObject& parent, const WorldServices& services, const WorldSource& source,
                    const sim::World& party) {
    const auto ghosts = std::make_shared<Ghosts>(source.level, party);
    parent.add_child("ghosts").add<EachFrame>([ghosts](double dt) { ghosts->advance(dt); });
    add_map_world(parent, services,
                  {.level = source.level,
                   .view = [ghosts]() -> const client::View& { return ghosts->view(); },
                   .looks = [ghosts, looks = source.looks](sim::PlayerId id) { return looks(ghosts->player_for(id)); },
                   .ghosts = true,
                   .opacity = 0.7});
}

std::string level_key_advice(const Ui& ui, const Session& session) {
    const Strings& strings = ui.strings();
    const auto key = [&](Shortcut shortcut) { return control_name(ui, session, shortcut); };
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
    if (sim::can_retry(level.rules)) text = strings("hud.retry", key(Shortcut::retry)) + "  ·  " + text;
    if (session.help.has_ghosts() || sim::can_retry(level.rules))
        text += "  ·  " + strings("hud.hint", key(Shortcut::hint));
    if (Twin::is_at(session.client().roster()) && !session.twin.is_bot)
        text = strings("hud.twin", key(Shortcut::swap), key(Shortcut::both)) + "  ·  " + text;
    return text;
}

std::vector<MenuAction> level_menu_actions(const client::SentLevel& level) {
    const bool has_legs = sim::can_retry(level.content->rules);
    std::vector<MenuAction> actions{{"menu.rewind", wire::Motion::rewind}};
    if (has_legs) actions.insert(actions.begin(), {"menu.retry", wire::Motion::retry});
    if (has_legs || !level.content->plan.empty() || !content::kept_runs(*level.content).empty())
        actions.push_back({"menu.hint", wire::Motion::hint});
    if (has_legs) actions.push_back({"menu.skip_leg", wire::Motion::skip_leg});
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
    if (!levels.has(id)) return id == "own" || is_own_level_id(id) ? strings("records.own_level") : id;
    return levels.full_name(strings, id);
}

}  // namespace

const ModeView modes::level{.in_level_select = false,
                            .add_world = add_level_world,
                            .add_hint = add_level_hint,
                            .add_hud = add_level_hud,
                            .key_advice = level_key_advice,
                            .shows_tutorial = true,
                            .add_end_banner = add_level_results,
                            .results_page = nullptr,
                            .menu_actions = level_menu_actions,
                            .keep = keep_level,
                            .replay_title = level_replay_title};

}  // namespace piggyback::game
