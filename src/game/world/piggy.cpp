#include "world/piggy.hpp"

#include <numbers>

#include "draw/portrait.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

enum PiggyFrame : std::uint8_t { kIdle = 0, kFirstWalk = 1, kRise = 5, kFall = 6, kBlink = 7, kCarrying = 8 };
constexpr int kWalkFrames = 4;
constexpr double kWalkFps = 10;
constexpr Vec2 kSlippedHatPlace{-21, -42};
constexpr double kSlippedHatAngle = -1.05;
constexpr double kSlippedHatSize = 0.7;
/// A shorter time in the air is a bump, and no landing.
constexpr double kRealFall = 0.12;
constexpr double kLeavingTime = 0.6;

}  // namespace

void Piggy::awake() {
    skin_ = &object().add<SpriteView>(Sprite{sheet::kPiggy, kIdle, false, body_color(look)});
    marking_ = &object().add_child("marking", kMarkingPlace).add<SpriteView>(Sprite{sheet::kMarkings, look.colour});
    hat_ = &object().add_child("hat").add<SpriteView>(hat_sprite(1));
    hat_->set_enabled(false);
    bubble_ = &object().add_child("bubble", {0, -27});
    bubble_->add<SpriteView>(Sprite{sheet::kBubble});
    bubble_->set_active(false);
}

Piggy::Move Piggy::pose(const client::Character& character, bool carrying) {
    object().transform.position = feet_of(character);
    if (character.presence != sim::Presence::here && age_ == 0) away_time_ = kLeavingTime;
    if (character.presence == sim::Presence::here && character_.presence != character.presence &&
        !animation_.is_reduced())
        kick_up_dust();
    const bool took_off =
        character.airborne && character.rising && !character.climbing && !character_.airborne && age_ > 0;
    const bool landed = character.effects.stone == sim::Stone::none && !character.airborne && character_.airborne &&
                        air_time_ > kRealFall;
    if (age_ > 0 && !animation_.is_reduced() && character.presence == sim::Presence::here)
        swell_ *= character_.side() / character.side();
    character_ = character;
    carrying_ = carrying;
    if (!took_off && !landed) return Move::none;
    if (!animation_.is_reduced()) {
        squash_ = took_off ? -0.1 : 0.2;
        if (landed) kick_up_dust();
    }
    return took_off ? Move::jump : Move::landing;
}

void Piggy::update(double dt) {
    age_ += dt;
    air_time_ = character_.airborne ? air_time_ + dt : 0;
    // A carrier keeps its shape, or its rider would hang in the air.
    squash_ = std::abs(squash_) < 0.015 || carrying_ ? 0 : eased(squash_, 0.0, dt, 0.18);
    swell_ = std::abs(swell_ - 1) < 0.02 ? 1 : eased(swell_, 1.0, dt, 0.2);
    object().transform.scale = Vec2{1 + squash_ * 0.7, 1 - squash_} * swell_;
    skin_->sprite.sheet = character_.effects.stone == sim::Stone::none ? sheet::kPiggy : sheet::kStatue;
    skin_->sprite.frame = frame();
    skin_->sprite.tint = body_color(look);
    marking_->sprite.frame = look.colour;
    for (SpriteView* part : {skin_, marking_}) {
        part->sprite.mirrored = is_mirrored();
        part->sprite.size = size();
    }
    marking_->object().transform.position = kMarkingPlace * Vec2{is_mirrored() ? -1.0 : 1.0, 1} * size();
    walk_time_ = character_.walking || (character_.climbing && character_.rising) ? walk_time_ + dt : 0;
    away_time_ = character_.presence == sim::Presence::here ? 0 : away_time_ + dt;
    show_absence();
    show_effects(dt);
    show_hat(dt);
    bubble_->set_active(in_bubble);
    if (!in_bubble) return;
    skin_->sprite.frame = kBlink;
    object().transform.position =
        feet_of(character_) - Vec2{0, 16 + (animation_.is_reduced() ? 0 : 4 * std::sin(2 * age_))};
}

