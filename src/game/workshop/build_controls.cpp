// Drawing the editor's controls.
#include "workshop/build_controls.hpp"

namespace piggyback::game {
namespace {

void draw_fitted_icon(Painter& painter, BuildIcon which, Vec2 at, double size, double alpha = 1) {
    Sprite sprite = icon(which, kCoral);
    sprite.size = std::round(size) / sheet::kWorkshopIcons.cell.x;
    painter.sprite(sprite, {at}, alpha);
}

void draw_slider(Painter& painter, const BuildControl& control) {
    const Area& area = control.area;
    const Area track = slider_track(area);
    painter.panel(area.size(), {control.fill, 16, 3, 3}, {area.middle()});
    draw_fitted_icon(painter, control.icon.value(), {area.min.x + 27, area.middle().y}, 36);
    painter.panel(track.size() + Vec2{8, 2}, {kMuted, 5, 2}, {track.middle()});
    painter.panel({20, 24}, {kCoral, 8, 2.5}, {{std::lerp(track.min.x, track.max.x, control.along), track.middle().y}});
    painter.text(control.text, {22}, {{area.max.x - 22, area.middle().y}});
}

void draw_face(Painter& painter, const Editor& editor, const BuildControl& control, Area face) {
    if (!control.picture.empty()) {
        const double caption = control.text.empty() ? 0 : control.text_size + 3;
        editor.palette.draw(painter, control.picture, face.middle() - Vec2{0, caption / 2},
                            face.size() - Vec2{12, 12 + caption});
        face.min.y = face.max.y - caption - 8;
    } else if (control.icon) {
        const double size = std::min(face.size().y - 8, 42.0);
        draw_fitted_icon(painter, *control.icon,
                         {control.text.empty() ? face.middle().x : face.min.x + 8 + size / 2, face.middle().y}, size,
                         control.is_greyed ? 0.4 : 1);
        face = {face.min + Vec2{size + 6, 0}, face.max - Vec2{4, 0}};
    }
    painter.text(control.text, {control.text_size, kInk, control.anchor, face.size().x - 8},
                 {{std::lerp(face.min.x, face.max.x, control.anchor), face.middle().y}});
}

/// With several at one screen, a dot in each colour tells whose tool it is.
void draw_holders(Painter& painter, const Editor& editor, const BuildControl& control) {
    Vec2 at = control.area.min + Vec2{8, 2};
    for (const auto& [device, cursor] : editor.cursors) {
        if (editor.cursors.size() == 1 || control.tool != cursor.builder.tool()) continue;
        painter.panel({14, 14}, {editor.color_of(cursor.id), 7, 2}, {at});
        at.x += 7;
    }
}

}  // namespace

void draw_controls(Painter& painter, const Editor& editor, const BuildControls& controls) {
    using Shape = BuildControl::Look;
    std::vector<const BuildControl*> pointed_at;
    pointed_at.reserve(editor.cursors.size());
    for (const auto& [device, cursor] : editor.cursors) pointed_at.push_back(control_at(controls, cursor.at));
    for (const BuildControl& control : controls) {
        const auto holds = [&](auto has) {
            return std::ranges::any_of(editor.cursors, [&](const auto& entry) { return has(entry.second); });
        };
        const bool is_lit = control.act && std::ranges::count(pointed_at, &control) > 0;
        const bool is_in_hand = holds([&](const BuildCursor& cursor) { return control.tool == cursor.builder.tool(); });
        const bool is_down =
            is_in_hand ||
            (control.act && holds([&](const BuildCursor& cursor) { return cursor.held == control.name; }));
        const Vec2 size{std::round(control.area.size().x), std::round(control.area.size().y)};
        const double depth = is_down || !control.act || control.look == Shape::bare ? 0 : 3;
        const Area face = control.area.moved({0, is_down ? 2 : 0.0});
        if (control.follows_cursor()) {
            control.look == Shape::slider ? draw_slider(painter, control)
                                          : draw_overview(painter, editor, control.area);
            continue;
        }
        if (control.look == Shape::card) {
            painter.panel(size, {control.fill, 18, 3, 4}, {face.middle()});
        } else if (control.look == Shape::button || (control.look == Shape::bare && is_lit)) {
            const Color fill = control.is_greyed ? kMuted
                               : is_in_hand      ? kCoral
                               : is_lit          ? mixed(control.fill, kCoral, 0.55)
                                                 : control.fill;
            painter.panel(size, {fill, std::min(14.0, size.y / 3), size.y < 34 ? 2.0 : 3.0, depth}, {face.middle()});
        }
        draw_face(painter, editor, control, face);
        draw_holders(painter, editor, control);
    }
}

}  // namespace piggyback::game
