// The sea, and piglets who go down and up with the deck.
#include "prop_art/shapes.hpp"
#include "raft/dip.hpp"
#include "versus/game_art.hpp"

namespace piggyback::game {
namespace raft_art {
namespace {

constexpr Sheet kSeaSheet{"props/water", {200, 200}};
constexpr Sheet kSurfSheet{"props/wave", {50, 50}};

void draw_sea(const RoundCanvas& canvas) {
    const auto raft = std::ranges::find(canvas.view.pieces, sim::Kind::raft,
                                        [](const client::Piece& piece) { return piece.prop->kind; });
    if (raft == canvas.view.pieces.end()) return;
    const Area sight = canvas.painter.visible();
    const double level = to_area(raft->prop->box).min.y + 30;
    fill_drifting(canvas.painter, {kSeaSheet}, {{sight.min.x, level}, sight.max}, {canvas.time * 12, 0});
    fill_drifting(canvas.painter, {kSurfSheet}, {{sight.min.x, level - 25}, {sight.max.x, level}},
                  {canvas.time * 30, 0});
}

void ride_deck(client::View& view) {
    for (client::Character& character : view.bodies) {
        const double x = character.x + sim::kBodyPixels / 2.0;
        const auto gap = [x](const client::Piece& piece) {
            return piece.prop->kind == sim::Kind::raft && piece.prop->present
                       ? std::max(piece.box.left - x, x - piece.box.right)
                       : 1e9;
        };
        const auto raft = std::ranges::min_element(view.pieces, {}, gap);
        if (raft != view.pieces.end() && gap(*raft) < 1e9 && character.presence == sim::Presence::here)
            character.y -= dip_of_raft(*raft, x);
    }
}

std::vector<Cue> cues(const RoundChange& change) {
    const sim::Length surface = change.level.spawn.bottom - 2 * sim::kBodySize;
    std::vector<Cue> found;
    change.each_player([&](const sim::Player& before, const sim::Player& now) {
        if (before.y >= surface && now.y < surface)
            found.push_back({.sound = "splash", .sparkles = 8, .area = to_area(now.box())});
    });
    return found;
}

constexpr GameArt kArt{
    .icon = {.sheet = {"versus/raft", {96, 64}, 1, {48, 32}}}, .front = draw_sea, .pose = ride_deck, .cues = cues};

}  // namespace
}  // namespace raft_art

const ModeView modes::raft = game_view<raft_art::kArt>();

}  // namespace piggyback::game
