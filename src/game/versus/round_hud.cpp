// What lies over a round, from its card to the cup's awards.
#include "ui/widgets.hpp"
#include "versus/cup_boards.hpp"
#include "versus/intro_card.hpp"
#include "versus/scoreboard.hpp"
#include "versus/shown_round.hpp"
#include "versus/wins.hpp"

namespace piggyback::game {
namespace {

/// Dark bars at the top and the bottom say that this is not live.
class Letterbox : public Drawable {
public:
    void draw(Painter& painter) override {
        const Area screen = painter.visible();
        painter.fill({screen.min, {screen.max.x, screen.min.y + 66}}, kInk);
        painter.fill({{screen.min.x, screen.max.y - 56}, screen.max}, kInk);
    }
};

/// Shows one thing after another, from when the server has confirmed the end.
class RoundResults : public scene::Component {
public:
    RoundResults(Ui& ui, const Animation& animation, store::BufferedRecords& records, WorldSource source)
        : ui_(ui), animation_(animation), records_(records), source_(std::move(source)) {}

private:
    enum class Scene : std::uint8_t { none, whistle, slow_motion, podium, standings, champion, awards };

    Scene scene_now() const {
        constexpr double kChampionSeconds = 8;
        const double podium_until = sim::to_seconds(content::mode_of(*source_.level).results_steps);
        if (over_for_ == 0) return Scene::none;
        if (over_for_ < kPodiumFrom) return over_for_ < kSlowMotionFrom ? Scene::whistle : Scene::slow_motion;
        if (over_for_ < podium_until || source_.session == nullptr || !source_.session->client().cup().is_on())
            return Scene::podium;
        if (!source_.session->client().cup().is_over) return Scene::standings;
        return over_for_ < podium_until + kChampionSeconds ? Scene::champion : Scene::awards;
    }

    void update(double dt) override {
        const client::View& view = source_.view();
        over_for_ = view.cleared && shows_level(view, source_.level->rules) ? over_for_ + dt : 0;
        const Scene scene = scene_now();
        if (std::exchange(scene_, scene) == scene) return;
        object().destroy_children();
        GameObject& root = object().add_child("scene");
        if (scene == Scene::whistle) {
            add_banner(root, ui_.text("round.over"), "", 1.2);
            ui_.play("whistle");
            keep_wins();
        } else if (scene == Scene::slow_motion) {
            root.add<Letterbox>();
            add_label(add_anchored(root, "words", {0, 1}, {0, 28}), ui_.text("round.slowly"), {}, {26, kCream});
            ui_.play("slow");
        } else if (scene == Scene::podium) {
            const bool has_teams = sim::versus::rules_of(source_.level->rules).has_teams;
            show_podium(root, entrants_of(source_, view.worlds->present, has_teams), false);
        } else if (scene == Scene::champion) {
            show_podium(root, cup_entrants(*source_.session), true);
        } else if (scene != Scene::none) {
            (scene == Scene::standings ? add_standings : add_awards)(root, ui_.strings(), *source_.session);
            ui_.play("checkpoint");
        }
    }

    void show_podium(GameObject& root, const std::vector<Entrant>& entrants, bool is_cup) {
        add_podium(root, animation_, winner_words(ui_.strings(), entrants, is_cup ? "cup.wins" : "round.wins"),
                   entrants, is_cup);
        ui_.play(is_cup ? "champion" : "podium");
        keep_wins();
    }

    /// It is called for several scenes, as the party may move on early and the cup's end may be heard of late.
    void keep_wins() {
        if (source_.session == nullptr) return;
        const std::vector<store::Finish> finishes =
            finishes_of(*source_.session, *source_.level, source_.view().worlds->present);
        if (std::exchange(kept_, finishes.size()) < finishes.size()) records_.note_finishes(finishes);
    }

    Ui& ui_;
    const Animation& animation_;
    store::BufferedRecords& records_;
    WorldSource source_;
    Scene scene_ = Scene::none;
    double over_for_ = 0;
    std::size_t kept_ = 0;
};

/// For someone on a cloud, who may well not know what to do there.
void add_cloud_advice(GameObject& parent, const Ui& ui, const WorldSource& source) {
    auto& chip =
        add_anchored(parent, "advice", {0, 1}, {0, 84}).add<Chip>("", TextStyle{.size = 18, .max_width = 900}, kPaper);
    chip.object().add<EachFrame>([&ui, &chip, source](double /*dt*/) {
        chip.text.clear();
        if (source.view().cleared || !shows_level(source.view(), source.level->rules)) return;
        for (const sim::Player& player : source.view().worlds->settled.players) {
            if (source.session->is_own(player.id) && sim::versus::is_on_cloud(player))
                chip.text = ui.text(player.team == 0 ? "round.came_late" : "round.on_cloud");
        }
    });
}

}  // namespace

void add_round_hud(GameObject& parent, Ui& ui, const store::Settings& settings, ReplayLibrary& replays,
                   const WorldServices& services, const WorldSource& source, const GameArt& art) {
    add_round_scores(parent, ui, source);
    if (source.session != nullptr) add_cloud_advice(parent, ui, source);
    add_intro_card(parent, ui, settings, services, source, art);
    parent.add_child("results").add<RoundResults>(ui, services.animation, replays.records, source);
}

}  // namespace piggyback::game
