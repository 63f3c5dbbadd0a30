#pragma once

#include "audio/sounds.hpp"
#include "draw/animation.hpp"
#include "draw/drawables.hpp"
#include "prop_art/cue_reader.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

/// Marks what happens in a level with sounds, sparkles and confetti.
class CuePlayer : public scene::Component {
public:
    CuePlayer(Sounds& sounds, const Animation& animation, ViewSource view, bool silent)
        : sounds_(sounds), animation_(animation), view_(std::move(view)), silent_(silent) {}

    /// Each must have its area. A sound that several have is played once, from between them.
    void play(const std::vector<Cue>& cues);

private:
    void update(double dt) override { play(reader_.read(view_(), dt)); }
    void show_text(const std::string& text, Vec2 at);
    void show_flash(const Sprite& sprite, Vec2 at);

    Sounds& sounds_;
    const Animation& animation_;
    ViewSource view_;
    bool silent_;
    CueReader reader_;
};

}  // namespace piggyback::game
