// A raft is a row of logs, seen from their ends.
#include "prop_art/prop_art.hpp"
#include "raft/dip.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kLogSheet{"props/log", {32, 32}, 1, {16, 1}};

void draw_raft(const PropCanvas& canvas, const ShownProp& shown) {
    constexpr double kLogPitch = 28;
    const double width = shown.area.size().x;
    const int count = static_cast<int>(std::ceil(width / kLogPitch));
    for (int log = 0; log < count; ++log) {
        const double x = shown.area.min.x + width * (log + 0.5) / count;
        canvas.painter.sprite({kLogSheet}, {{x, shown.area.min.y + dip_of_raft(*shown.piece, x)}});
    }
}

}  // namespace

const PropArt props::raft{.middle = draw_raft};

}  // namespace piggyback::game
