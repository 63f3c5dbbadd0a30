#include "draw/sky.hpp"

namespace piggyback::game {

Color sky_color(const SkyColors& colors, double down) {
    const double depth = 2 * std::pow(std::min(0.999, down / 0.75), 1.7);
    const auto stop = static_cast<std::size_t>(depth);
    return mixed(colors.at(stop), colors.at(stop + 1), std::fmod(depth, 1.0));
}

void paint_sky(Painter& painter, const SkyColors& colors) {
    constexpr int kBands = 90;
    const Area view = painter.visible();
    const auto height = [&](int band) { return std::lerp(view.min.y, view.max.y, 1.0 * band / kBands); };
    for (int band = 0; band < kBands; ++band) {
        painter.fill({{view.min.x, height(band)}, {view.max.x, height(band + 1)}},
                     sky_color(colors, 1.0 * band / kBands));
    }
}

}  // namespace piggyback::game
