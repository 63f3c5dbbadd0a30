#include <map>
#include <utility>

#include "mode_content.hpp"
#include "piggyback/content/detail/wanderer.hpp"

namespace piggyback::content {

sim::Keys Wanderer::keys(std::chrono::microseconds now) {
    using std::chrono::milliseconds;
    if (now >= next_turn_) {
        heading_ ^= sim::kLeft | sim::kRight;
        next_turn_ = now + milliseconds(300 + dice_() % 401);
        if (dice_() % 2 == 0) jump_until_ = now + milliseconds(200);
    }
    return now < jump_until_ ? heading_ | sim::kJump : heading_;
}

Level playground_level(sim::Level rules) {
    rules.mode = sim::find_mode(kPlaygroundId);
    return {.rules = std::move(rules)};
}

namespace modes::playground {
namespace {

Bots wanderers(const Level& /*level*/, const sim::World& /*start*/) {
    return [bots = std::map<sim::PlayerId, Wanderer>()](const sim::World& world) mutable {
        sim::Inputs inputs{};
        for (const sim::Player& player : world.players) {
            inputs[player.id] = bots.try_emplace(player.id, player.id).first->second.keys(world.step * sim::kStepTime);
        }
        return inputs;
    };
}

}  // namespace

constinit const ModeContent kContent{
    .make_bots = wanderers,
    .open = [](const std::string& /*assets*/,
               const std::string& /*name*/) { return playground_level(sim::playground()); },
};

}  // namespace modes::playground
}  // namespace piggyback::content
