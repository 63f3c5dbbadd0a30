// What can be worked out about a round from its world.
#include <algorithm>
#include <tuple>

#include "piggyback/sim/detail/dice.hpp"
#include "versus/round.hpp"

namespace piggyback::sim::versus {
namespace {

std::vector<Solid> solids_on(const Box& stage, const World& world, const Level& level) {
    std::vector<Solid> solids;
    level.ground.each_near(stage, [&](const Box& box) {
        if (box.overlaps(stage) && std::ranges::count(solids, box, &Solid::box) == 0) solids.push_back({box});
    });
    const std::vector<Prop>& props = layout_of(world, level);
    for (std::size_t index = 0; index < props.size(); ++index) {
        const Prop& prop = props[index];
        if (!prop.present || (!traits_of(prop).solid && !prop.one_way)) continue;
        const Box box = box_of(prop, world.props[index]);
        if (!box.is_empty() && box.overlaps(stage)) solids.push_back({box, 0, prop.one_way});
    }
    return solids;
}

/// Adds the parts of a top that have room for a piglet.
void add_open_parts(std::vector<Footing>& footings, Footing top, std::span<const Solid> left_to_right) {
    for (const Solid& other : left_to_right) {
        if (top.left >= top.right) return;
        if (other.one_way || !other.box.overlaps({top.left, top.top, top.right, top.top + kBodySize})) continue;
        if (other.box.left > top.left) footings.push_back({top.left, other.box.left, top.top, top.one_way});
        top.left = other.box.right;
    }
    if (top.left < top.right) footings.push_back(top);
}

}  // namespace

int team_score(const World& world, int team) {
    return world.mode_state[team == 1 ? kFirstTeamSlot : kSecondTeamSlot];
}

int score_of(const World& world, const Player& player) {
    return player.team == 1 || player.team == 2 ? team_score(world, player.team) : player.score;
}

int team_size(const World& world, int team) {
    return static_cast<int>(std::ranges::count(world.players, team, &Player::team));
}

std::uint32_t roll(const World& world, int purpose, int index) {
    // The order must hold, or the teams would change as play begins.
    const bool is_practice = phase_of(world) == Phase::warm_up && purpose != kOrderRoll;
    return scramble(scramble(world.mode_state[kSeedSlot], 2 * purpose + (is_practice ? 1 : 0)), index);
}

Box stage_of(const World& world, const Level& level) {
    const Box& map = level.view;
    for (const Prop& prop : layout_of(world, level)) {
        if (prop.kind != Kind::arena || !prop.present || !prop.box.overlaps(map)) continue;
        return {std::max(prop.box.left, map.left), std::max(prop.box.bottom, map.bottom),
                std::min(prop.box.right, map.right), std::min(prop.box.top, map.top)};
    }
    return map;
}

std::vector<Footing> footings_of(const World& world, const Level& level) {
    const Box stage = stage_of(world, level);
    std::vector<Solid> solids = solids_on(stage, world, level);
    std::ranges::stable_sort(solids, {}, [](const Solid& solid) { return solid.box.left; });
    std::vector<Footing> parts;
    for (const auto& [box, id, one_way] : solids) {
        if (box.top >= stage.top) continue;
        add_open_parts(parts, {std::max(box.left, stage.left), std::min(box.right, stage.right), box.top, one_way},
                       solids);
    }
    std::ranges::sort(parts, {},
                      [](const Footing& part) { return std::tuple(-part.top, part.left, part.right, part.one_way); });
    std::vector<Footing> footings;
    for (const Footing& part : parts) {
        if (footings.empty() || footings.back().top != part.top || footings.back().right < part.left) {
            footings.push_back(part);
        } else {
            footings.back().right = std::max(footings.back().right, part.right);
            footings.back().one_way = footings.back().one_way && part.one_way;
        }
    }
    return footings;
}

std::vector<const Player*> stack_under(const World& world, const Player& top) {
    std::vector<const Player*> stack;
    for (const Player* under = world.find(top.carrier); under != nullptr && stack.size() < world.players.size();
         under = world.find(under->carrier)) {
        stack.push_back(under);
    }
    return stack;
}

}  // namespace piggyback::sim::versus
