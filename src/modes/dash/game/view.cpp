#include "dash.hpp"
#include "piggyback/content/tables.hpp"

namespace piggyback::game {
namespace {

const char* dash_results_sound(const ReplayLibrary& replays) {
    return replays.last_scored.rank == 1 ? "cleared" : "timer-won";
}

std::vector<MenuAction> dash_menu_actions(const client::SentLevel& /*level*/) {
    return {{"results.again", wire::Motion::restart}};
}

void keep_run(ReplayLibrary& replays, const content::Played& played) {
    const sim::Dash& run = played.world.dash.value();
    std::optional<std::string> text = replays.save(played, fmt::format("dash_{}", run.tally.score / sim::kPoint));
    if (!text) return;
    const int rank = replays.records.add({store::Scores::Board::own,
                                          {content::fingerprint(*played.replay.level), content::run_key(played),
                                           content::high_score_of(played), std::move(*text)}});
    replays.last_scored = {std::make_shared<content::Replay>(played.replay), run.seed, rank};
}

std::string dash_replay_title(const Strings& strings, LevelCatalog& /*levels*/, const std::string& score) {
    return strings("records.dash_file", score);
}

}  // namespace

const ModeView modes::dash{.on_home_page = true,
                           .add_world = add_dash_world,
                           .music = [](const auto&, const auto&) { return std::string("dash"); },
                           .add_hud = add_dash_hud,
                           .shows_title = false,
                           .results_page = dash_results_page,
                           .results_sound = dash_results_sound,
                           .menu_actions = dash_menu_actions,
                           .restart_question = "vote.again",
                           .keep = keep_run,
                           .replay_title = dash_replay_title,
                           .records_tabs = dash_records_tabs};

}  // namespace piggyback::game
