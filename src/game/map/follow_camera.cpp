#include "map/follow_camera.hpp"

#include <array>

#include "draw/drawables.hpp"

namespace piggyback::game {
namespace {

constexpr std::array kSpreads{1.0, 1.25, 1.45, 5.0 / 3};
/// What a player needs to see, from their feet.
constexpr Area kRoom{{-240, -230}, {240, 110}};
constexpr double kJumpHeight = 110;
/// The party may stray this far from the middle before the camera moves.
constexpr Vec2 kSlack{36, 30};
/// There is more to see above a party than in the ground below it.
constexpr double kSkyShare = 0.09;
constexpr double kSnugShare = 0.88;
constexpr double kSecondsToCloseIn = 1.5;

bool fits(Vec2 size, Vec2 sight) {
    return size.x <= sight.x + 0.5 && size.y <= sight.y + 0.5;
}

}  // namespace

scene::Camera FollowCamera::update(std::span<const Subject> party, Vec2 viewport, double window_height, double dt) {
    const double least = least_zoom(window_height);
    const double normal_zoom =
        stays_back ? least : std::max(std::min(viewport.x / least_sight_.x, viewport.y / least_sight_.y), least);
    most_spread_ = normal_zoom / least;
    spread_ = std::min(spread_, most_spread_);
    const Vec2 normal = viewport / normal_zoom;
    std::optional<Area> all;
    std::optional<Area> own;
    for (const Subject& subject : party) {
        const Area room = room_for(subject);
        all = room.joined(all.value_or(room));
        if (subject.own) own = room.joined(own.value_or(room));
    }
    if (all) {
        choose_step(all->within(bounds_).size(), normal, dt);
        aim_at(*all, own, normal * spread_at(step_));
    }

    const double spread = spread_at(step_);
    // After a leap of more than a screen, a pan would show nothing but a blur.
    const bool cuts =
        !has_begun_ || !fits({std::abs(aim_.x - middle_.x), std::abs(aim_.y - middle_.y)}, normal * spread);
    has_begun_ = has_begun_ || all;
    // Easing never quite arrives, so it aims a little past the zoom step. Art is only sharp once the zoom rests.
    const double past = eased(spread_, spread + std::copysign(0.03, spread - spread_), dt, 0.8);
    spread_ = cuts ? spread : std::clamp(past, std::min(spread_, spread), std::max(spread_, spread));
    middle_ = confined(cuts ? aim_ : eased(middle_, aim_, dt, 0.55), normal * spread_);

    // On whole pixels, so that things at rest do not jiggle against each other.
    const double zoom = normal_zoom / spread_;
    const Vec2 corner = middle_ * zoom - viewport / 2;
    return {(Vec2{std::round(corner.x), std::round(corner.y)} + viewport / 2) / zoom, zoom, 0, viewport};
}

double FollowCamera::spread_at(std::size_t step) const {
    return std::min(kSpreads.at(step), most_spread_);
}

/// A jump does not count as a change of height until it lands, or goes higher than a jump can.
Area FollowCamera::room_for(const Subject& subject) {
    double& footing = footings_.try_emplace(subject.id, subject.feet.y).first->second;
    footing = std::clamp(footing, subject.feet.y, subject.feet.y + (subject.airborne ? kJumpHeight : 0));
    return kRoom.moved({subject.feet.x, footing});
}

void FollowCamera::choose_step(Vec2 wanted, Vec2 normal, double dt) {
    // A room only a little larger than the screen is one puzzle, and best seen whole.
    const bool is_one_room = fits(bounds_.size(), normal * spread_at(1));
    const auto step_for = [&](double share) {
        std::size_t step = 0;
        for (; step + 1 < kSpreads.size(); ++step) {
            const Vec2 sight = normal * spread_at(step);
            const Vec2 needed{bounds_.size().x <= sight.x + 0.5 ? 0 : wanted.x,
                              bounds_.size().y <= sight.y + 0.5 ? 0 : wanted.y};
            if (is_one_room ? fits(bounds_.size(), sight) : fits(needed, sight * share)) break;
        }
        return step;
    };
    step_ = std::max(step_, step_for(1));
    const std::size_t snug = step_for(kSnugShare);
    spare_time_ = snug < step_ ? spare_time_ + dt : 0;
    if (spare_time_ > kSecondsToCloseIn) step_ = snug;
}

void FollowCamera::aim_at(const Area& party, const std::optional<Area>& own, Vec2 sight) {
    const Vec2 wanted = party.middle() - Vec2{0, kSkyShare * sight.y};
    aim_ = has_begun_ ? Area::around(wanted, kSlack * 2).nearest(aim_) : wanted;
    for (const Area& room : {party, own.value_or(party)}) {
        aim_ = Area{room.max - sight / 2, room.min + sight / 2}.nearest(aim_);
    }
    aim_ = confined(aim_, sight);
}

/// A level that is too narrow is centred, and one that is too low stands on the bottom of the window.
Vec2 FollowCamera::confined(Vec2 middle, Vec2 sight) const {
    const Area allowed{bounds_.min + sight / 2, bounds_.max - sight / 2};
    const Vec2 nearest = allowed.nearest(middle);
    return {nearest.x, std::min(nearest.y, allowed.max.y)};
}

}  // namespace piggyback::game
