#include "prop_art/cue_player.hpp"

#include <set>

#include "draw/particles.hpp"

namespace piggyback::game {
void CuePlayer::update(double dt) {
    const scene::Camera& camera = object().game().camera();
    const Area earshot = Area::around(camera.position, camera.viewport / camera.zoom).grown(100);
    std::set<std::string> sounds;
    for (const Cue& cue : reader_.read(view_(), dt)) {
        const Area& area = cue.area.value();
        if (!silent_ && (cue.heard_everywhere || area.overlaps(earshot))) sounds.insert(cue.sound);
        if (animation_.is_reduced()) continue;
        add_burst(
            object(), area.middle(),
            {{.sheet = sheet::kSparkle, .tint = kGlow, .size = 0.55}, cue.sparkles, 200 + 30.0 * cue.sparkles, 0.45});
        if (cue.confetti) throw_confetti(area.middle());
    }
    for (const std::string& sound : sounds) sounds_.play(sound);
}

void CuePlayer::throw_confetti(Vec2 at) {
    for (const Color color : {kGlow, kMint, kPink, kCoral, kPaper}) {
        add_burst(object(), at, {{.sheet = sheet::kConfetti, .tint = color, .size = 1.3}, 22, 1300, 2.6, 120});
    }
}

}  // namespace piggyback::game
