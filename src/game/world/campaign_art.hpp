// What the world map, the results and the ending are drawn with.
#pragma once

#include "draw/animation.hpp"
#include "draw/drawables.hpp"
#include "piggyback/sim/detail/looks.hpp"

namespace piggyback::game {

inline constexpr Sheet kRaysSheet{"map/rays", {440, 320}, 1, {220, 160}};

enum class Badge : std::uint8_t { not_cleared, cleared, par_beaten, par_unbeaten, truffle_missing, flag, truffle };

/// 44 px square at size 1.
Sprite badge_sprite(Badge badge, double size = 1);

/// The picture that stands for a world: art/map/world-ID.svg, or a cottage if there is none.
class Landmark {
public:
    Landmark(const std::filesystem::path& assets, const std::string& group_id);

    /// 160 px wide at size 1, and anchored in the middle of its ground. It must not outlive this.
    Sprite sprite(double size = 1) const { return {.sheet = {name_.c_str(), {160, 136}, 1, {80, 114}}, .size = size}; }

private:
    std::string name_;
};

class LandmarkView : public Drawable {
public:
    LandmarkView(Landmark landmark, double size) : landmark_(std::move(landmark)), size_(size) {}
    void draw(Painter& painter) override { painter.sprite(landmark_.sprite(size_), place(), alpha); }

private:
    Landmark landmark_;
    double size_;
};

/// A picture that fills the interface's area. It is one opaque copy, which is the cheapest thing to draw.
class FullPicture : public Drawable {
public:
    /// `more` is further SVG, drawn over the file's.
    explicit FullPicture(std::filesystem::path file, std::string more = "");
    void draw(Painter& painter) override;

private:
    std::filesystem::path file_;
    std::string more_;
    std::string key_;
};

/// A piglet that hops for joy, with its name below. The object's position is between its feet.
class CheeringPiglet : public Drawable {
public:
    /// The name is kept within `width`.
    CheeringPiglet(const Animation& animation, sim::Look look, std::string name, double size, double width);
    void draw(Painter& painter) override;

private:
    void update(double dt) override { age_ += dt; }

    const Animation& animation_;
    sim::Look look_;
    std::string name_;
    double size_;
    double width_;
    double age_ = 0;
};

}  // namespace piggyback::game