/// A character that is put out tumbles away, and one that goes in at the door shrinks and fades.
void Piggy::show_absence() {
    const bool is_out = character_.presence == sim::Presence::out;
    const double gone = std::min(1.0, away_time_ / kLeavingTime * (is_out ? 1 : 3));
    const double shimmer = animation_.is_reduced() ? 0.6 : 0.6 + 0.25 * std::sin(age_ * 14);
    skin_->alpha = marking_->alpha = opacity * (1 - gone * gone) * (character_.safe ? shimmer : 1);
    scene::Transform& transform = object().transform;
    transform.rotation = 0;
    if (gone == 0 || animation_.is_reduced()) return;
    transform.scale = Vec2{1, 1} * (1 - gone / 2);
    if (!is_out) return;
    transform.rotation = (character_.facing_left ? 3 : -3) * gone;
    transform.position = feet_of(character_) - Vec2{0, 260 * gone * (1.3 - gone)};
}

/// It turns about its middle: over when it is flipped, and head over heels when it is thrown. A statue that gives up
/// shakes.
void Piggy::show_effects(double dt) {
    if (character_.presence != sim::Presence::here) return;
    const sim::Effects& effects = character_.effects;
    const double wanted = effects.flipped ? std::numbers::pi : 0;
    const bool is_there = animation_.is_reduced() || age_ <= dt || std::abs(turn_ - wanted) < 0.05;
    turn_ = is_there ? wanted : eased(turn_, wanted, dt, 0.15);
    const bool tumbles = effects.thrown && !carrying_ && !animation_.is_reduced();
    scene::Transform& transform = object().transform;
    transform.rotation = turn_ + (tumbles ? (character_.facing_left ? -9 : 9) * air_time_ : 0);
    transform.position = area_of(character_).middle() + Vec2{0, character_.side() / 2}.rotated(transform.rotation);
    if (effects.stone != sim::Stone::none && effects.effort > 0) transform.position.x += 3 * std::sin(50 * age_);
}

void Piggy::show_hat(double dt) {
    hat_->set_enabled(look.hat != 0);
    if (look.hat == 0) return;
    const double wanted = carrying_ || is_covered || in_bubble ? 1 : 0;
    const bool is_there = animation_.is_reduced() || std::abs(hat_slip_ - wanted) < 0.02;
    hat_slip_ = is_there ? wanted : eased(hat_slip_, wanted, dt, 0.12);
    const double facing = is_mirrored() ? -1 : 1;
    // Scaling is blurred, so at either end the hat is rasterised in the size that it has.
    const double hat_size = hat_slip_ == 1 ? kSlippedHatSize : 1;
    hat_->sprite = hat_sprite(look.hat, hat_size * size());
    hat_->sprite.mirrored = is_mirrored();
    hat_->alpha = skin_->alpha;
    scene::Transform& transform = hat_->object().transform;
    transform.position = (kHatPlace + (kSlippedHatPlace - kHatPlace) * hat_slip_) * Vec2{facing, 1} * size();
    transform.rotation = facing * kSlippedHatAngle * hat_slip_;
    transform.scale = Vec2{1, 1} * (std::lerp(1, kSlippedHatSize, hat_slip_) / hat_size);
}

int Piggy::frame() const {
    if (character_.effects.stone != sim::Stone::none) return character_.effects.stone == sim::Stone::woken ? 1 : 0;
    if (character_.effects.glide != 0 && !character_.airborne) return kFall;
    if (character_.climbing) return kFirstWalk + static_cast<int>(walk_time_ * kWalkFps) % kWalkFrames;
    if (character_.airborne) return character_.rising ? kRise : kFall;
    if (character_.walking) return kFirstWalk + static_cast<int>(walk_time_ * kWalkFps) % kWalkFrames;
    if (carrying_) return kCarrying;
    const double period = 3.1 + 0.37 * look.colour;
    return !animation_.is_paused() && std::fmod(age_, period) > period - 0.12 ? kBlink : kIdle;
}

void Piggy::kick_up_dust() const {
    for (const Vec2 velocity : {Vec2{-70, -14}, Vec2{-40, -34}, Vec2{40, -34}, Vec2{70, -14}}) {
        const Vec2 start = object().transform.position + Vec2{velocity.x * 0.36, -5};
        GameObject& puff = object().parent()->add_child("dust", start);
        puff.transform.scale = {0.7, 0.7};
        puff.add<SpriteView>(Sprite{sheet::kPuff});
        puff.add<Lifetime>(0.25, 0.15);
        puff.add<EachFrame>([&puff, velocity](double dt) {
            puff.transform.position = puff.transform.position + velocity * dt;
            puff.transform.scale = eased(puff.transform.scale, {0.3, 0.3}, dt, 0.6);
        });
    }
}

}  // namespace piggyback::game
