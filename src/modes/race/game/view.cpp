// A team race: each team that plays at this computer gets a view of the level, with the other team as ghosts.
#include "draw/pane.hpp"
#include "map/map_world.hpp"
#include "map/split_view.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "team_views.hpp"
#include "versus/podium.hpp"
#include "versus/shown_round.hpp"

namespace piggyback::game {
namespace {

using SharedTeamViews = std::shared_ptr<TeamViews>;

WorldSource source_of_team(WorldSource race, const SharedTeamViews& views, int team) {
    race.level = views->level();
    race.view = [views, team]() -> const client::View& { return views->of(team); };
    return race;
}

void add_team_layers(GameObject& parent, const WorldServices& services, const WorldSource& source,
                     const SharedTeamViews& views, int team) {
    const WorldSource rivals{.level = source.level,
                             .view = [views, team]() -> const client::View& { return views->of(3 - team); },
                             .looks = source.looks,
                             .ghosts = true,
                             .opacity = 0.3};
    add_map_layers(parent, services, source)
        .behind_characters.add<CharactersView>(services.sounds, services.animation, rivals);
}

/// One above the other, as levels are long.
void add_split_worlds(GameObject& parent, const WorldServices& services, const WorldSource& source,
                      const SharedTeamViews& views) {
    constexpr Vec2 kSightOfHalf{1280, 450};
    for (int team = 1; team <= sim::race::kTeams; ++team) {
        const auto placement = [team](const scene::Camera& outer) {
            const Vec2 half = outer.viewport * Vec2{1, 0.5};
            return Area{outer.to_world({0, (team - 1) * half.y}), outer.to_world({half.x, team * half.y})};
        };
        GameObject& half = parent.add_child("half").add<Pane>(team, placement).content();
        add_follow_camera(half, source_of_team(source, views, team), kSightOfHalf);
        add_team_layers(half, services, source_of_team(source, views, team), views, team);
    }
}

void add_race_world(GameObject& parent, const WorldServices& services, const WorldSource& source) {
    const auto views = std::make_shared<TeamViews>(source);
    GameObject& holder = parent.add_child("teams");
    auto follow = [&holder, services, source, views, shown = std::vector<int>()](double /*dt*/) mutable {
        views->update();
        const std::vector<int> teams = teams_shown(source);
        if (std::exchange(shown, teams) == teams) return;
        holder.destroy_children();
        if (teams.size() > 1) return add_split_worlds(holder, services, source, views);
        const auto build = [services, views, team = teams.front()](GameObject& view, const WorldSource& own) {
            add_team_layers(view, services, own, views, team);
        };
        holder.add_child("whole").add<SplitView>(source_of_team(source, views, teams.front()), build);
    };
    follow(0);
    holder.add<EachFrame>(std::move(follow));
}

/// Both teams' badges on the way to the door. On a split screen it lies along the split, and otherwise at the top.
class RaceBar : public Drawable {
public:
    RaceBar(const Strings& strings, const WorldSource& source) : strings_(strings), source_(source), views_(source) {}

    void draw(Painter& painter) override {
        constexpr double kTrack = 520;
        const Area screen = painter.visible();
        const std::vector<int> teams = teams_shown(source_);
        const double y = teams.size() > 1 ? 0 : screen.min.y + 40;
        if (teams.size() > 1) painter.fill({{screen.min.x, -3}, {screen.max.x, 3}}, kInk);
        painter.panel({kTrack + 30, 24}, {kPaper, 12, 3}, {{0, y}});
        painter.sprite({.sheet = sheet::kCup, .size = 0.42}, {{kTrack / 2 + 38, y + 20}});
        const int ahead = progress_[0] >= progress_[1] ? 1 : 2;
        for (const int team : {3 - ahead, ahead}) {
            const double lane = y - sim::versus::forward_of(team) * 4.5;
            const double x = kTrack * (progress_.at(team - 1) - 0.5);
            painter.fill({{-kTrack / 2 - 4, lane - 4}, {x, lane + 4}}, team_color(team));
            painter.sprite(team_badge(team, 0.75), {{x, y - sim::versus::forward_of(team) * 14}});
        }
        for (const int team : teams) {
            const Vec2 at{screen.min.x + 42,
                          teams.size() > 1 ? -sim::versus::forward_of(team) * 30.0 : screen.min.y + 84};
            painter.sprite(team_badge(team), {at});
            painter.text(team_name(strings_, team), {24, kCream, 0, 200, 2}, {at + Vec2{30, 0}});
        }
    }

private:
    void update(double dt) override {
        views_.update();
        for (int team = 1; team <= sim::race::kTeams; ++team)
            progress_.at(team - 1) = eased(progress_.at(team - 1), views_.progress_of(team), dt, 0.6);
    }

    const Strings& strings_;
    WorldSource source_;
    TeamViews views_;
    std::array<double, sim::race::kTeams> progress_{};
};

void add_race_hud(GameObject& parent, Ui& ui, const store::Settings& /*settings*/, ReplayLibrary& /*replays*/,
                  const WorldServices& services, const WorldSource& source) {
    constexpr double kSecondsAtDoor = 1.5;
    parent.add_child("bar").add<RaceBar>(ui.strings(), source);
    GameObject& results = parent.add_child("results");
    results.add<EachFrame>([&results, &ui, services, source, over_for = 0.0](double dt) mutable {
        const client::View& view = source.view();
        const double before =
            std::exchange(over_for, view.cleared && shows_level(view, source.level->rules) ? over_for + dt : 0);
        if (over_for == 0) results.destroy_children();
        if (before >= kSecondsAtDoor || over_for < kSecondsAtDoor) return;
        const std::vector<Entrant> entrants = entrants_of(source, view.worlds->present, true);
        add_podium(results.add_child("podium"), services.animation, winner_words(ui.strings(), entrants, "round.wins"),
                   entrants);
        ui.play("podium");
    });
}

/// The level counts as cleared for both teams, and the winners' time is one for their size of party.
void keep_progress(GameObject& /*parent*/, Ui& /*ui*/, const WorldServices& /*services*/, const Session& session,
                   LevelCatalog& levels) {
    const std::optional<std::string> id = content::raced_id(session.client().showing().level.id);
    const sim::World* world = session.client().confirmed_world();
    if (!id || !levels.has(*id) || world == nullptr || !session.is_playing()) return;
    levels.records.note_progress(*id);
    for (const sim::Player& player : world->players) {
        if (session.is_own(player.id) && sim::race::has_finished(*world, player.team))
            levels.records.note_clear(*id, sim::versus::team_size(*world, player.team), world->clock);
    }
}

std::vector<MenuAction> race_menu_actions(const client::SentLevel& level) {
    std::vector<MenuAction> actions{{"menu.restart", wire::Motion::restart}, {"menu.skip", wire::Motion::skip}};
    if (sim::can_retry(level.content->rules)) actions.insert(actions.begin(), {"menu.retry", wire::Motion::retry});
    return actions;
}

}  // namespace

const ModeView modes::race{.in_level_select = false,
                           .add_world = add_race_world,
                           .music = versus_music,
                           .add_hud = add_race_hud,
                           .add_end_banner = keep_progress,
                           .results_page = nullptr,
                           .menu_actions = race_menu_actions};

}  // namespace piggyback::game
