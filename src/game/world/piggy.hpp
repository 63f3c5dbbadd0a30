#pragma once

#include "draw/animation.hpp"
#include "draw/drawables.hpp"
#include "piggyback/client/view.hpp"

namespace piggyback::game {

/// A character's look and animation. Its object's position is between its feet.
class Piggy : public scene::Component {
public:
    enum class Move : std::uint8_t { none, jump, landing };

    explicit Piggy(const Animation& animation) : animation_(animation) {}

    /// Returns what it has just done that could be heard.
    Move pose(const client::Character& character, bool carrying);
    bool is_here() const { return character_.presence == sim::Presence::here; }
    const client::Character& character() const { return character_; }

    sim::Look look;
    /// Something is on its head or just above it, so its hat slips back out of the way.
    bool is_covered = false;
    bool in_bubble = false;
    double opacity = 1;

private:
    void awake() override;
    void update(double dt) override;
    int frame() const;
    void kick_up_dust() const;
    void show_absence();
    void show_effects(double dt);
    void show_hat(double dt);
    /// Upside down, a picture that faces right faces left.
    bool is_mirrored() const { return character_.facing_left != character_.effects.flipped; }
    double size() const { return character_.side() / sim::kBodyPixels; }

    const Animation& animation_;
    SpriteView* skin_ = nullptr;
    SpriteView* marking_ = nullptr;
    SpriteView* hat_ = nullptr;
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
    /// How large it is drawn, against the size that it has just taken.
    double swell_ = 1;
    /// How far it has turned over.
    double turn_ = 0;
    /// From 0, with the hat on top of the head, to 1, with it at the back.
    double hat_slip_ = 0;
};

}  // namespace piggyback::game
