#pragma once

#include "audio/sounds.hpp"
#include "draw/animation.hpp"
#include "draw/drawables.hpp"
#include "piggyback/client/view.hpp"

namespace piggyback::game {

/// A character's look and animation. Its object's position is between its feet.
class Piggy : public scene::Component {
public:
    Piggy(Sounds& sounds, const Animation& animation, sim::PlayerId id)
        : sounds_(sounds), animation_(animation), id_(id) {}

    void pose(const client::Character& character, bool carrying);

    /// Its jumps and landings are heard.
    bool noisy = false;
    bool in_bubble = false;
    double opacity = 1;

private:
    void awake() override;
    void update(double dt) override;
    int frame() const;
    void kick_up_dust() const;
    void show_absence();

    Sounds& sounds_;
    const Animation& animation_;
    sim::PlayerId id_;
    SpriteView* skin_ = nullptr;
    SpriteView* marking_ = nullptr;
    GameObject* bubble_ = nullptr;
    client::Character character_;
    bool carrying_ = false;
    double age_ = 0;
    double walk_time_ = 0;
    double air_time_ = 0;
    /// Since it was put out, or went in at the door.
    double away_time_ = 0;
    /// Positive is flattened, negative is stretched.
    double squash_ = 0;
};

}  // namespace piggyback::game
