#include "piggyback/sim/detail/legs.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>

#include "rules.hpp"

namespace piggyback::sim {
namespace {

constexpr Length kRowSpacing = kBodySize + 3 * kPixel;
constexpr Length kHighestStep = kBodySize;

int leg_at(const std::vector<Prop>& props, BodyId checkpoint) {
    return checkpoint < kFirstProp ? 0 : props[checkpoint - kFirstProp].leg;
}

/// How many of a party of that size a leg starts at its own checkpoint.
std::ptrdiff_t takers_of(const World& world, const Level& level, int leg, std::ptrdiff_t party) {
    const int takes = leg == 0 ? 0 : layout_of(world, level)[level.leg_starts[leg] - kFirstProp].takes;
    return takes == 0 ? party : std::min<std::ptrdiff_t>(takes, party);
}

/// Where the leg begins; and past the last, the door.
Box start_box(const World& world, const Level& level, int leg) {
    const std::vector<Prop>& props = layout_of(world, level);
    if (leg < leg_count(level)) return leg == 0 ? level.spawn : props[level.leg_starts[leg] - kFirstProp].box;
    const auto door =
        std::ranges::find_if(props, [](const Prop& prop) { return prop.kind == Kind::door && prop.present; });
    return door != props.end() ? door->box : start_box(world, level, leg - 1);
}

/// 1 if the leg leads to the right, and -1 if to the left.
int way_of(const World& world, const Level& level, int leg) {
    leg = std::min(leg, leg_count(level) - 1);
    return start_box(world, level, leg + 1).middle_x() >= start_box(world, level, leg).middle_x() ? 1 : -1;
}

/// Whether a player could be left standing there, if no other were in the way.
bool is_safe_footing(const World& world, const Level& level, const Box& box) {
    if (level.ground.overlaps(box)) return false;
    // Something under its feet, and no pit under its middle.
    const Box sole{box.left, box.bottom - 1, box.right, box.bottom};
    const Box below{box.middle_x(), box.bottom - kHighestStep - 1, box.middle_x() + 1, box.bottom};
    bool has_floor = level.ground.overlaps(sole) && level.ground.overlaps(below);
    const std::vector<Prop>& props = layout_of(world, level);
    for (int index = 0; index < std::ssize(props); ++index) {
        const Prop& prop = props[index];
        const PropState& state = world.props[index];
        if (!prop.present) continue;
        const PropTraits& traits = traits_of(prop);
        const Box other = box_of(prop, state);
        const bool stays = path_length(prop) == 0 || (traits.resizes && !works_in_turns(prop));
        has_floor =
            has_floor || (traits.solid && stays && !other.is_empty() && other.overlaps(sole) && other.overlaps(below));
        const bool is_harmless = (traits.harmless && prop.latch == Latch::hold) || state.on || !is_powered(prop, world);
        if (!other.is_empty() && other.overlaps(box) && (is_wall(prop) || !is_harmless)) return false;
        if (traits.shines && !is_harmless && cast_ray(world, level, index).box.overlaps(box)) return false;
    }
    return has_floor;
}

/// Up to `count` places on one stretch of floor, over steps too: `first`, those behind it, and then those ahead.
std::vector<Box> row_around(const World& world, const Level& level, const Box& first, int way, std::size_t count) {
    const auto footing_near = [&](const Box& box) -> std::optional<Box> {
        for (const Length dy : {0, -kHighestStep, kHighestStep}) {
            if (is_safe_footing(world, level, box.moved(0, dy))) return box.moved(0, dy);
        }
        return std::nullopt;
    };
    std::vector<Box> row;
    for (const int side : {-way, way}) {
        std::optional<Box> box = footing_near(side == way ? first.moved(way * kRowSpacing, 0) : first);
        for (; box && row.size() < count; box = footing_near(box->moved(side * kRowSpacing, 0))) row.push_back(*box);
    }
    return row;
}

Box spot_at(const Box& box) {
    return {box.left, box.bottom, box.left, box.bottom};
}

/// The first leads. Those for whom the floor is too short stand in a tower at the front.
void line_up(World& world, const Level& level, int leg, std::span<Player> party) {
    const Box start = start_box(world, level, leg);
    const int way = way_of(world, level, leg);
    const Box first = Player{.x = start.middle_x() - kBodySize / 2, .y = start.bottom}.box();
    std::vector<Box> row = row_around(world, level, first, way, party.size());
    if (row.empty()) row = {first};
    std::ranges::sort(row, {}, [way](const Box& box) { return -way * box.left; });
    // From the back, so that of two in one place the earlier is on top.
    const std::size_t spare = party.size() - row.size();
    for (std::size_t left = party.size(); left > 0; --left) {
        Player& player = party[left - 1];
        player.checkpoint = level.leg_starts[std::min(leg, leg_count(level) - 1)];
        player.facing_left = way < 0;
        put_at(world, level, player, spot_at(row[left - 1 > spare ? left - 1 - spare : 0]));
    }
}

void solve_legs_before(World& world, const Level& level, int leg) {
    const std::vector<Prop>& props = layout_of(world, level);
    for (int index = 0; index < std::ssize(props); ++index) {
        const Prop& prop = props[index];
        if (traits_of(prop).outlasts_retry) continue;
        const auto at_leg_start = type_of(prop.kind).at_leg_start;
        world.props[index] = at_leg_start != nullptr && leg > 0 ? at_leg_start(prop, prop.leg < leg) : PropState{};
    }
    for (int index = 0; leg > 0 && index < std::ssize(props); ++index) {
        if (traits_of(props[index]).resizes && is_active(world, level, index))
            world.props[index].progress = path_length(props[index]);
    }
}

void equip(World& world, const Level& level, int leg, const Player& leader) {
    const std::vector<Prop>& props = layout_of(world, level);
    for (int index = 0; index < std::ssize(props); ++index) {
        const Prop& prop = props[index];
        if (!prop.present || prop.leg >= leg) continue;
        if (traits_of(prop).carried) world.props[index].carrier = leader.id;
        const Length dx = leader.box().middle_x() - prop.box.middle_x();
        const Length dy = leader.box().top - prop.box.bottom;
        if (leg < prop.carried_until && is_vacant(world, level, prop.box.moved(dx, dy), kFirstProp + index))
            world.props[index] = {.x = dx, .y = dy, .carrier = leader.id};
    }
}

}  // namespace

int leg_of(const World& world, const Level& level) {
    const std::vector<Prop>& props = layout_of(world, level);
    const std::vector<Player>& party = world.players.empty() ? world.bubbles : world.players;
    if (party.empty() || level.leg_starts.empty()) return 0;
    int leg = leg_count(level) - 1;
    for (int index = 0; index < std::ssize(props); ++index) {
        const bool lies_there = props[index].present && world.props[index] == PropState{};
        if (props[index].kind == Kind::key && lies_there) leg = std::min(leg, props[index].leg);
    }
    const auto has_come = [&](const Player& player) { return leg_at(props, player.checkpoint) >= leg; };
    while (std::ranges::count_if(party, has_come) < takers_of(world, level, leg, std::ssize(party))) --leg;
    return leg;
}

void start_leg(World& world, const Level& level, int leg) {
    for (Player& player : world.players)
        player = {.id = player.id, .held = player.keys_down(), .presence = Presence::out};
    solve_legs_before(world, level, leg);
    std::span<Player> rest = world.players;
    for (int at = leg; at > 0 && !rest.empty(); --at) {
        const std::ptrdiff_t takers =
            at < leg_count(level) ? takers_of(world, level, at, std::ssize(rest)) : std::ssize(rest);
        line_up(world, level, at, rest.first(takers));
        rest = rest.subspan(takers);
    }
    for (Player& player : rest) add_at_checkpoint(world, level, player);
    equip(world, level, leg, world.players.front());
    const Player& last = world.players.back();
    for (Player& waiting : world.bubbles)
        waiting = {.id = waiting.id, .x = last.x, .y = last.y, .checkpoint = last.checkpoint};
}

World begin_at_leg(const Level& level, std::span<const PlayerId> players, int leg) {
    World world = begin(level, players);
    if (leg > 0 && !players.empty()) start_leg(world, level, leg);
    return world;
}

bool is_left_behind(const World& world, const Level& level, const Player& player) {
    const std::vector<Prop>& props = layout_of(world, level);
    const auto is_gone = [&](const Player& other) {
        const Box between{std::min(player.x, other.x), std::min(player.y, other.y),
                          std::max(player.x, other.x) + kBodySize, std::max(player.y, other.y) + kBodySize};
        for (std::size_t index = 0; index < props.size(); ++index) {
            const Box box = box_of(props[index], world.props[index]);
            if (is_wall(props[index]) && traits_of(props[index]).resizes && !box.is_empty() && box.overlaps(between))
                return true;
        }
        return other.id == player.id || other.checkpoint > player.checkpoint;
    };
    return !level.leg_starts.empty() && std::ranges::all_of(world.players, is_gone);
}

bool put_with_party(World& world, const Level& level, Player& newcomer) {
    const auto lead = [&](const Player& player) {
        const Box area = return_area(world, level, player);
        const bool is_there = player.id != newcomer.id && player.presence != Presence::out;
        return std::tuple(!is_there, player.checkpoint,
                          std::abs(player.x - area.left) + std::abs(player.y - area.bottom));
    };
    const Player last = std::ranges::min(world.players, {}, lead);
    if (last.id == newcomer.id || last.presence == Presence::out) return false;
    newcomer.checkpoint = last.checkpoint;
    if (last.presence == Presence::aboard) {
        newcomer.x = last.x;
        newcomer.y = last.y;
        put_aboard(world, newcomer, last.carrier);
        return true;
    }
    const int way = way_of(world, level, leg_at(layout_of(world, level), last.checkpoint));
    // Only right beside that friend, as a gate may be about to close further along.
    for (const Box& box : row_around(world, level, Player{.x = last.x, .y = last.y}.box(), way, 2)) {
        if (is_vacant(world, level, box, newcomer.id)) return put_at(world, level, newcomer, spot_at(box));
    }
    return put_at(world, level, newcomer, spot_at(last.box()));
}

}  // namespace piggyback::sim
