#include "piggyback/sim/level.hpp"

namespace piggyback::sim {
namespace {

constexpr Box pixels(int left, int bottom, int right, int top) {
    return {left * kPixel, bottom * kPixel, right * kPixel, top * kPixel};
}

}  // namespace

Ground::Ground(const std::vector<Box>& solids) {
    if (solids.empty()) return;
    bounds_ = solids.front();
    for (const Box& solid : solids) {
        bounds_ = {std::min(bounds_.left, solid.left), std::min(bounds_.bottom, solid.bottom),
                   std::max(bounds_.right, solid.right), std::max(bounds_.top, solid.top)};
    }
    columns_ = (bounds_.right - bounds_.left) / kCell + 1;
    rows_ = (bounds_.top - bounds_.bottom) / kCell + 1;
    cells_.resize(static_cast<std::size_t>(columns_) * rows_);
    for (const Box& solid : solids) {
        const Box range = cells_of(solid);
        for (Length row = range.bottom; row < range.top; ++row) {
            for (Length column = range.left; column < range.right; ++column) {
                cells_[row * columns_ + column].push_back(solid);
            }
        }
    }
}

Box Ground::cells_of(const Box& area) const {
    const Box from_corner = area.moved(-bounds_.left, -bounds_.bottom);
    return {std::max(from_corner.left / kCell, 0), std::max(from_corner.bottom / kCell, 0),
            std::min(from_corner.right / kCell + 1, columns_), std::min(from_corner.top / kCell + 1, rows_)};
}

bool Ground::overlaps(const Box& box) const {
    bool found = false;
    each_near(box, [&](const Box& solid) { found = found || solid.overlaps(box); });
    return found;
}

Level playground() {
    constexpr int kWallHeight = 20'000;  // more than a full party can climb
    return {
        .view = pixels(0, -40, 1280, 680),
        .ground =
            Ground({pixels(-100, -40, 1380, 0), pixels(-100, 0, 0, kWallHeight), pixels(1280, 0, 1380, kWallHeight)}),
        .spawn = pixels(200, 0, 1030, 0),
    };
}

}  // namespace piggyback::sim
