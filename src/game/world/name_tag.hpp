#pragma once

#include <string>

#include "draw/drawables.hpp"

namespace piggyback::game {

/// What floats beside a character: its name, the mark of an own player, and an emote.
class NameTag : public Drawable {
public:
    void draw(Painter& painter) override;
    void emote(int which);

    std::string name;
    Color color = kCream;
    bool own = false;
    /// In the world's units.
    double least_size = 0;
    /// The way to a character that is off the screen; zero while it is on it.
    Vec2 toward;
    /// As last drawn.
    Vec2 size;

private:
    void update(double dt) override;

    int emote_ = 0;
    double emote_left_ = 0;
};

}  // namespace piggyback::game
