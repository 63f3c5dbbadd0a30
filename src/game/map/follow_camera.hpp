#pragma once

#include <map>
#include <optional>
#include <span>

#include "draw/area.hpp"
#include "piggyback/sim/units.hpp"

namespace piggyback::game {

/// Works out where a level's camera goes. It zooms in a few steps, so that the art is sharp between them.
class FollowCamera {
public:
    struct Subject {
        sim::PlayerId id = 0;
        Vec2 feet;
        bool airborne = false;
        /// Kept in view even when the party does not fit.
        bool own = false;
    };

    /// A piglet is never smaller than this share of the window's height.
    static constexpr double kLeastPigletShare = 1.0 / 24;

    /// It shows at least `least_sight` of the world, if piglets are then large enough.
    explicit FollowCamera(const Area& bounds, Vec2 least_sight = kUiSize)
        : bounds_(bounds), least_sight_(least_sight), aim_(bounds.middle()), middle_(aim_) {}

    static double least_zoom(double window_height) { return window_height * kLeastPigletShare / sim::kBodyPixels; }

    /// The first call with anyone in `party` goes straight to them.
    scene::Camera update(std::span<const Subject> party, Vec2 viewport, double window_height, double dt);

    /// It stays as far back as it may, as in a part of a split view.
    bool stays_back = false;

private:
    Area room_for(const Subject& subject);
    void choose_step(Vec2 wanted, Vec2 normal, double dt);
    void aim_at(const Area& party, const std::optional<Area>& own, Vec2 sight);
    double spread_at(std::size_t step) const;
    Vec2 confined(Vec2 middle, Vec2 sight) const;

    Area bounds_;
    Vec2 least_sight_;
    /// The height from which each last jumped.
    std::map<sim::PlayerId, double> footings_;
    bool has_begun_ = false;
    std::size_t step_ = 0;
    /// For how long a closer step would have done.
    double spare_time_ = 0;
    Vec2 aim_;
    Vec2 middle_;
    double most_spread_ = 1;
    /// How many times more than normal is in view.
    double spread_ = 1;
};

}  // namespace piggyback::game
