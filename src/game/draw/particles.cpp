#include "draw/particles.hpp"

#include <numbers>
#include <random>

namespace piggyback::game {

void add_burst(GameObject& parent, Vec2 at, const Burst& burst) {
    for (int i = 0; i < burst.count; ++i) {
        GameObject& speck = parent.add_child("speck", at);
        std::mt19937_64 dice(speck.id());
        const auto roll = [&](double least, double most) { return std::uniform_real_distribution(least, most)(dice); };
        const bool is_thrown = burst.fall > 0;
        const double angle = is_thrown ? roll(-0.9, 0.9) : 2 * std::numbers::pi * i / burst.count;
        const Vec2 launch = Vec2{0, -burst.speed * (is_thrown ? roll(0.4, 1) : 1)}.rotated(angle);
        auto& view = speck.add<SpriteView>(burst.sprite);
        speck.add<Lifetime>(burst.seconds, burst.seconds * 0.2);
        speck.add<EachFrame>([&speck, &view, burst, is_thrown, velocity = launch, age = roll(0, 1)](double dt) mutable {
            age += dt;
            velocity = eased(velocity, {0, burst.fall}, dt, is_thrown ? 1.1 : burst.seconds);
            speck.transform.position = speck.transform.position + velocity * dt;
            if (!is_thrown) speck.transform.scale = eased(speck.transform.scale, {}, dt, 3 * burst.seconds);
            view.sprite.frame = static_cast<int>(age * 12) % burst.sprite.sheet.frames;
        });
    }
}

void throw_confetti(GameObject& parent, Vec2 at) {
    for (const Color color : {kGlow, kMint, kPink, kCoral, kPaper})
        add_burst(parent, at, {{.sheet = sheet::kConfetti, .tint = color, .size = 1.3}, 22, 1300, 2.6, 120});
}

}  // namespace piggyback::game
