// The editor's buttons. They are no Widgets, as several cursors work them at once and none has the focus.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "draw/build_icons.hpp"
#include "ui/navigator.hpp"
#include "workshop/editor.hpp"

namespace piggyback::game {

struct BuildControl {
    /// `bare` has no background until it is pointed at.
    enum class Look : std::uint8_t { card, button, bare, label, slider, overview };

    std::string name;
    Area area;
    Look look = Look::button;
    std::optional<BuildIcon> icon;
    /// The class whose picture it has.
    std::string picture;
    std::string text;
    double text_size = 18;
    /// 0 sets a label at its left.
    double anchor = 0.5;
    Color fill = kPeach;
    /// Whoever holds this tool is marked on it.
    std::optional<BuildTool> tool;
    /// How far along a slider is, from 0 to 1.
    double along = 0;
    /// What it says to whoever points at it.
    std::string hint;
    /// Null for one that does nothing, or not just now.
    std::function<void(BuildCursor& cursor)> act;
    /// It acts again and again while it is held.
    bool repeats = false;
    bool is_greyed = false;

    /// It acts in every frame while it is held, wherever the cursor goes.
    bool follows_cursor() const { return look == Look::slider || look == Look::overview; }
};

/// From back to front.
using BuildControls = std::vector<BuildControl>;

/// All of them as they are this moment. They refer to the editor's cursors, so they are not to be kept.
BuildControls build_controls(Editor& editor, Navigator& navigator);
/// The card with the properties of what that cursor has selected.
void add_inspector(BuildControls& controls, Editor& editor, BuildCursor& owner);
/// A small map of a level that is not all on the screen. A press on it looks there.
void add_overview(BuildControls& controls, Editor& editor);
void draw_overview(Painter& painter, const Editor& editor, const Area& area);
/// The foremost, or null.
const BuildControl* control_at(const BuildControls& controls, Vec2 point);
/// The tools that are in the bar, from left to right.
std::vector<BuildTool> tools_in_bar(const Editor& editor);
/// Of any but a prop's.
BuildIcon icon_of(BuildTool::Kind tool);

/// Between the icon and the number of a slider with that area.
inline Area slider_track(const Area& area) {
    return {{area.min.x + 58, area.middle().y - 4}, {area.max.x - 50, area.middle().y + 4}};
}

void draw_controls(Painter& painter, const Editor& editor, const BuildControls& controls);

}  // namespace piggyback::game
