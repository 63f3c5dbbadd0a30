#pragma once

#include "draw/animation.hpp"
#include "draw/drawables.hpp"
#include "draw/sky.hpp"
#include "piggyback/content/level.hpp"
#include "text/strings.hpp"
#include "world/living_detail.hpp"

namespace piggyback::game {

/// The sky and backdrop art that a level asks for by its `look` property.
struct Look {
    /// Empty if assets/art/looks.json does not list it.
    std::string name;
    SkyColors sky = kMeadowSky;
    bool clouds = false;
    /// Whether it has a layer that hangs from the top of the screen, behind all else: a roof, a wall or stars.
    bool top = false;
    std::vector<LivingDetail> details;

    /// The name of a sheet. `part` is "top", "sky", "far" or "near".
    std::string art(std::string_view part) const;
};

Look find_look(const content::Level& level, const std::filesystem::path& assets);
std::vector<std::string> look_names(const std::filesystem::path& assets);
std::string look_title(const Strings& strings, const std::string& look);

/// The sky and the distance. They are laid out on the screen, so no zoom has them rasterised again.
class Backdrop : public Drawable {
public:
    Backdrop(const Animation& animation, Look look, const Area& bounds)
        : animation_(animation), look_(std::move(look)), bounds_(bounds) {}
    void draw(Painter& painter) override;
    /// For a world that moves past a camera which does not.
    void drift(double distance, const SkyColors& sky) {
        drifted_ = distance;
        look_.sky = sky;
    }

private:
    void draw_clouds(Painter& painter, Vec2 travel) const;
    /// `top` is where its upper edge is before it scrolls.
    void draw_layer(Painter& painter, std::string_view part, double top, Vec2 scroll) const;
    void draw_details(Painter& painter, LivingDetail::Layer layer, Vec2 scroll) const;

    const Animation& animation_;
    Look look_;
    Area bounds_;
    double drifted_ = 0;
};

}  // namespace piggyback::game
