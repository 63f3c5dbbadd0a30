#pragma once

#include <map>

#include "world/name_tag.hpp"
#include "world/piggy.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

/// Keeps a Piggy and a NameTag for each character in view.
class CharactersView : public scene::Component {
public:
    CharactersView(Sounds& sounds, const Animation& animation, WorldSource source)
        : sounds_(sounds), animation_(animation), source_(std::move(source)) {}

    /// For what is in front of the characters, and behind their names.
    GameObject& foreground() const { return *foreground_; }

private:
    struct Shown {
        Piggy* piggy = nullptr;
        NameTag* tag = nullptr;
        Vec2 tag_offset;
    };

    void awake() override;
    void update(double dt) override;
    Shown& shown_for(sim::PlayerId id);
    void apply_session(const Session& session);
    void place_tags(double dt);

    Sounds& sounds_;
    const Animation& animation_;
    WorldSource source_;
    GameObject* piggies_ = nullptr;
    GameObject* foreground_ = nullptr;
    GameObject* tags_ = nullptr;
    std::map<sim::PlayerId, Shown> characters_;
};

}  // namespace piggyback::game
