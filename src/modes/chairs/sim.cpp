// When the music stops, too few stools pop up. A stool is worth two points, and a head on one is worth one.
#include <algorithm>

#include "chairs/state.hpp"
#include "mode_table.hpp"
#include "piggyback/sim/detail/dice.hpp"
#include "versus/round.hpp"

namespace piggyback::sim::modes::chairs {
namespace {

using namespace versus;

constexpr int kShortestMusic = 200;
constexpr int kLongestMusic = 340;

void put_stools_out(Arena& arena) {
    const World& world = arena.world;
    const Box stage = stage_of(world, arena.level);
    std::vector<PropState*> stools;
    arena.each_prop(Kind::stool, [&](const Prop& stool, PropState& state, int /*index*/) {
        if (stool.box.left >= stage.left && stool.box.right <= stage.right) stools.push_back(&state);
    });
    shuffle(std::span(stools), roll(world, kFirstOwnRoll, time_of(world) / kTurn));
    stools.resize(std::min<std::size_t>(stools.size(), (size_of(world) + 2) / 3));
    for (PropState* stool : stools) stool->on = true;
}

void take_turn(Arena& arena) {
    World& world = arena.world;
    arena.each_prop(Kind::stool, [](const Prop& /*stool*/, PropState& state, int /*index*/) { state.on = false; });
    if (is_music_playing(world)) return;
    put_stools_out(arena);
    if (time_of(world) % kTurn != kCountAt) return;
    for (Player& player : world.players) player.score += points_for(world, arena.level, player);
}

constexpr Rules kRules{
    .length = (kTurns - 1) * kTurn + kCountAt,
    .needs = Kind::stool,
    .after_move = take_turn,
};

}  // namespace

bool is_music_playing(const World& world) {
    const std::uint32_t dice = roll(world, kFirstOwnRoll + 1, time_of(world) / kTurn);
    return time_of(world) % kTurn < kShortestMusic + static_cast<int>(dice % (kLongestMusic - kShortestMusic));
}

/// Of two who share a stool, the one further from its middle gets nothing.
int points_for(const World& world, const Level& level, const Player& player) {
    const std::vector<const Player*> under = stack_under(world, player);
    const Player& sitter = under.empty() ? player : *under.back();
    if (sitter.carrier < kFirstProp) return 0;
    const Prop& stool = layout_of(world, level)[sitter.carrier - kFirstProp];
    const auto off_middle = [&](const Player& each) { return std::abs(each.box().middle_x() - stool.box.middle_x()); };
    const auto sits_better = [&](const Player& other) {
        return other.carrier == sitter.carrier && off_middle(other) < off_middle(sitter);
    };
    if (stool.kind != Kind::stool || std::ranges::any_of(world.players, sits_better)) return 0;
    return under.empty() ? 2 : 1;
}

constinit const Mode kMode = game_mode("chairs", kRules);

}  // namespace piggyback::sim::modes::chairs
