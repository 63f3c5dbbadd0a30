// The parts of the party screen's interface, each in a file of its name.
#pragma once

#include "draw/animation.hpp"
#include "input/playtest_input.hpp"
#include "mode_view/mode_view.hpp"
#include "saves/preferences.hpp"
#include "ui/layers.hpp"

namespace piggyback::game {

/// Teaches the controls one at a time, and notes in the settings when it is done.
void add_tutorial(GameObject& hud, Preferences& preferences, const Session& session, const Ui& ui);
/// The large words in the middle: the title, a pause, the end, and a download's progress.
void add_banners(GameObject& hud, Ui& ui, const WorldServices& services, const Session& session, LevelCatalog& levels);
/// The clock, the title and the advice along the bottom edge.
void add_captions(GameObject& hud, const Ui& ui, const Session& session, const LevelCatalog& levels);
/// Notes in the records which leg of a level the party has come to.
void keep_stops(GameObject& hud, const Session& session, LevelCatalog& levels);
/// What is wrong with the level, for whoever is making it. `launched_file` is that of --level.
void add_problem_card(GameObject& hud, const Strings& strings, const Session& session,
                      const std::string& launched_file);
void add_vote_card(const Layers& layers, Ui& ui, Session& session, LevelCatalog& levels);
/// The party's name, and below it the address to give out. `playtest` is null outside a play-test.
void add_party_name(GameObject& hud, const Strings& strings, const Session& session, const PlaytestInput* playtest,
                    bool spectating);
/// The menu buttons, the poor-link warning and the F3 overlay.
void add_corner_tools(GameObject& hud, Ui& ui, Navigator& navigator, const Session& session, const FrameClock& clock);
/// Who waits for a turn, and who sits out.
void add_bench(GameObject& hud, const Strings& strings, const Animation& animation, const Session& session);
/// Shown while its shortcut is held.
void add_roster(GameObject& hud, const Ui& ui, Session& session);
/// Opens the mode's results page when a game is over.
void add_results(GameObject& over_pages, Ui& ui, Navigator& navigator, Session& session,
                 const store::Settings& settings, const ReplayLibrary& replays);
/// Says why the world stands still while there is no connection, and who hosts after it.
void add_reconnect_card(GameObject& hud, Ui& ui, Toasts& toasts, const Animation& animation, Session& session);

/// Of what the party is in, which must not be the playground.
std::string shown_title(const Strings& strings, const LevelCatalog& levels, const client::SentLevel& level);

}  // namespace piggyback::game
