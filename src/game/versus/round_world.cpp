// A round's arena, with what every game shows on and around its piglets.
#include "draw/pane.hpp"
#include "draw/portrait.hpp"
#include "map/map_world.hpp"
#include "versus/round_cues.hpp"
#include "versus/shown_round.hpp"

namespace piggyback::game {
namespace {

using SharedRound = std::shared_ptr<ShownRound>;

constexpr Sheet kTeamFlagSheet{"versus/flags", {48, 58}, 2, {44, 56}};
constexpr Sheet kWhooshSheet{"versus/whoosh", {40, 56}, 1, {4, 28}};
constexpr Sheet kRidingCloudSheet{"versus/cloud", {84, 40}, 1, {42, 14}};
constexpr Sheet kAcornSheet{"dash/treats", {48, 48}, 8, {24, 24}};
/// Large enough to be read from a sofa.
constexpr double kArenaNameSize = 17;
/// In a larger crowd only the people are named, who need to find themselves.
constexpr int kMostNamedBots = 6;
/// Of so many own piglets, each is pointed out as a round begins.
constexpr int kMostPointedOut = 3;

class RoundLayer : public Drawable {
public:
    using Draw = std::function<void(const RoundCanvas& canvas)>;

    RoundLayer(const WorldServices& services, content::SharedLevel level, SharedRound round, Draw draw)
        : services_(services), level_(std::move(level)), round_(std::move(round)), draw_(std::move(draw)) {}

