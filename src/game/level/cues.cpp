#include "level/cues.hpp"

#include <set>

#include "draw/particles.hpp"
#include "level/prop_sheets.hpp"

namespace piggyback::game {
namespace {

struct Effect {
    const char* sound = "";
    int sparkles = 0;
    /// Heard from anywhere in the level, because it matters to all.
    bool carries = false;
};

/// In the order of Cue::What.
constexpr std::array<Effect, 15> kEffects{{{"key", 8, true},
                                           {"shield", 6},
                                           {"door", 10, true},
                                           {"checkpoint", 6},
                                           {"switch-on"},
                                           {"switch-off"},
                                           {"coin", 5, true},
                                           {"timer-won", 8, true},
                                           {"timer-failed", 0, true},
                                           {"spring"},
                                           {"amber"},
                                           {"red"},
                                           {"out", 0, true},
                                           {"indoors", 0, true},
                                           {"cleared", 0, true}}};

}  // namespace

void Cues::update(double dt) {
    const scene::Camera& camera = object().game().camera();
    const Area earshot = Area::around(camera.position, camera.viewport / camera.zoom).grown(100);
    std::set<std::string> sounds;
    for (const Cue& cue : reader_.read(view_(), dt)) {
        const Effect& effect = kEffects.at(static_cast<std::size_t>(cue.what));
        if (!silent_ && (effect.carries || cue.area.overlaps(earshot))) sounds.insert(effect.sound);
        if (station_.is_calm()) continue;
        add_burst(object(), cue.area.middle(),
                  {{.sheet = sheet::kSparkle, .tint = kGlow, .size = 0.55},
                   effect.sparkles,
                   200 + 30.0 * effect.sparkles,
                   0.45});
        if (cue.what == Cue::What::cleared) celebrate(cue.area.middle());
    }
    for (const std::string& sound : sounds) station_.play(sound);
}

void Cues::celebrate(Vec2 at) {
    for (const Color color : {kGlow, kMint, kPink, kCoral, kPaper}) {
        add_burst(object(), at, {{.sheet = sheet::kConfetti, .tint = color, .size = 1.3}, 22, 1300, 2.6, 120});
    }
}

}  // namespace piggyback::game
