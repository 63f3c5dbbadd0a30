#include "level/backdrop.hpp"
#include "level/level_view.hpp"
#include "level/map_art.hpp"
#include "party/scenery.hpp"

namespace piggyback::game {
namespace {

/// In the scene's units. Any more, and a prop would be a speck.
constexpr double kWidest = 1100;
constexpr double kStride = 50;
constexpr std::size_t kPlayers = 4;

/// These are faint rectangles in Tiled, or drawn with the ground.
bool is_left_out(const content::Object& object) {
    constexpr std::array kClasses{"spawn", "rope", "block", "checkpoint"};
    return std::ranges::count(kClasses, object.kind) > 0;
}

/// The part with the most kinds of prop, and of those the one that has them nearest to its middle.
Area telling_part(const content::Level& level, Vec2 shape) {
    const Area bounds = to_area(level.rules.view);
    const Vec2 size = shape * std::min({kWidest / shape.x, bounds.size().x / shape.x, bounds.size().y / shape.y});
    const Area allowed{bounds.min + size / 2, bounds.max - size / 2};
    const std::vector<sim::Prop>& props = level.rules.props(kPlayers);
    const auto interest = [&](const Area& part) {
        std::map<sim::Kind, double> kinds;
        for (const sim::Prop& prop : props) {
            const Vec2 foot = to_area(prop.box).foot();
            if (!prop.present || prop.kind == sim::Kind::checkpoint || !part.grown(-kStride).overlaps({foot, foot}))
                continue;
            // Every level has a key and a door.
            const double worth = prop.kind == sim::Kind::key || prop.kind == sim::Kind::door ? 0.6 : 1;
            const double off = std::abs(foot.x - part.middle().x) / size.x;
            kinds[prop.kind] += worth * (1 - off / 2) * (kinds[prop.kind] > 0 ? 0.1 : 1);
        }
        double sum = 0;
        for (const auto& [kind, worth] : kinds) sum += worth;
        return sum;
    };
    Area best = Area::around(allowed.nearest(to_area(level.rules.spawn).middle()), size);
    double most = 0;
    for (const sim::Prop& prop : props) {
        for (const double aside : {-0.3, 0.0, 0.3}) {
            const Area part = Area::around(allowed.nearest(to_area(prop.box).foot() + size * Vec2{aside, -0.25}), size);
            if (const double score = interest(part); score > most) std::tie(best, most) = std::pair(part, score);
        }
    }
    return best;
}

void paint_backdrop(platform::Image& canvas, const Look& look, const std::filesystem::path& assets) {
    const auto [w, h] = canvas.size();
    for (int y = 0; y < h; ++y) canvas.fill({0, y, w, 1}, sky_color(look.sky, 1.0 * y / h));
    if (look.name.empty()) return;
    const auto art = [&](std::string_view part, platform::Size size) {
        return platform::Image::from_svg(read_asset(assets / "art" / (look.art(part) + ".svg")), size);
    };
    canvas.draw(art("sky", {h / 3, h / 3}), w * 7 / 10, h / 14);
    for (const char* part : {"far", "near"}) {
        const platform::Image layer = art(part, {w + 2, w});
        canvas.draw(layer, 0, h + 1 - layer.size().h);
    }
}

}  // namespace

platform::Image level_picture(const content::Level& level, platform::Size size, const std::filesystem::path& assets) {
    const Look look = find_look(level, assets);
    platform::Image canvas(size);
    paint_backdrop(canvas, look, assets);
    MapArt art(level, look.name, assets, is_left_out);
    art.lay_out(kPlayers);
    art.paint(canvas, telling_part(level, {1.0 * canvas.size().w, 1.0 * canvas.size().h}));
    return canvas;
}

}  // namespace piggyback::game
