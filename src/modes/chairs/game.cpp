// Notes while the music plays, and the time left to sit down when it has stopped.
#include "chairs/state.hpp"
#include "versus/game_art.hpp"

namespace piggyback::game {
namespace chairs_art {
namespace {

using namespace sim::modes::chairs;

constexpr Sheet kNotesSheet{"versus/notes", {40, 44}, 2, {20, 22}};

void draw_music(const RoundCanvas& canvas) {
    constexpr std::array kNoteColors{kPink, kMint, kGlow};
    const Area& stage = canvas.stage;
    const Vec2 middle{stage.middle().x, stage.min.y + stage.size().y * 0.3};
    const double left = kCountAt - std::fmod(canvas.steps, kTurn);
    if (!is_music_playing(canvas.world)) {
        if (left < 0) return;
        canvas.painter.text(canvas.strings("chairs.sit"),
                            {.size = std::round(stage.size().y / 9), .color = kCream, .outline = 5}, {middle});
        return canvas.meter(middle + Vec2{0, stage.size().y / 11}, 300, left / 300, kPink);
    }
    for (int note = 0; note < 9; ++note) {
        const Vec2 at = middle + Vec2{(note - 4) * stage.size().x / 11, 26 * std::sin(5 * canvas.time + note)};
        canvas.painter.sprite({.sheet = kNotesSheet, .frame = note % 2, .tint = kNoteColors.at(note % 3), .size = 1.5},
                              {at});
    }
}

std::vector<Cue> cues(const RoundChange& change) {
    if (!change.has_passed(kCountAt, kTurn)) return {};
    return {change.everywhere("whistle")};
}

constexpr GameArt kArt{
    .icon = {.sheet = {"props/stool", {78, 55}, 1, {39, 28}}, .size = 1.1},
    .back = draw_music,
    .cues = cues,
    .is_hushed = [](const sim::World& world) { return !is_music_playing(world); },
};

}  // namespace
}  // namespace chairs_art

const ModeView modes::chairs = game_view<chairs_art::kArt>();

}  // namespace piggyback::game
