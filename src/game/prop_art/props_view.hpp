#pragma once

#include "draw/animation.hpp"
#include "draw/drawables.hpp"
#include "prop_art/prop_art.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

struct PropTick;

/// Animates the props of a level, and draws the layers of them that are behind the characters.
class PropsView : public Drawable {
public:
    /// Draws the layer that is over the characters.
    class Front : public Drawable {
    public:
        explicit Front(PropsView& owner) : owner_(owner) {}
        void draw(Painter& painter) override;

    private:
        PropsView& owner_;
    };

    PropsView(const Animation& animation, const WorldSource& source);
    void draw(Painter& painter) override;
    /// Goes on with an edited level, which the view is now of. Its props are at rest at once.
    void revise(content::SharedLevel level);

private:
    void update(double dt) override;
    void animate(const PropTick& tick);
    /// Points each ShownProp at its piece of the present view.
    const client::View& refresh();
    void each_shown(const std::function<void(const ShownProp&)>& draw) const;

    const Animation& animation_;
    content::SharedLevel level_;
    ViewSource view_;
    LookSource looks_;
    std::vector<int> circuits_;
    std::vector<ShownProp> props_;
    double time_ = 0;
    sim::Step clock_ = 0;
};

}  // namespace piggyback::game
