#pragma once

#include <functional>

#include "draw/drawables.hpp"
#include "map/follow_camera.hpp"
#include "map/split_layout.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

/// All who are in the world, with those marked whom this machine must keep in view: its own, or else everyone.
std::vector<FollowCamera::Subject> subjects_of(const WorldSource& source);

/// Shows a level through the game's camera, and through further panes while this machine's players are far apart.
class SplitView : public scene::Component {
public:
    /// Makes all that one view shows, but its camera.
    using Build = std::function<void(GameObject& parent, const WorldSource& source)>;

    SplitView(WorldSource source, Build build);

private:
    /// The first is the game's own camera, over which the others are drawn.
    struct Part {
        FollowCamera follow;
        scene::Camera* camera = nullptr;
        GameObject* object = nullptr;
    };

    void awake() override;
    void update(double dt) override;
    void match_parts();
    void aim(double dt);

    WorldSource source_;
    Build build_;
    SplitLayout layout_;
    std::vector<SplitLayout::Cell> cells_;
    std::vector<Part> parts_;
    GameObject* panes_ = nullptr;
};

}  // namespace piggyback::game
