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

private:
    void update(double dt) override;
    void throw_confetti(Vec2 at);

    Sounds& sounds_;
    const Animation& animation_;
    ViewSource view_;
    bool silent_;
    CueReader reader_;
};

}  // namespace piggyback::game
