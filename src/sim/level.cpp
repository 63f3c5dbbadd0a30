#include "piggyback/sim/level.hpp"

namespace piggyback::sim {
namespace {

constexpr Box pixels(int left, int bottom, int right, int top) {
    return {left * kPixel, bottom * kPixel, right * kPixel, top * kPixel};
}

}  // namespace

Level playground() {
    constexpr int kWallHeight = 20'000;  // more than a full party can climb
    return {
        .view = pixels(0, -40, 1280, 680),
        .solids = {pixels(-100, -40, 1380, 0), pixels(-100, 0, 0, kWallHeight), pixels(1280, 0, 1380, kWallHeight)},
        .spawn = pixels(200, 0, 1030, 0),
    };
}

}  // namespace piggyback::sim
