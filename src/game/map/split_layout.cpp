#include "map/split_layout.hpp"

#include <algorithm>

namespace piggyback::game {
namespace {

using Cells = std::vector<SplitLayout::Cell>;
using Group = std::vector<SplitLayout::Player>;

/// What must be in view around a player's feet.
constexpr Area kElbowRoom{{-100, -150}, {100, 60}};
/// Views join again only with room to spare, and not at once, so that they do not flicker.
constexpr double kShareToJoin = 0.85;
constexpr double kSecondsToJoin = 0.8;
constexpr std::size_t kMostInRow = 3;

/// As shares of `sight`.
Vec2 spread_of(const Group& group, Vec2 sight) {
    if (group.empty()) return {};
    Area room = kElbowRoom.moved(group.front().feet);
    for (const SplitLayout::Player& player : group) room = room.joined(kElbowRoom.moved(player.feet));
    return {room.size().x / sight.x, room.size().y / sight.y};
}

bool fits_in(const Group& group, const Area& cell, Vec2 sight) {
    const Vec2 spread = spread_of(group, sight);
    return spread.x <= cell.size().x && spread.y <= cell.size().y;
}

/// Parts the most scattered group at its widest gap.
void part_one(std::vector<Group>& groups, Vec2 sight) {
    const auto scatter = [&](const Group& group) {
        return group.size() < 2 ? 0 : std::max(spread_of(group, sight).x, spread_of(group, sight).y);
    };
    Group& group = *std::ranges::max_element(groups, {}, scatter);
    const bool is_wide = spread_of(group, sight).x >= spread_of(group, sight).y;
    const auto along = [is_wide](const SplitLayout::Player& player) { return is_wide ? player.feet.x : player.feet.y; };
    std::ranges::sort(group, {}, along);
    auto cut = group.begin() + 1;
    for (auto at = cut; at != group.end(); ++at) {
        if (along(*at) - along(*(at - 1)) > along(*cut) - along(*(cut - 1))) cut = at;
    }
    Group rest(cut, group.end());
    group.erase(cut, group.end());
    groups.push_back(std::move(rest));
}

/// The higher groups go in the upper row, and each row runs from left to right. Empty if one would not fit.
Cells arrange(std::vector<Group> groups, std::size_t rows, Vec2 sight) {
    std::ranges::sort(groups, {}, [](const Group& group) { return group.front().feet.y; });
    Cells cells;
    std::span<Group> rest = groups;
    for (std::size_t row = 0; row < rows; ++row) {
        const std::span<Group> in_row = rest.first(rest.size() / (rows - row));
        rest = rest.subspan(in_row.size());
        std::ranges::sort(in_row, {}, [](const Group& group) { return group.front().feet.x; });
        const Vec2 size{1 / static_cast<double>(in_row.size()), 1 / static_cast<double>(rows)};
        Vec2 corner{0, static_cast<double>(row) * size.y};
        for (const Group& group : in_row) {
            cells.push_back({{corner, corner + size}});
            corner.x += size.x;
            if (group.size() > 1 && !fits_in(group, cells.back().area, sight)) return {};
            for (const SplitLayout::Player& player : group) cells.back().players.push_back(player.id);
        }
    }
    return cells;
}

Cells fewest_cells(const Group& players, Vec2 sight) {
    const bool is_tall = spread_of(players, sight).y > spread_of(players, sight).x;
    for (std::vector<Group> groups{players};; part_one(groups, sight)) {
        const std::size_t rows = groups.size() > kMostInRow || (groups.size() == 2 && is_tall) ? 2 : 1;
        if (Cells cells = arrange(groups, rows, sight); !cells.empty()) return cells;
    }
}

}  // namespace

const Cells& SplitLayout::update(std::span<const Player> players, Vec2 sight, double dt) {
    if (players.empty()) return cells_;
    const Group all(players.begin(), players.end());
    std::size_t placed = 0;
    const bool still_fits = std::ranges::all_of(cells_, [&](const Cell& cell) {
        Group group = all;
        std::erase_if(group, [&](const Player& player) { return std::ranges::count(cell.players, player.id) == 0; });
        placed += group.size();
        return group.size() < 2 || fits_in(group, cell.area, sight);
    });
    Cells snug = fewest_cells(all, sight * kShareToJoin);
    spare_time_ = snug.size() < cells_.size() ? spare_time_ + dt : 0;
    if (!still_fits || placed != all.size()) {
        cells_ = fewest_cells(all, sight);
    } else if (spare_time_ > kSecondsToJoin) {
        cells_ = std::move(snug);
    }
    return cells_;
}

}  // namespace piggyback::game
