#include "bots/sight.hpp"

#include <algorithm>

#include "piggyback/sim/detail/dice.hpp"

namespace piggyback::content::bots {

Place Sight::expect(const sim::Player& other) const {
    const Place then = place_of(other.box());
    const double pace = other.stunned > 0 ? 0 : sim::direction(other.held) * kWalk;
    const double x = then.x + pace * skill.reaction * skill.cunning;
    return {std::max(sim::to_pixels(stage.left), std::min(x, sim::to_pixels(stage.right))), then.y};
}

std::vector<const sim::Player*> Sight::rivals() const {
    std::vector<const sim::Player*> found;
    for (const sim::Player& other : seen.players) {
        const bool is_mate = other.id == self.id || (other.team == self.team && self.team != sim::versus::kAlone);
        if (!is_mate && other.presence == sim::Presence::here) found.push_back(&other);
    }
    return found;
}

const sim::Player* Sight::nearest(const std::vector<const sim::Player*>& players) const {
    if (players.empty()) return nullptr;
    // Of two who are equally near, the one ahead is taken, so that ids do not decide.
    return std::ranges::min(players, {}, [this](const sim::Player* other) {
        return std::pair(distance(here(), expect(*other)), self.facing_left ? other->x : -other->x);
    });
}

void Sight::each_prop(sim::Kind kind, const std::function<void(const sim::Prop&, const sim::PropState&)>& visit) const {
    const std::vector<sim::Prop>& props = sim::layout_of(seen, level);
    for (std::size_t index = 0; index < props.size(); ++index) {
        const sim::Prop& prop = props[index];
        if (prop.kind == kind && prop.present && prop.box.overlaps(stage)) visit(prop, seen.props[index]);
    }
}

double Sight::chance() {
    dice = sim::scramble(dice, 0);
    return dice / 4294967296.0;
}

sim::Keys Sight::shove() {
    const auto is_in_reach = [this](const sim::Player* other) {
        const Place there = expect(*other);
        const double ahead = self.facing_left ? here().x - there.x : there.x - here().x;
        return other->carrier == self.id || (ahead > 0 && ahead < 95 && std::abs(there.y - here().y) < 40);
    };
    return self.cooldown == 0 && std::ranges::any_of(rivals(), is_in_reach) && dares() ? sim::kDown : 0;
}

Intent Sight::pounce(const sim::Player& other) {
    const Place there = expect(other);
    const double below = there.y - here().y;
    const double off = std::abs(there.x - here().x);
    Intent intent{Place{judge(there.x), there.y}, off < 130 && below > -40 && below < 40};
    if (other.supported && dares()) intent.hop_to = there.y + sim::kBodyPixels;
    return intent;
}

Intent Sight::flee(const std::vector<const sim::Player*>& threats) {
    constexpr int kPlacesTried = 6;
    const auto safety = [&](Place place) {
        double least = 1000;
        for (const sim::Player* threat : threats) {
            const Place there = expect(*threat);
            const bool is_on_way = (there.x - here().x) * (place.x - there.x) > 0 && std::abs(there.y - here().y) < 60;
            least = std::min(least, distance(place, there) / (is_on_way ? 3 : 1));
        }
        return least - distance(place, here()) / 5;
    };
    Place best = last.goal.value_or(here());
    for (int tried = 0; tried < kPlacesTried && !footings.empty(); ++tried) {
        const auto& footing = footings[static_cast<std::size_t>(chance() * static_cast<double>(footings.size()))];
        const Place place{std::lerp(sim::to_pixels(footing.left), sim::to_pixels(footing.right), chance()),
                          sim::to_pixels(footing.top)};
        if (safety(place) > safety(best) + 30) best = place;
    }
    const sim::Player* threat = nearest(threats);
    return {best, threat != nullptr && distance(here(), expect(*threat)) < 170 && dares()};
}

}  // namespace piggyback::content::bots
