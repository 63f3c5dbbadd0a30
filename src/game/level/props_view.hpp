#pragma once

#include "level/stage.hpp"
#include "party/cast.hpp"
#include "piggyback/content/level.hpp"

namespace piggyback::game {

/// Eases the props of a level from frame to frame, and draws what of them is behind the piglets.
class PropsView : public Drawable {
public:
    /// Draws the rest.
    class Front : public Drawable {
    public:
        explicit Front(PropsView& props) : props_(props) {}
        void draw(Painter& painter) override;

    private:
        PropsView& props_;
    };

    PropsView(Station& station, content::SharedLevel level, ViewSource view);
    void draw(Painter& painter) override;

private:
    void update(double dt) override;
    /// Points the figures at the present view.
    const client::View& refresh();
    void each_shown(const std::function<void(const Figure&)>& draw) const;

    Station& station_;
    content::SharedLevel level_;
    ViewSource view_;
    std::vector<int> circuits_;
    std::vector<Figure> figures_;
    double time_ = 0;
    sim::Step clock_ = 0;
};

}  // namespace piggyback::game