    void draw(Painter& painter) override {
        const client::View& view = round_->view();
        const int time = sim::versus::time_of(round_->world());
        const double steps = time == 0 || view.cleared || view.paused ? time : time - 1 + view.worlds->along;
        draw_({painter, services_.strings, level_->rules, view, round_->world(), round_->stage(), steps,
               services_.animation.seconds()});
    }

private:
    WorldServices services_;
    content::SharedLevel level_;
    SharedRound round_;
    Draw draw_;
};

/// All of the stage is in view, and it stands on the bottom of the window.
void aim_at_stage(scene::Camera& camera, const Area& stage) {
    // A stage that is higher by a rounding would leave slivers at its sides.
    camera.zoom = std::min(camera.viewport.x / stage.size().x, 1.02 * camera.viewport.y / stage.size().y);
    camera.position = stage.foot() - Vec2{0, camera.viewport.y / camera.zoom / 2};
}

void draw_team_flags(const RoundCanvas& canvas) {
    for (const client::Character& character : canvas.view.bodies) {
        if (!is_team(character.team) || character.presence != sim::Presence::here) continue;
        const Vec2 pole = feet_of(character) + Vec2{character.facing_left ? 20.0 : -20.0, -22};
        canvas.painter.sprite({kTeamFlagSheet, character.team - 1, character.facing_left}, {pole});
    }
}

void draw_marks(const RoundCanvas& canvas, const WorldSource& source) {
    const bool is_warm_up = sim::versus::phase_of(canvas.world) == sim::versus::Phase::warm_up;
    canvas.each_piglet([&](const sim::Player& player, Vec2 feet) {
        Painter& painter = canvas.painter;
        const double ahead = player.facing_left ? -1 : 1;
        if (sim::versus::is_lunging(player))
            painter.sprite({kWhooshSheet, 0, player.facing_left}, {feet + Vec2{28 * ahead, -26}});
        for (int star = 0; star < (player.stunned > 0 ? 3 : 0); ++star) {
            const double angle = 9 * canvas.time + 2.1 * star;
            painter.sprite({.sheet = sheet::kSparkle, .tint = kGlow, .size = 0.5},
                           {feet + Vec2{26 * std::cos(angle), -54 + 6 * std::sin(angle)}});
        }
        if (is_bot_in(source, player.id))
            painter.sprite({.sheet = sheet::kRobot, .size = 0.7}, {feet + Vec2{-20 * ahead, -9}});
        // In a crowd or a tower the flags are hidden.
        if (is_team(player.team)) painter.sprite(team_badge(player.team, 0.52), {feet + Vec2{17 * ahead, -7}});
        if (is_warm_up && player.ready) painter.sprite({sheet::kTick}, {feet + Vec2{22 * ahead, -50}});
    });
}

void draw_cloud_riders(const RoundCanvas& canvas, const WorldSource& source) {
    const sim::Box stage = sim::versus::stage_of(canvas.world, canvas.level);
    for (const client::Character& character : canvas.view.bodies) {
        const sim::Player* player = canvas.world.find(character.id);
        // The character is out only once the server says so, and may be drawn a moment earlier than the player is.
        const bool rides =
            player != nullptr && sim::versus::is_on_cloud(*player) && character.presence == sim::Presence::out;
        if (!rides || std::abs(character.y - sim::to_pixels(player->y)) > 1) continue;
        const Vec2 seat = feet_of(character) + Vec2{0, 3 * std::sin(2 * canvas.time + character.id)};
        draw_portrait(canvas.painter, source.looks(character.id), seat, 0.8);
        canvas.painter.sprite({kRidingCloudSheet}, {seat});
        if (!source.ghosts)
            canvas.painter.text(name_in(source, character.id), {.size = 17, .max_width = 70}, {seat + Vec2{0, 10}});
        if (player->cooldown == 0) canvas.painter.sprite({.sheet = kAcornSheet, .size = 0.7}, {seat + Vec2{0, 36}});
        const sim::Box acorn = sim::versus::acorn_of(*player, stage);
        if (!acorn.is_empty()) canvas.painter.sprite({.sheet = kAcornSheet, .size = 0.9}, {to_area(acorn).middle()});
    }
}

/// The walls are invisible, so what lies beyond them is darkened.
void shade_beyond_stage(const RoundCanvas& canvas) {
    constexpr Color kBeyond{kInk.r, kInk.g, kInk.b, 130};
    const Area sight = canvas.painter.visible();
    const Area map = to_area(canvas.level.view).within(sight);
    if (canvas.stage.min.x - map.min.x < 1) return;
    canvas.painter.fill({{map.min.x, sight.min.y}, {canvas.stage.min.x, sight.max.y}}, kBeyond);
    canvas.painter.fill({{canvas.stage.max.x, sight.min.y}, {map.max.x, sight.max.y}}, kBeyond);
}

void point_out_own(CharactersView& characters, const Session& session, const sim::World& world) {
    const auto is_own = [&](const sim::Player& player) { return session.is_own(player.id); };
    if (std::ranges::count_if(world.players, is_own) > kMostPointedOut) return;
    for (const sim::Player& player : world.players) {
        if (is_own(player)) characters.highlight(player.id);
    }
}

/// What follows from the way in which the round goes on: cues, the music, and pointing out.
void follow_round(GameObject& object, const MapLayers& layers, Sounds& sounds, const WorldSource& source,
                  const SharedRound& round, const GameArt& art) {
    object.add<EachFrame>([&cues = layers.cues, &characters = layers.characters, &sounds, &art, source, round,
                           last = round->view().worlds, was_hushed = false](double /*dt*/) mutable {
        const std::shared_ptr<const client::ModeWorlds> before = std::exchange(last, round->view().worlds);
        const RoundChange change{source.level->rules, before->settled, round->settled()};
        cues.play(round_cues(change, art));
        if (art.beat != nullptr) cues.play(art.beat({source.level->rules, before->present, round->world()}));
        const auto counts_down = [](const sim::World& world) {
            return sim::versus::phase_of(world) == sim::versus::Phase::countdown;
        };
        if (source.session != nullptr && counts_down(change.now) && !counts_down(change.before))
            point_out_own(characters, *source.session, change.now);
        const bool is_hushed = !source.ghosts && art.is_hushed != nullptr && art.is_hushed(round->world());
        if (std::exchange(was_hushed, is_hushed) != is_hushed) sounds.hush_music(is_hushed);
    });
    if (!source.ghosts) object.add<OnDestroy>([&sounds] { sounds.hush_music(false); });
}

}  // namespace

void add_round_world(GameObject& parent, const WorldServices& services, const WorldSource& source, const GameArt& art) {
    const auto round = std::make_shared<ShownRound>(source, art);
    aim_at_stage(camera_of(parent), round->stage());
    parent.add_child("round").add<EachFrame>([round, &camera = camera_of(parent)](double dt) {
        round->update(dt);
        aim_at_stage(camera, round->stage());
    });
    WorldSource shown = source;
    shown.view = [round]() -> const client::View& { return round->view(); };
    const MapLayers layers = add_map_layers(parent, services, shown);
    const auto add_layer = [&](GameObject& under, RoundLayer::Draw draw) {
        under.add_child("layer").add<RoundLayer>(services, source.level, round, std::move(draw));
    };
    if (art.back != nullptr) add_layer(layers.behind_props, art.back);
    add_layer(layers.behind_characters, draw_team_flags);
    if (art.front != nullptr) add_layer(layers.characters.foreground(), art.front);
    add_layer(layers.characters.foreground(), [shown](const RoundCanvas& canvas) {
        draw_marks(canvas, shown);
        draw_cloud_riders(canvas, shown);
        shade_beyond_stage(canvas);
    });
    layers.characters.hides_name = [shown](sim::PlayerId id) {
        const wire::Member* member = shown.session != nullptr ? shown.session->client().member(id) : nullptr;
        return member != nullptr && member->skill > 0 && std::ssize(shown.view().bodies) > kMostNamedBots;
    };
    layers.characters.least_name_size = kArenaNameSize;
    layers.characters.headroom = [round, &art](sim::PlayerId id) {
        const sim::Player* player = round->world().find(id);
        return player != nullptr && art.headroom != nullptr ? art.headroom(round->world(), *player) : 0;
    };
    follow_round(parent.add_child("follower"), layers, services.sounds, shown, round, art);
}

}  // namespace piggyback::game
