// Each copy is taken out, played by the level's own rules, and put back. So the race has no rules of its own to differ.
#include "piggyback/sim/detail/race.hpp"

#include <algorithm>
#include <tuple>

#include "mode_table.hpp"
#include "piggyback/sim/detail/dice.hpp"
#include "rules.hpp"

namespace piggyback::sim {
namespace modes::race {
namespace {

using sim::race::copy_of;
using sim::race::kTeams;

constexpr int kSizes = kLargestParty - kSmallestParty + 1;
/// More than anything can see or reach.
constexpr Length kBetweenCopies = 80 * kBodySize;

int props_in_copy(const Level& level) {
    return static_cast<int>(level.original->props(0).size());
}

int count_of(const std::vector<Player>& players, int team) {
    return static_cast<int>(std::ranges::count(players, team, &Player::team));
}

int members_of(const World& world, int team) {
    return count_of(world.players, team) + count_of(world.bubbles, team);
}

/// From a copy to the whole, or with `way` -1 back again.
void move_player(Player& player, const Level& level, int team, int way) {
    player.x += way * (team - 1) * level.copy_spacing;
    for (BodyId* id : {&player.carrier, &player.checkpoint})
        *id = sim::race::id_in_copy(*id, team, -way * props_in_copy(level));
    player.team = static_cast<std::uint8_t>(way > 0 ? team : 0);
}

void put_back(World& world, const Level& level, int team, World copy) {
    for (const auto list : {&World::players, &World::bubbles}) {
        std::erase_if(world.*list, [team](const Player& player) { return player.team == team; });
        for (Player& player : copy.*list) {
            move_player(player, level, team, 1);
            (world.*list).push_back(player);
        }
        std::ranges::sort(world.*list, {}, &Player::id);
    }
    for (PropState& state : copy.props)
        state.carrier = sim::race::id_in_copy(state.carrier, team, -props_in_copy(level));
    std::ranges::copy(copy.props, world.props.begin() + std::ssize(copy.props) * (team - 1));
}

void change_copy(World& world, const Level& level, int team, auto change) {
    World copy = copy_of(world, level, team);
    change(copy);
    put_back(world, level, team, std::move(copy));
}

/// Those at one screen stay together as far as the numbers allow, so that it need not be split.
void draw_teams(World& world, const Level& level, std::uint64_t seed) {
    std::vector<Player> cast = std::exchange(world.players, {});
    const std::uint32_t dice = scramble(seed + 1);
    shuffle(std::span(cast), dice);
    std::ranges::stable_sort(cast, {}, [dice](const Player& player) { return scramble(dice, player.x); });
    const auto half = (std::ssize(cast) + dice % 2) / 2;
    for (int team = 1; team <= kTeams; ++team) {
        std::vector<PlayerId> ids;
        for (const Player& player : team == 1 ? std::span(cast).first(half) : std::span(cast).subspan(half))
            ids.push_back(player.id);
        std::ranges::sort(ids);
        put_back(world, level, team, begin(*level.original, ids));
    }
}

void step_copies(World& world, const Level& level, const Inputs& inputs) {
    for (int team = 1; team <= kTeams; ++team)
        change_copy(world, level, team, [&](World& copy) { step(copy, *level.original, inputs); });
    ++world.clock;
    world.cleared = sim::race::has_finished(world, 1) || sim::race::has_finished(world, 2);
}

/// A newcomer goes to the smaller team.
void in_copy(World& world, const Level& level, PlayerId id, void (*change)(World&, const Level&, PlayerId)) {
    const Player* player = world.find(id) != nullptr ? world.find(id) : world.find_bubble(id);
    const int team = player != nullptr ? player->team : members_of(world, 2) < members_of(world, 1) ? 2 : 1;
    change_copy(world, level, team, [&](World& copy) { change(copy, *level.original, id); });
}

/// No level can be cleared alone, so a team that is left too small gets someone from the other.
void even_out(World& world, const Level& level) {
    for (int team = 1; team <= kTeams; ++team) {
        const int other = 3 - team;
        const auto spare = std::ranges::find(world.players, other, &Player::team);
        if (members_of(world, team) >= kSmallestParty || count_of(world.players, other) <= kSmallestParty) continue;
        const PlayerId id = spare->id;
        change_copy(world, level, other, [&](World& copy) { leave(copy, *level.original, id); });
        change_copy(world, level, team, [&](World& copy) { join(copy, *level.original, id, 0); });
    }
}

std::size_t layout(const World& world) {
    const auto size_of = [&](int team) {
        return std::clamp(count_of(world.players, team), kSmallestParty, kLargestParty) - kSmallestParty;
    };
    return size_of(1) * kSizes + size_of(2);
}

void rank(const World& world, Outcome& outcome) {
    for (Placing& placing : outcome.placings) {
        const Player* player = world.find(placing.player);
        placing.team = (player != nullptr ? player : world.find_bubble(placing.player))->team;
        placing.place = sim::race::has_finished(world, placing.team) ? 1 : 2;
    }
}

/// Nobody may be without a team, or refer to the other team's props.
bool is_corrupt(const World& world, const Level& level) {
    const int count = props_in_copy(level);
    const auto is_in_copy = [count](BodyId id, int team) {
        return id < kFirstProp || (id - kFirstProp) / std::max(count, 1) == team - 1;
    };
    const auto is_sound = [&](const Player& player) {
        return player.team >= 1 && player.team <= kTeams && is_in_copy(player.carrier, player.team) &&
               is_in_copy(player.checkpoint, player.team);
    };
    for (int index = 0; index < std::ssize(world.props); ++index) {
        if (!is_in_copy(world.props[index].carrier, 1 + index / count)) return true;
    }
    return !std::ranges::all_of(world.players, is_sound) || !std::ranges::all_of(world.bubbles, is_sound);
}

std::vector<Prop> side_by_side(const Level& original, Length spacing, int first_size, int second_size) {
    std::vector<Prop> props = original.props(first_size);
    const int count = static_cast<int>(props.size());
    for (Prop& prop : props) prop.team = 1;
    for (Prop prop : original.props(second_size)) {
        prop.box = prop.box.moved(spacing, 0);
        prop.team = 2;
        for (int& source : prop.sources) source += count;
        props.push_back(std::move(prop));
    }
    return props;
}

Ground ground_twice(const Level& original, Length spacing) {
    std::vector<Box> solids;
    original.ground.each_near(original.view.grown(kBetweenCopies, kBetweenCopies),
                              [&](const Box& solid) { solids.push_back(solid); });
    std::ranges::sort(solids, {}, [](const Box& box) { return std::tuple(box.left, box.bottom, box.right, box.top); });
    solids.erase(std::unique(solids.begin(), solids.end()), solids.end());
    for (std::size_t at = 0, count = solids.size(); at < count; ++at) solids.push_back(solids[at].moved(spacing, 0));
    return Ground(solids);
}

}  // namespace

constinit const Mode kMode{
    .name = "race",
    .since = 2,
    .most_players = kTeams * kLargestParty,
    .least_players = kTeams * kSmallestParty,
    .counts_down = true,
    // It keeps no number, but without one its players would have no teams.
    .state_size = 1,
    .results_steps = 7 * kStepsInSecond,
    .snapshot_rate = 7000,
    .place = draw_teams,
    .layout = layout,
    .rank = rank,
    .after_leave = even_out,
    .step_copies = step_copies,
    .in_copy = in_copy,
    .is_corrupt = is_corrupt,
};

}  // namespace modes::race

Level race::level_of(std::shared_ptr<const Level> original) {
    using namespace modes::race;
    const Length spacing = original->view.right - original->view.left + kBetweenCopies;
    Level level{.view = original->view,
                .ground = ground_twice(*original, spacing),
                .spawn = original->spawn,
                .mode = &kMode,
                .rules_version = std::max(original->rules_version, kMode.since),
                .copy_spacing = spacing};
    level.view.right += spacing;
    for (int first = kSmallestParty; first <= kLargestParty; ++first) {
        for (int second = kSmallestParty; second <= kLargestParty; ++second)
            level.mode_layouts.push_back(side_by_side(*original, spacing, first, second));
    }
    level.layouts.fill(level.mode_layouts.front());
    level.original = std::move(original);
    return level;
}

World race::copy_of(const World& world, const Level& level, int team) {
    using namespace modes::race;
    const int count = props_in_copy(level);
    World copy{.step = world.step, .clock = world.clock};
    for (const auto list : {&World::players, &World::bubbles}) {
        for (const Player& player : world.*list) {
            if (player.team == team) move_player((copy.*list).emplace_back(player), level, team, -1);
        }
    }
    const auto first = world.props.begin() + std::ptrdiff_t{count} * (team - 1);
    copy.props.assign(first, first + count);
    for (PropState& state : copy.props) state.carrier = id_in_copy(state.carrier, team, count);
    return copy;
}

bool race::has_finished(const World& world, int team) {
    const auto is_indoors = [team](const Player& player) {
        return player.team == team && player.presence == Presence::indoors;
    };
    const auto indoors = std::ranges::count_if(world.players, is_indoors);
    return indoors > 0 && indoors == std::ranges::count(world.players, team, &Player::team);
}

}  // namespace piggyback::sim
