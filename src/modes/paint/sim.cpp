// Two teams paint the panels that they pass.
#include <algorithm>

#include "mode_table.hpp"
#include "paint/state.hpp"
#include "versus/round.hpp"

namespace piggyback::sim::modes::paint {
namespace {

using namespace versus;

/// Each panel takes two bits.
constexpr int kPanelsInSlot = 10;
constexpr int kSplashSteps = 3 * kStepsInSecond;

/// A board, as far as it is on the stage.
struct Grid {
    Box box;
    int columns = 0;
    /// The number of its first panel. They count along each row, from the bottom.
    int first = 0;
};

std::vector<Grid> grids_of(const World& world, const Level& level) {
    const Box stage = stage_of(world, level);
    std::vector<Grid> grids;
    int first = 0;
    for (const Prop& prop : layout_of(world, level)) {
        if (prop.kind != Kind::board || !prop.present) continue;
        const Length left =
            prop.box.left + (std::max(stage.left - prop.box.left, 0) + kBodySize - 1) / kBodySize * kBodySize;
        const int columns = (std::min(prop.box.right, stage.right) - left) / kBodySize;
        if (columns <= 0) continue;
        const int rows = std::min((prop.box.top - prop.box.bottom) / kBodySize, (kMostPanels - first) / columns);
        grids.push_back(
            {{left, prop.box.bottom, left + columns * kBodySize, prop.box.bottom + rows * kBodySize}, columns, first});
        first += columns * rows;
    }
    return grids;
}

int team_at(const World& world, int panel) {
    return world.mode_state[kFirstOwnSlot + panel / kPanelsInSlot] >> 2 * (panel % kPanelsInSlot) & 3;
}

void paint(World& world, int panel, int team) {
    const int before = team_at(world, panel);
    if (before == team) return;
    world.mode_state[kFirstOwnSlot + panel / kPanelsInSlot] ^= (before ^ team) << 2 * (panel % kPanelsInSlot);
    add_team_score(world, team, 1);
    if (before != 0) add_team_score(world, before, -1);
}

/// A team that is one short splashes the panel above or below too, often enough to make up for that.
bool splashes(const World& world, int team, int column) {
    const int own = team_size(world, team);
    return own < team_size(world, 3 - team) && (column + time_of(world) / kSplashSteps) % own == 0;
}

void paint_all(Arena& arena) {
    for (const Grid& grid : grids_of(arena.world, arena.level)) {
        for (const Body& body : arena.players()) {
            const Box box = body.box();
            if (!holds_middle_of(grid.box, box)) continue;
            const int column = (box.middle_x() - grid.box.left) / kBodySize;
            const int panel = grid.first + (box.middle_y() - grid.box.bottom) / kBodySize * grid.columns + column;
            const int team = body.player->team;
            paint(arena.world, panel, team);
            if (!splashes(arena.world, team, column)) continue;
            const int way = holds_middle_of(grid.box, box.moved(0, kBodySize)) ? 1 : -1;
            if (holds_middle_of(grid.box, box.moved(0, way * kBodySize)))
                paint(arena.world, panel + way * grid.columns, team);
        }
    }
}

constexpr Rules kRules{
    .length = 35 * kStepsInSecond,
    .has_teams = true,
    .state_size = kMostPanels / kPanelsInSlot,
    .needs = Kind::board,
    .after_move = paint_all,
};

}  // namespace

std::vector<Panel> panels_of(const World& world, const Level& level) {
    std::vector<Panel> panels;
    for (const Grid& grid : grids_of(world, level)) {
        for (Length y = grid.box.bottom; y < grid.box.top; y += kBodySize) {
            for (Length x = grid.box.left; x < grid.box.right; x += kBodySize)
                panels.push_back(
                    {{x, y, x + kBodySize, y + kBodySize}, team_at(world, static_cast<int>(panels.size()))});
        }
    }
    return panels;
}

constinit const Mode kMode = game_mode("paint", kRules);

}  // namespace piggyback::sim::modes::paint
