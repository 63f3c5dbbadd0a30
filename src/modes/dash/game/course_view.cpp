#include "course_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "dash.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

using What = sim::Thing::What;

constexpr Sheet kTrackSheet{"dash/track", {1284, 144}, 1, {0, 14}};
constexpr Sheet kBramble{"dash/bramble", {64, 52}, 3, {32, 49}};
constexpr Sheet kThistle{"dash/thistle", {64, 74}, 2, {32, 71}};
constexpr Sheet kBrook{"dash/brook", {50, 44}, 3, {25, 14}};
constexpr Sheet kWasp{"dash/wasp", {56, 56}, 2, {28, 49}};
constexpr Sheet kTreats{"dash/treats", {48, 48}, 8, {24, 24}};
constexpr Sheet kBalloon{"dash/balloon", {56, 90}, 1, {28, 96}};
constexpr Sheet kSignpost{"dash/signpost", {150, 130}, 1, {75, 126}};
constexpr double kTrackPeriod = 1280;
constexpr double kHazardTile = 50;

void draw_hazard(Painter& painter, const sim::Thing& hazard, const Area& area, double seconds) {
    const int tiles = static_cast<int>(std::lround(area.size().x / kHazardTile));
    for (int tile = 0; tile < tiles; ++tile) {
        const Vec2 foot{area.min.x + (tile + 0.5) * kHazardTile, area.max.y};
        const int variant = static_cast<int>(hazard.roll % 6) + tile;
        if (hazard.what == What::brook) {
            // Twice, a little apart, so that rounding leaves no crack between two tiles.
            const Sprite water{kBrook, tile == 0 ? 0 : tile + 1 == tiles ? 2 : 1};
            if (water.frame != 2) painter.sprite(water, {foot + Vec2{1.5, 0}});
            painter.sprite(water, {foot});
        } else if (hazard.what == What::wasps) {
            const int wings = (static_cast<int>(seconds * 16) + tile) % kWasp.frames;
            painter.sprite({kWasp, wings}, {foot + Vec2{0, 2.5 * std::sin(seconds * 7 + variant)}});
        } else {
            const Sheet& sheet = hazard.what == What::bramble ? kBramble : kThistle;
            painter.sprite({sheet, variant % sheet.frames}, {foot});
        }
    }
}

}  // namespace

double travelled(const client::Run& run) {
    return static_cast<double>(run.dash.distance) / sim::kPixel - run.lag;
}

Sprite treat_sprite(const sim::Tables& tables, int item) {
    const int best = static_cast<int>(tables.items.size()) - 1;
    return {kTreats, best == 0 ? 0 : item * (kTreats.frames - 1) / best};
}

double CourseView::seconds() const {
    return animation_.is_reduced() ? 0 : sim::to_seconds(view_().clock);
}

void CourseView::draw(Painter& painter) {
    const client::Run run = view_().run.value_or(client::Run{{.beat_start = sim::playground().view.right}});
    draw_signpost(painter, run);
    const Area sight = painter.visible();
    const double shift = std::fmod(travelled(run), kTrackPeriod);
    for (auto copy = std::lround(std::floor((sight.min.x + shift) / kTrackPeriod));
         static_cast<double>(copy) * kTrackPeriod - shift < sight.max.x; ++copy) {
        painter.sprite({kTrackSheet}, {{static_cast<double>(copy) * kTrackPeriod - shift, 0}});
    }
    for (const sim::Thing& thing : sim::things_in_sight(run.dash)) {
        const Area area = to_area(thing.box).moved({run.lag, 0});
        thing.is_hazard() ? draw_hazard(painter, thing, area, seconds())
                          : draw_treat(painter, thing, area, run.dash.tally.stage());
    }
}

void CourseView::draw_signpost(Painter& painter, const client::Run& run) {
    const int stage = run.dash.tally.stage();
    if (std::exchange(signed_stage_, stage) != stage) signpost_ = stage == 0 ? 1060 : travelled(run) + 1380;
    const Vec2 foot{signpost_ - travelled(run), 0};
    // Pale, so that nobody takes it for something to jump.
    constexpr double kOpacity = 0.5;
    painter.sprite({kSignpost}, {foot}, kOpacity);
    painter.text(strings_("dash.stage", stage + 1), {.size = 24, .max_width = 106}, {foot - Vec2{0, 86}}, kOpacity);
}

void CourseView::draw_treat(Painter& painter, const sim::Thing& treat, const Area& area, int stage) const {
    const sim::Tables& tables = dash_->rules.tables.value();
    const std::optional<int> item = sim::item_of(treat, tables, stage);
    if (!item) return;
    const Vec2 middle = area.middle() + Vec2{0, 3 * std::sin(seconds() * 5 + treat.roll % 7)};
    if (treat.what == What::prize)
        painter.sprite({kBalloon}, {middle - Vec2{0, treat.eaten ? 40.0 : 0.0}}, treat.eaten ? 0.4 : 1);
    if (!treat.eaten) painter.sprite(treat_sprite(tables, *item), {middle});
}

}  // namespace piggyback::game
