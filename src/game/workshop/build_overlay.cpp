#include "workshop/build_overlay.hpp"

#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"

namespace piggyback::game {
namespace {

constexpr double kPointerSize = 1.4;

constexpr Color with_alpha(Color color, std::uint8_t alpha) {
    return {color.r, color.g, color.b, alpha};
}

void draw_frame(Painter& painter, const Area& area, double width, Color color) {
    const Area outer = area.grown(width);
    if (!outer.overlaps(painter.visible())) return;
    painter.fill({outer.min, {outer.max.x, area.min.y}}, color);
    painter.fill({{outer.min.x, area.max.y}, outer.max}, color);
    painter.fill({{outer.min.x, area.min.y}, {area.min.x, area.max.y}}, color);
    painter.fill({{area.max.x, area.min.y}, {outer.max.x, area.max.y}}, color);
}

/// With a dark edge, so that any colour shows on any look.
void draw_selection(Painter& painter, const Area& area, Color color) {
    draw_frame(painter, area.grown(1), 5, kInk);
    draw_frame(painter, area.grown(2), 3, color);
}

void draw_icon(Painter& painter, BuildIcon which, Color tint, Vec2 at, double size) {
    Sprite sprite = icon(which, tint);
    sprite.size = size;
    painter.sprite(sprite, {at});
}

/// Others are drawn by a mode, or not at all.
bool shows_by_itself(const sim::Prop& prop) {
    const PropArt& art = art_of(prop.kind);
    const bool is_drawn = art.back != nullptr || art.middle != nullptr || art.front != nullptr || art.glow != nullptr;
    return prop.present && !art.obscures && (is_drawn || art.is_ground);
}

void draw_bead(Painter& painter, Vec2 at, Color color) {
    painter.panel({9, 9}, {color, 5, 1.5}, {at});
}

}  // namespace

void BuildOverlay::update(double dt) {
    std::erase_if(friends_, [this](const auto& entry) { return !editor_.shared().cursors().contains(entry.first); });
    for (const auto& [id, cursor] : editor_.shared().cursors()) {
        const Vec2 at{1.0 * cursor.x, 1.0 * cursor.y};
        Vec2& drawn = friends_.try_emplace(id, at).first->second;
        drawn = eased(drawn, at, dt, 0.04);
    }
}

/// What the level itself does not show: the spawn, props that are not there for this party, and what is wrong.
void BuildOverlay::draw_objects(Painter& painter) const {
    const ShownDraft& shown = editor_.shown;
    int flags = 0;
    for (const auto& [id, object] : shown.draft().objects) {
        const sim::Prop* prop = shown.prop_of(id);
        const Area area = on_screen(id);
        const bool is_flag = prop != nullptr && prop->kind == sim::Kind::checkpoint;
        flags += is_flag ? 1 : 0;
        if (!area.grown(20).overlaps(painter.visible())) continue;
        if (is_flag) painter.text(std::to_string(flags), {20, kPaper, 0.5, 0, 3}, {area.foot() - Vec2{0, 14}});
        // A zone shows little of what it does until someone is in it.
        if (prop != nullptr && editor_.palette.is_zone(object.kind) && area.size().x > 50)
            painter.text(prop_name(editor_.ui.strings(), object.kind),
                         {14, kPaper, 0.5, std::round(area.size().x / 10) * 10, 2},
                         {{area.middle().x, area.min.y + 14}});
        if (prop != nullptr && shows_by_itself(*prop)) continue;
        if (prop != nullptr && prop->present && art_of(prop->kind).obscures) painter.fill(area, with_alpha(kInk, 70));
        draw_frame(painter, area.grown(-2), 2, with_alpha(kPaper, 170));
        if (prop != nullptr) {
            editor_.palette.draw(painter, object.kind, area.middle(), {34, 34}, prop->present ? 0.9 : 0.45);
            continue;
        }
        const double size = 1 / editor_.camera.dot() / shown.map().pixels_per_unit();
        const bool is_arena = editor_.is_arena();
        const double pitch =
            std::min(is_arena ? area.size().x : 1.2 * sim::kBodyPixels * size, area.size().x / shown.party_size);
        painter.fill(area, with_alpha(kPaper, 70));
        for (int seat = 0; seat < shown.party_size && !editor_.try_out.has_own(); ++seat) {
            const Sprite piglet{
                .sheet = sheet::kPiggy, .tint = kBodyColors.at(seat % 8), .size = std::ceil(size * 10) / 10};
            painter.sprite(piglet, {{area.min.x + (seat + 0.5) * pitch, area.max.y}}, 0.55);
        }
    }
    for (const DraftProblem& problem : shown.problems()) {
        if (shown.draft().find(problem.id) == nullptr) continue;
        const Area area = on_screen(problem.id);
        draw_icon(painter, BuildIcon::warning, {}, area.min - Vec2{6, 8}, 0.58);
    }
}

void BuildOverlay::draw_reach(Painter& painter, Vec2 at) const {
    const ShownDraft& shown = editor_.shown;
    const BuildCamera& camera = editor_.camera;
    at.y = shown.floor_at(at, 4 * kTileUnits).value_or(at.y);
    const Vec2 feet = camera.to_screen(at);
    const double size = 1 / camera.dot() / shown.map().pixels_per_unit();
    const int tower = std::min(shown.party_size, sim::kLargestParty);
    for (int seat = 0; seat < tower; ++seat) {
        const Vec2 start = feet - Vec2{0, seat * sim::kBodyPixels * size};
        painter.sprite({.sheet = sheet::kPiggy, .tint = kBodyColors.at(seat), .size = std::ceil(size * 10) / 10},
                       {start}, 0.6);
        if (seat != 0 && seat != tower - 1) continue;
        for (std::size_t step = 5; step < jump_.size(); step += 5) {
            for (const double way : {-1.0, 1.0})
                draw_bead(painter, start + jump_[step] * Vec2{way, 1} * size, seat == 0 ? kPaper : kGlow);
        }
    }
}

/// Those from it and to it, bolder than the level's own cables.
void BuildOverlay::draw_wires(Painter& painter, int id, Color color) const {
    const std::vector<int>& ids = editor_.shown.props()->prop_objects;
    const std::vector<sim::Prop>& props = editor_.shown.props()->rules.props(0);
    for (std::size_t target = 0; target < props.size() && id != 0; ++target) {
        for (const int source : props[target].sources) {
            if (ids[source] != id && ids[target] != id) continue;
            along_line(painter, on_screen(ids[source]).middle(), on_screen(ids[target]).middle(), 0, 11,
                       [&](Vec2 point, int /*index*/) { draw_bead(painter, point, color); });
        }
    }
}

/// While it is carried, with a shadow of what is in it.
void BuildOverlay::draw_region(Painter& painter, const Builder& builder, Color color) const {
    const BuildCamera& camera = editor_.camera;
    const Clip clip = clip_of(editor_.shown, *builder.region());
    const Vec2 by = builder.drag() == Builder::Drag::carry ? builder.outline()->min - clip.area.min : Vec2{};
    draw_selection(painter, camera.to_screen(clip.area), color);
    for (const edit::Paint& run : clip.tiles) {
        const Area area = Area{{}, {1.0 * run.length, 1}}.moved({1.0 * run.x, 1.0 * run.y});
        painter.fill(camera.to_screen(Area{area.min * kTileUnits, area.max * kTileUnits}.moved(by)),
                     with_alpha(color, 80));
    }
    for (const auto& [id, object] : clip.objects)
        draw_frame(painter, camera.to_screen(editor_.shown.area_of(id).moved(by)), 2, color);
}

void BuildOverlay::draw_work(Painter& painter, const BuildCursor& cursor, bool is_over_level) const {
    const Builder& builder = cursor.builder;
    const BuildCamera& camera = editor_.camera;
    const Color color = editor_.color_of(cursor.id);
    const bool is_pointing = is_over_level || builder.drag() != Builder::Drag::none;
    if (is_pointing && editor_.shows_reach) draw_reach(painter, builder.at());
    if (const int id = is_pointing ? builder.hovered() : 0; id != 0 && id != builder.selected())
        draw_frame(painter, on_screen(id).grown(2), 3, builder.wire_source() != 0 ? kGlow : with_alpha(color, 190));
    if (const std::optional<Area> outline = is_pointing ? builder.outline() : std::nullopt) {
        const Area area = camera.to_screen(*outline);
        const bool places = builder.tool().kind == BuildTool::Kind::prop && builder.drag() == Builder::Drag::none;
        if (places) editor_.palette.draw(painter, builder.tool().prop, area.middle(), area.size(), 0.75);
        painter.fill(area, with_alpha(color, places ? 30 : 70));
        draw_frame(painter, area, 2, color);
    }
    draw_wires(painter, builder.selected() != 0 || !is_pointing ? builder.selected() : builder.hovered(), color);
    if (builder.selected() != 0) draw_selection(painter, on_screen(builder.selected()), color);
    if (builder.region()) draw_region(painter, builder, color);
    for (const Handle& handle : builder.handles()) {
        Vec2 at = camera.to_screen(handle.at);
        const bool is_plug = handle.kind == Handle::Kind::plug;
        if (builder.drag() != Builder::Drag::none && handle.id != builder.selected() &&
            handle.id != builder.wire_source())
            continue;
        if (handle.kind == Handle::Kind::travel) {
            const Area area = on_screen(handle.id);
            const Vec2 travel =
                travel_of(*editor_.shown.prop_of(handle.id)) / camera.dot() / editor_.shown.map().pixels_per_unit();
            if (travel != Vec2{}) draw_frame(painter, area.moved(travel), 2, color);
        } else if (is_plug) {
            if (handle.id == builder.wire_source()) at = cursor.at;
            along_line(painter, on_screen(handle.id).middle(), at, 0, 9,
                       [&](Vec2 point, int /*index*/) { draw_bead(painter, point, color); });
        }
        draw_icon(painter,
                  is_plug                               ? BuildIcon::plug
                  : handle.kind == Handle::Kind::travel ? BuildIcon::travel
                                                        : BuildIcon::stretch,
                  color, at, is_plug || handle.kind == Handle::Kind::travel ? 0.7 : 0.5);
    }
}

void BuildOverlay::draw_name(Painter& painter, sim::PlayerId id, Vec2 tip) const {
    const std::string name = editor_.session.names().of(id);
    const double width = std::min(std::ceil(painter.width(name, 15)), 130.0) + 16;
    const Vec2 middle = tip + Vec2{14 + width / 2, 32};
    painter.panel({width, 22}, {mixed(editor_.color_of(id), kPaper, 0.6), 11, 2}, {middle});
    painter.text(name, {15, kInk, 0.5, 130}, {middle});
}

/// One that is off the screen waits at its edge, and so shows the way.
void BuildOverlay::draw_friends(Painter& painter) const {
    const Area room = editor_.camera.free_screen();
    for (const auto& [id, cursor] : editor_.shared().cursors()) {
        if (cursor.is_trying || !friends_.contains(id) || editor_.session.is_own(id)) continue;
        const Color color = editor_.color_of(id);
        if (editor_.shown.draft().find(cursor.selected) != nullptr)
            draw_frame(painter, on_screen(cursor.selected).grown(2), 3, color);
        const Vec2 tip = Area{room.min, room.max - Vec2{70, 88}}.nearest(editor_.camera.to_screen(friends_.at(id)));
        draw_icon(painter, BuildIcon::pointer, color, tip, kPointerSize);
        draw_name(painter, id, tip);
    }
}

void BuildOverlay::draw_cursor(Painter& painter, const BuildCursor& cursor) const {
    const Color color = editor_.color_of(cursor.id);
    const BuildTool& tool = cursor.builder.tool();
    // The mouse has the system's arrow, which no frame can be as quick as.
    if (!cursor.is_mouse) draw_icon(painter, BuildIcon::pointer, color, cursor.at, kPointerSize);
    if (!cursor.is_mouse && cursor.id != 0 && editor_.session.head_count() > 1)
        draw_name(painter, cursor.id, cursor.at + Vec2{34, 0});
    const Vec2 badge = cursor.at + Vec2{30, 32};
    painter.panel({34, 34}, {color, 17, 2}, {badge});
    painter.panel({23, 23}, {kPaper, 12, 0}, {badge});
    if (tool.kind == BuildTool::Kind::prop) return editor_.palette.draw(painter, tool.prop, badge, {20, 20});
    draw_icon(painter, icon_of(tool.kind), kPaper, badge, 0.45);
}

void BuildOverlay::draw_hint(Painter& painter, const BuildControls& controls) const {
    constexpr double kWidestHint = 940;
    const auto cursor = editor_.cursors.find(editor_.active);
    const std::string hint = build_hint(editor_, cursor != editor_.cursors.end() ? &cursor->second : nullptr, controls);
    if (hint.empty()) return;
    const Vec2 middle{-26, editor_.camera.free_screen().max.y - 22};
    painter.panel({std::min(std::ceil(painter.width(hint, 17)), kWidestHint) + 28, 30}, {kPaper, 15, 2}, {middle});
    painter.text(hint, {17, kInk, 0.5, kWidestHint}, {middle});
}

void BuildOverlay::draw(Painter& painter) {
    const BuildControls controls = build_controls(editor_, navigator_);
    const bool is_in_menu = editor_.ui.pages().is_open();
    const auto is_building = [&](const BuildCursor& cursor) { return !editor_.is_trying(cursor) && !is_in_menu; };
    const auto all_try =
        std::ranges::none_of(editor_.cursors, [&](const auto& entry) { return is_building(entry.second); });
    if (!editor_.try_out.has_own() || !all_try) draw_objects(painter);
    for (const auto& [device, cursor] : editor_.cursors) {
        if (is_building(cursor)) draw_work(painter, cursor, control_at(controls, cursor.at) == nullptr);
    }
    draw_friends(painter);
    if (is_in_menu) return;
    draw_controls(painter, editor_, controls);
    draw_hint(painter, controls);
    for (const auto& [device, cursor] : editor_.cursors) {
        if (is_building(cursor)) draw_cursor(painter, cursor);
    }
}

}  // namespace piggyback::game
