#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "piggyback/sim/props.hpp"
#include "piggyback/sim/tables.hpp"
#include "piggyback/sim/units.hpp"

namespace piggyback::sim {

/// A level with props is laid out for each of these sizes of party.
inline constexpr int kSmallestParty = 2;
inline constexpr int kLargestParty = 8;

struct Mode;

/// The solids that never move, filed by place so that a large map costs no more than a small one.
class Ground {
public:
    static constexpr Length kCell = 512 * kPixel;

    Ground() = default;
    explicit Ground(const std::vector<Box>& solids);

    /// Visits every solid that touches `area`, some more than once, and perhaps others nearby.
    template <typename Visit>
    void each_near(const Box& area, Visit visit) const {
        const Box range = cells_of(area);
        for (Length row = range.bottom; row < range.top; ++row) {
            for (Length column = range.left; column < range.right; ++column) {
                for (const Box& solid : cells_[row * columns_ + column]) visit(solid);
            }
        }
    }

    bool overlaps(const Box& box) const;

private:
    Box cells_of(const Box& area) const;

    Box bounds_;
    Length columns_ = 0;
    Length rows_ = 0;
    std::vector<std::vector<Box>> cells_;
};

struct Level {
    /// What the camera may show. Whoever falls below it is out.
    Box view;
    Ground ground;
    /// Newcomers stand at `spawn.bottom`, with their left edge from `spawn.left` to `spawn.right`.
    Box spawn;
    /// The same props in the same order, for each size of party.
    std::array<std::vector<Prop>, kLargestParty - kSmallestParty + 1> layouts;
    /// The score tables, which only Dash's level has.
    std::optional<Tables> tables;
    /// With null it is Dash if it has tables, and otherwise an ordinary level.
    const Mode* mode = nullptr;
    /// The version of the rules by which it is played, up to kRulesVersion. A rule that changes keeps its old behaviour
    /// for older versions.
    int rules_version = 1;
    /// For a mode that picks among layouts of its own. See `layout_of`.
    std::vector<std::vector<Prop>> mode_layouts;
    /// For a level that is copies of another, side by side: that other, and how far apart they are.
    std::shared_ptr<const Level> original;
    Length copy_spacing = 0;
    /// For each leg, the checkpoint at which it starts; 0 is the spawn. It is empty in a level that has no legs.
    std::vector<BodyId> leg_starts;

    const std::vector<Prop>& props(std::size_t players) const {
        return layouts[std::clamp(static_cast<int>(players), kSmallestParty, kLargestParty) - kSmallestParty];
    }
};

Level playground();
Level dash_level(Tables tables);

}  // namespace piggyback::sim
