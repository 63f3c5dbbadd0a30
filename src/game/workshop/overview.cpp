// The small map in the editor's corner.
#include "workshop/build_controls.hpp"

namespace piggyback::game {
namespace {

constexpr Vec2 kLargestOverview{250, 84};
constexpr Color kOverviewSky{206, 232, 244};
constexpr Color kOverviewGround{168, 115, 79};

platform::Image ground_picture(const content::LevelDraft& draft, platform::Size pixels) {
    platform::Image image(pixels);
    image.fill(kOverviewSky);
    const auto edge = [](int tile, int tiles, int length) { return tile * length / tiles; };
    for (int y = 0; y < draft.height; ++y) {
        const int top = edge(draft.height - 1 - y, draft.height, pixels.h);
        const int height = std::max(edge(draft.height - y, draft.height, pixels.h) - top, 1);
        for (int x = 0, from = 0; x <= draft.width; ++x) {
            if (draft.tile(x, y) != 0) continue;
            const int left = edge(from, draft.width, pixels.w);
            if (x > from)
                image.fill({left, top, std::max(edge(x, draft.width, pixels.w) - left, 1), height}, kOverviewGround);
            from = x + 1;
        }
    }
    return image;
}

}  // namespace

void add_overview(BuildControls& controls, Editor& editor) {
    const Area level = editor.camera.to_screen(editor.shown.bounds());
    const Area room = editor.camera.free_screen();
    if (level.size().x <= 1.2 * room.size().x && level.size().y <= 1.2 * room.size().y) return;
    const Vec2 size = level.size() * std::min(kLargestOverview.x / level.size().x, kLargestOverview.y / level.size().y);
    const Vec2 corner = room.max - Vec2{16, 66};
    const Area area{corner - Vec2{std::ceil(size.x), std::ceil(size.y)}, corner};
    controls.push_back({.name = "overview",
                        .area = area,
                        .look = BuildControl::Look::overview,
                        .hint = editor.ui.text("build.overview"),
                        .act =
                            [&editor, area](BuildCursor& cursor) {
                                const Vec2 along{(cursor.at.x - area.min.x) / area.size().x,
                                                 (area.max.y - cursor.at.y) / area.size().y};
                                editor.camera.look_at(editor.shown.bounds().max * along);
                            },
                        .repeats = true});
}

void draw_overview(Painter& painter, const Editor& editor, const Area& area) {
    const ShownDraft& shown = editor.shown;
    const auto on_map = [&](Vec2 point) {
        const Vec2 whole = shown.bounds().max;
        return area.nearest(
            {area.min.x + area.size().x * point.x / whole.x, area.max.y - area.size().y * point.y / whole.y});
    };
    painter.panel(area.size() + Vec2{12, 12}, {kCream, 8, 3, 3}, {area.middle()});
    // It is painted again as seldom as the level is built.
    painter.patch(
        fmt::format("overview {} {}", editor.shared().key(), shown.built_revision()),
        [&](platform::Size pixels) { return ground_picture(shown.draft(), pixels); }, area);
    for (const auto& [id, object] : shown.draft().objects)
        painter.fill(Area::around(on_map(area_of(object.place).middle()), {2, 2}), kInk);
    const Area room = editor.camera.free_screen();
    painter.fill({on_map(editor.camera.to_draft(room.min)), on_map(editor.camera.to_draft(room.max))},
                 {kCoral.r, kCoral.g, kCoral.b, 100});
    for (const auto& [id, cursor] : editor.shared().cursors())
        painter.panel({8, 8}, {editor.color_of(id), 4, 1.5}, {on_map({1.0 * cursor.x, 1.0 * cursor.y})});
}

}  // namespace piggyback::game
