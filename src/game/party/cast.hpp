#pragma once

#include <map>

#include "party/piggy.hpp"

namespace piggyback::game {

/// What floats beside a character: its name, the mark of an own player, and an emote.
class NameTag : public Drawable {
public:
    void draw(Painter& painter) override;
    void emote(int which);

    std::string name;
    bool own = false;
    /// As last drawn.
    Vec2 size;

private:
    void update(double dt) override;

    int emote_ = 0;
    double emote_left_ = 0;
};

/// Keeps a Piggy and a NameTag for each body of the station's session.
class Cast : public scene::Component {
public:
    explicit Cast(Station& station) : station_(station) {}

private:
    struct Actor {
        Piggy* piggy = nullptr;
        NameTag* tag = nullptr;
        Vec2 tag_offset;
    };

    void awake() override;
    void update(double dt) override;
    Actor& actor_for(sim::PlayerId id);
    void place_tags(double dt);

    Station& station_;
    GameObject* piggies_ = nullptr;
    GameObject* tags_ = nullptr;
    std::map<sim::PlayerId, Actor> actors_;
};

}  // namespace piggyback::game
