// What the files of Dash's view share.
#pragma once

#include "mode_view/mode_view.hpp"

namespace piggyback::game {

// These are parts of its ModeView.
void add_dash_world(GameObject& parent, const WorldServices& services, const WorldSource& source);
/// The score, the stage, the best so far and the stage banners.
void add_dash_hud(GameObject& parent, Ui& ui, const store::Settings& settings, ReplayLibrary& replays,
                  const WorldServices& services, const WorldSource& source);
Pages::Page dash_results_page(Ui& ui, Navigator& navigator, Session& session, const ReplayLibrary& replays);
/// The high scores of this machine and of the server.
std::vector<RecordsTab> dash_records_tabs(Ui& ui, const ReplayButtons& buttons, ReplayLibrary& replays,
                                          const Launch& launch, Session* session);

inline constexpr Sheet kTrophySheet{"dash/trophy", {48, 48}, 1, {24, 24}};

/// A more valuable item gets a grander treat.
Sprite treat_sprite(const sim::Tables& tables, int item);
/// In whole points, with the thousands set apart.
std::string points_text(sim::Score score);

}  // namespace piggyback::game
