#pragma once

#include <map>

#include "world/highlight.hpp"
#include "world/name_tag.hpp"
#include "world/piggy.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

/// Keeps a Piggy, a NameTag and a Highlight for each character in view.
class CharactersView : public scene::Component {
public:
    CharactersView(Sounds& sounds, const Animation& animation, WorldSource source)
        : sounds_(sounds), animation_(animation), source_(std::move(source)) {}

    /// For what is in front of the characters, and behind their names.
    GameObject& foreground() const { return *foreground_; }
    /// Makes a player who is in view stand out for a moment.
    void highlight(sim::PlayerId id) { shown_for(id).highlight->begin(); }

    /// How much further up a player's name is to be, to clear what is on their head.
    std::function<double(sim::PlayerId)> headroom;
    std::function<bool(sim::PlayerId)> hides_name;
    /// Names are no smaller than this on a screen 720 high, and in proportion on others.
    double least_name_size = 0;

private:
    struct Shown {
        Piggy* piggy = nullptr;
        NameTag* tag = nullptr;
        Highlight* highlight = nullptr;
        Vec2 tag_offset;
    };

    void awake() override;
    void update(double dt) override;
    Shown& shown_for(sim::PlayerId id);
    void apply_session(const Session& session);
    void play(Piggy::Move move, Vec2 at);
    int own_count() const;
    void place_highlight(const client::Character& character, const Shown& shown) const;
    void place_tags(double dt);

    Sounds& sounds_;
    const Animation& animation_;
    WorldSource source_;
    GameObject* piggies_ = nullptr;
    GameObject* foreground_ = nullptr;
    GameObject* tags_ = nullptr;
    GameObject* highlights_ = nullptr;
    /// Seconds for which no further jump is heard.
    double quiet_for_ = 0;
    std::map<sim::PlayerId, Shown> characters_;
};

}  // namespace piggyback::game
