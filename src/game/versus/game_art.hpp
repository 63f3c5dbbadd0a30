// What the views of the versus games are written with.
#pragma once

#include "mode_view/mode_view.hpp"
#include "piggyback/sim/detail/versus.hpp"
#include "prop_art/cue.hpp"
#include "versus/teams.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {

/// All that one frame of a round is drawn from.
struct RoundCanvas {
    Painter& painter;
    const Strings& strings;
    const sim::Level& level;
    const client::View& view;
    /// As own characters are drawn in it.
    const sim::World& world;
    Area stage;
    /// The game's clock, with the part of a step.
    double steps = 0;
    /// Seconds. It stands still for those who want less motion.
    double time = 0;

    /// Calls `visit` for each player who is in play, with where their feet are drawn.
    void each_piglet(const std::function<void(const sim::Player& player, Vec2 feet)>& visit) const;
    /// A bar that is filled by `share`, from 0 to 1.
    void meter(Vec2 middle, double width, double share, Color color) const;
};

/// The settled worlds of the last frame and of this one.
struct RoundChange {
    const sim::Level& level;
    const sim::World& before;
    const sim::World& now;

    /// Whether the game's clock has just passed `at` steps into a turn of that length.
    bool has_passed(int at, int turn) const;
    /// Calls `visit` for each player who is in both.
    void each_player(const std::function<void(const sim::Player& before, const sim::Player& now)>& visit) const;
    /// A cue that belongs to no place.
    Cue everywhere(const char* sound) const;
};

/// How one game looks and sounds. Any part can be left out. Its one sentence is the string "rule.<name>".
struct GameArt {
    Sprite icon;
    /// Behind the props, and in front of the characters.
    void (*back)(const RoundCanvas& canvas) = nullptr;
    void (*front)(const RoundCanvas& canvas) = nullptr;
    /// Changes how the characters are posed, before anything is drawn.
    void (*pose)(client::View& view) = nullptr;
    /// The height of what a player has on their head.
    double (*headroom)(const sim::World& world, const sim::Player& player) = nullptr;
    std::vector<Cue> (*cues)(const RoundChange& change) = nullptr;
    /// The same, but between the worlds in which own keys act, for what the players must keep time with.
    std::vector<Cue> (*beat)(const RoundChange& change) = nullptr;
    /// While this holds, the music stands still.
    bool (*is_hushed)(const sim::World& world) = nullptr;
    /// For a player's point, or a team's; empty for none.
    const char* point_sound = "coin";
    /// The string for what Jump does, if that is all there is to do.
    const char* only_key = nullptr;
};

// The parts of every game's ModeView.
void add_round_world(GameObject& parent, const WorldServices& services, const WorldSource& source, const GameArt& art);
void add_round_hud(GameObject& parent, Ui& ui, const store::Settings& settings, ReplayLibrary& replays,
                   const WorldServices& services, const WorldSource& source, const GameArt& art);
std::vector<MenuAction> round_menu_actions(const client::SentLevel& level);

template <const GameArt& kArt>
constexpr ModeView game_view() {
    return {.in_level_select = false,
            .icon = kArt.icon,
            .add_world = [](GameObject& parent, const WorldServices& services,
                            const WorldSource& source) { add_round_world(parent, services, source, kArt); },
            .music = versus_music,
            .add_hud =
                [](GameObject& parent, Ui& ui, const store::Settings& settings, ReplayLibrary& replays,
                   const WorldServices& services,
                   const WorldSource& source) { add_round_hud(parent, ui, settings, replays, services, source, kArt); },
            .shows_title = false,
            .shows_party_name = false,
            .results_page = nullptr,
            .menu_actions = round_menu_actions,
            .skip_question = "vote.next_round"};
}

}  // namespace piggyback::game
