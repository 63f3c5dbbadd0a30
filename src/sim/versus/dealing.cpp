// Drawing the teams and placing the players, by the seed and never by id.
#include <algorithm>

#include "piggyback/sim/detail/dice.hpp"
#include "versus/round.hpp"

namespace piggyback::sim::versus {
namespace {

constexpr int kMostForThreeHearts = 3;

Box start_area_of(const World& world, const Level& level, const Player& player) {
    if (const auto own = rules_of(level).start_area) return own(world, level, player);
    const Box stage = stage_of(world, level);
    Box area = level.spawn;
    area.left = std::max(area.left, stage.left + kBodySize);
    area.right = std::max(area.left, std::min(area.right, stage.right - 2 * kBodySize));
    const Length middle = area.middle_x();
    if (player.team == 1) area.right = std::max(area.left, middle - kBodySize);
    if (player.team == 2) area.left = std::min(area.right, middle + kBodySize);
    return area;
}

/// The place nearest to `x`, in the area, from which a piglet would not fall into a pit; on the floor that is there.
Box onto_footing(const std::vector<Footing>& highest_first, const Box& area, Length x) {
    std::optional<Box> best;
    for (const Footing& footing : highest_first) {
        const Length left = std::max(footing.left, area.left);
        const Length right = std::min(footing.right - kBodySize, area.right);
        if (footing.top > area.bottom || left > right) continue;
        const Length nearest = std::clamp(x, left, right);
        if (!best || std::abs(nearest - x) < std::abs(best->left - x))
            best = {nearest, footing.top, nearest, footing.top};
    }
    return best.value_or(Box{x, area.bottom, x, area.bottom});
}

bool put_near(World& world, const Level& level, Player& player, const Box& area, Length x) {
    const Box place = onto_footing(footings_of(world, level), area, x / kPixel * kPixel);
    player.facing_left = place.left + kBodySize / 2 > stage_of(world, level).middle_x();
    return put_at(world, level, player, place) || put_at(world, level, player, area);
}

}  // namespace

std::vector<Player*> drawn_order(World& world) {
    std::vector<Player*> order;
    for (Player& player : world.players) {
        if (player.team != 0) order.push_back(&player);
    }
    shuffle(std::span(order), roll(world, kOrderRoll));
    return order;
}

void line_up(World& world, const Level& level) {
    std::vector<Player*> order = drawn_order(world);
    std::erase_if(order, [](const Player* player) { return is_on_cloud(*player); });
    std::vector<Box> areas;
    for (Player* player : order) {
        withdraw(world, *player, Presence::out);
        areas.push_back(start_area_of(world, level, *player));
    }
    for (std::size_t at = 0; at < order.size(); ++at) {
        const Box& area = areas[at];
        const std::int64_t sharing = std::ranges::count(areas, area);
        const std::int64_t before = std::ranges::count(std::span(areas).first(at), area);
        const std::int64_t width = area.right - area.left;
        // Those who do not fit side by side stand in towers.
        const std::int64_t columns = std::min(sharing, 1 + width / kBodySize);
        const std::int64_t pitch = std::max<std::int64_t>(width / columns, kBodySize);
        const auto x = static_cast<Length>(area.middle_x() + pitch * (2 * (before % columns) + 1 - columns) / 2);
        order[at]->return_in = put_near(world, level, *order[at], area, x) ? 0 : 1;
    }
}

bool bring_back(World& world, const Level& level, Player& player) {
    const Box area = start_area_of(world, level, player);
    const std::uint32_t dice = scramble(roll(world, kReturnRoll, time_of(world)), player.id);
    return put_near(world, level, player, area, area.left + static_cast<Length>(dice % (area.right - area.left + 1)));
}

void deal(World& world, const Level& level) {
    const Rules& rules = rules_of(level);
    const int count = static_cast<int>(world.players.size());
    std::fill(world.mode_state.begin() + kFirstTeamSlot, world.mode_state.end(), 0);
    std::ranges::fill(world.props, PropState{});
    world.mode_state[kTimeSlot] = 0;
    world.mode_state[kSizeSlot] = std::clamp(count, 2, kMostPlayers);
    const std::uint8_t hearts = !rules.has_hearts ? 0 : count <= kMostForThreeHearts ? 3 : 2;
    for (Player& player : world.players) {
        player = {.id = player.id,
                  .held = player.held,
                  .presence = Presence::out,
                  .return_in = 1,
                  .team = kAlone,
                  .hearts = hearts,
                  .ready = player.ready};
    }
    // The seed also says which team gets the odd one.
    std::uint32_t turn = roll(world, kOrderRoll, 1);
    for (Player* player : drawn_order(world)) player->team = rules.has_teams ? 1 + turn++ % 2 : kAlone;
    if (rules.set_up != nullptr) rules.set_up(world, level);
    line_up(world, level);
}

}  // namespace piggyback::sim::versus
