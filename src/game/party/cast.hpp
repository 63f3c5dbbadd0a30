#pragma once

#include <map>

#include "party/feed.hpp"
#include "party/piggy.hpp"

namespace piggyback::game {

/// What floats beside a character: its name, the mark of an own player, and an emote.
class NameTag : public Drawable {
public:
    void draw(Painter& painter) override;
    void emote(int which);

    std::string name;
    bool own = false;
    /// The way to a character that is off the screen; zero while it is on it.
    Vec2 toward;
    /// As last drawn.
    Vec2 size;

private:
    void update(double dt) override;

    int emote_ = 0;
    double emote_left_ = 0;
};

/// Keeps a Piggy and a NameTag for each body in view.
class Cast : public scene::Component {
public:
    Cast(Station& station, Feed feed) : station_(station), feed_(std::move(feed)) {}

    /// For what is in front of the characters, and behind their names.
    GameObject& foreground() const { return *foreground_; }

private:
    struct Actor {
        Piggy* piggy = nullptr;
        NameTag* tag = nullptr;
        Vec2 tag_offset;
    };

    void awake() override;
    void update(double dt) override;
    Actor& actor_for(sim::PlayerId id);
    void name_actors(const Session& session);
    void place_tags(double dt);

    Station& station_;
    Feed feed_;
    GameObject* piggies_ = nullptr;
    GameObject* foreground_ = nullptr;
    GameObject* tags_ = nullptr;
    std::map<sim::PlayerId, Actor> actors_;
};

}  // namespace piggyback::game
