#include "prop_art/cue_player.hpp"

#include <map>
#include <numeric>

#include "draw/pane.hpp"
#include "draw/particles.hpp"
#include "world/stereo.hpp"

namespace piggyback::game {
void CuePlayer::play(const std::vector<Cue>& cues) {
    const scene::Camera& camera = camera_of(object());
    const Area earshot = Area::around(camera.position, camera.viewport / camera.zoom).grown(100);
    std::map<std::string, std::vector<double>> pans;
    for (const Cue& cue : cues) {
        const Area& area = cue.area.value();
        if (!silent_ && *cue.sound != '\0' && (cue.heard_everywhere || area.overlaps(earshot)))
            pans[cue.sound].push_back(pan_of(area.middle(), object()));
        if (!cue.text.empty()) show_text(cue.text, area.middle());
        if (cue.flash) show_flash(*cue.flash, area.middle());
        if (animation_.is_reduced()) continue;
        add_burst(
            object(), area.middle(),
            {{.sheet = sheet::kSparkle, .tint = kGlow, .size = 0.55}, cue.sparkles, 200 + 30.0 * cue.sparkles, 0.45});
        if (cue.confetti) throw_confetti(object(), area.middle());
    }
    for (const auto& [sound, places] : pans)
        sounds_.play(sound, std::accumulate(places.begin(), places.end(), 0.0) / static_cast<double>(places.size()));
}

void CuePlayer::show_text(const std::string& text, Vec2 at) {
    GameObject& words = object().add_child("words", at + Vec2{38, -30});
    words.add<Label>(text, TextStyle{.size = 38, .color = kGlow, .outline = 3});
    words.add<Lifetime>(0.9, 0.3);
    if (!animation_.is_reduced()) words.add<EachFrame>([&words](double dt) { words.transform.position.y -= 70 * dt; });
}

void CuePlayer::show_flash(const Sprite& sprite, Vec2 at) {
    GameObject& flash = object().add_child("flash", at);
    flash.add<SpriteView>(sprite);
    flash.add<Lifetime>(0.4, 0.25);
    if (animation_.is_reduced()) return;
    flash.transform.scale = {0.3, 0.3};
    flash.add<EachFrame>([&flash](double dt) {
        flash.transform.scale = eased(flash.transform.scale, {1.1, 1.1}, dt, 0.12);
    });
}

}  // namespace piggyback::game
