#include <algorithm>

#include "bots/sight.hpp"
#include "raft/state.hpp"

namespace piggyback::content::modes::raft {
namespace {

using namespace bots;
using namespace sim::modes::raft;

/// It keeps to the middle of its raft, and leaves that only to shove someone who is further out.
Intent decide(Sight& sight) {
    const Place here = sight.here();
    std::optional<sim::Box> deck;
    sight.each_prop(sim::Kind::raft, [&](const sim::Prop& raft, const sim::PropState& state) {
        const sim::Box box = sim::box_of(raft, state);
        if (!deck || distance(here, place_of(box)) < distance(here, place_of(*deck))) deck = box;
    });
    if (!deck) return {};
    const Place middle{place_of(*deck).x, sim::to_pixels(deck->top)};
    const double half = sim::to_pixels(deck->right - deck->left) / 2;
    Intent intent{.goal = Place{sight.judge(middle.x), middle.y}, .tap = sight.shove()};
    const sim::Player* rival = sight.nearest(sight.rivals());
    if (rival == nullptr) return intent;
    const double out = sight.expect(*rival).x - middle.x;
    const double room = half - std::abs(here.x - middle.x);
    const bool is_inside = (out + middle.x - here.x) * out > 0;
    if (is_inside && room > 140 * sight.skill.cunning && sight.self.cooldown < 30) intent.goal->x = middle.x + out;
    if (!is_inside && std::abs(out + middle.x - here.x) < 130) intent.jumps = sight.dares();
    return intent;
}

}  // namespace

constinit const ModeContent kContent = game_content(decide);

}  // namespace piggyback::content::modes::raft
