// The net, and a shadow under each ball. The balls draw themselves.
#include "versus/game_art.hpp"
#include "volley/state.hpp"

namespace piggyback::game {
namespace volley_art {
namespace {

using namespace sim::modes::volley;

constexpr Sheet kNetSheet{"versus/net", {28, 132}, 1, {14, 130}};

void draw_court(const RoundCanvas& canvas) {
    const double floor = to_area(canvas.level.spawn).max.y;
    canvas.painter.sprite({kNetSheet}, {{to_area(net_of(canvas.world, canvas.level)).middle().x, floor}});
    for (const client::Piece& ball : canvas.view.pieces) {
        if (ball.prop->kind != sim::Kind::ball || !ball.prop->present) continue;
        canvas.painter.panel({52, 12}, {{kInk.r, kInk.g, kInk.b, 90}, 6, 0},
                             {{to_area(ball.box).middle().x, floor + 8}});
    }
}

std::vector<Cue> cues(const RoundChange& change) {
    std::vector<Cue> found;
    const std::vector<sim::Prop>& props = sim::layout_of(change.now, change.level);
    for (std::size_t index = 0; index < props.size(); ++index) {
        const sim::PropState& before = change.before.props[index];
        if (props[index].kind == sim::Kind::ball && change.now.props[index].countdown > before.countdown)
            found.push_back({.sparkles = 12, .area = to_area(sim::box_of(props[index], before)), .text = "+1"});
    }
    return found;
}

constexpr GameArt kArt{.icon = {.sheet = {"props/ball", {64, 64}, 1, {32, 32}}, .size = 1.15},
                       .back = draw_court,
                       .cues = cues,
                       .point_sound = "timer-won"};

}  // namespace
}  // namespace volley_art

const ModeView modes::volley = game_view<volley_art::kArt>();

}  // namespace piggyback::game
