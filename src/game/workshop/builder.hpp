#pragma once

#include <functional>
#include <optional>
#include <string>

#include "piggyback/content/detail/edit_history.hpp"
#include "workshop/clips.hpp"
#include "workshop/prop_palette.hpp"

namespace piggyback::game {

struct BuildTool {
    enum class Kind : std::uint8_t { hand, ground, box, eraser, wire, region, prop };

    Kind kind = Kind::hand;
    /// The class that is placed.
    std::string prop;

    bool operator==(const BuildTool&) const = default;
};

/// A point that can be dragged to change an object.
struct Handle {
    enum class Kind : std::uint8_t { top_right, bottom_left, plug, travel };

    Kind kind = Kind::plug;
    int id = 0;
    Vec2 at;
};

/// One person's tool, selection and history, and what their presses and drags do to the draft. It knows no device.
class Builder {
public:
    enum class Drag : std::uint8_t {
        none,
        view,
        paint,
        box,
        erase_props,
        move,
        stretch,
        size_zone,
        wire,
        travel,
        frame,
        carry
    };
    /// Plays the sound of that name.
    using Play = std::function<void(const char* sound)>;

    Builder(ShownDraft& shown, const PropPalette& palette, Play play)
        : shown_(shown), palette_(palette), play_(std::move(play)) {}

    /// `dot` is how many of the draft's units one of the interface's covers.
    void point(Vec2 at, double dot);
    /// With `erases`, as if with the eraser.
    void press(bool erases = false);
    void release();

    /// A prop's tool is put down after one use, unless it is picked twice.
    void pick_tool(BuildTool tool);
    void select(int id) { selected_ = id; }
    /// As one step of the history.
    void change(const edit::Changes& changes, const char* sound = "click");
    void undo();
    void redo();
    void erase_selected();
    void copy();
    /// At the cursor.
    void paste();
    /// Beside what is selected.
    void duplicate();

    const BuildTool& tool() const { return tool_; }
    /// 0 if there is none, also when someone has erased it.
    int selected() const { return shown_.draft().find(selected_) != nullptr ? selected_ : 0; }
    /// The tiles that are selected, with all that is in them.
    const std::optional<Area>& region() const { return region_; }
    bool keeps_tool() const { return is_precise || is_picked_twice_; }
    Vec2 at() const { return at_; }
    Drag drag() const { return drag_; }
    const content::EditHistory& history() const { return history_; }
    std::vector<Handle> handles() const;
    /// The one that a press would take.
    std::optional<Handle> handle_in_reach() const;
    /// The object that a press would take, or the one that a wire would be plugged into; or 0.
    int hovered() const;
    /// What a press or a release would fill with ground, erase, or place.
    std::optional<Area> outline() const;
    /// The object from which a wire is being drawn, or 0.
    int wire_source() const { return drag_ == Drag::wire ? dragged_ : 0; }

    /// Places go by tenths of a tile and not by halves, and a prop's tool stays in hand.
    bool is_precise = false;

private:
    void begin(Drag drag, int id = 0);
    bool take_handle();
    void press_eraser();
    void go_on();
    void make(const edit::Changes& changes, const char* sound = nullptr);
    Clip selection() const;
    /// The copy is then what is selected.
    void add_copy(const Clip& clip, Vec2 by, bool is_region);
    void place_prop();
    void erase(const Clip& clip) { make(erasing(shown_.draft(), clip), "build_erase"); }
    /// The whole tiles by which the region would be moved toward that offset, and stay in the level.
    Vec2 whole_tiles(const Area& region, Vec2 by) const;
    void finish_drag();
    void paint_line(Vec2 from, Vec2 to);
    void paint_box();
    void stretch();
    void set_travel();
    void plug_in();
    /// Where an object of that class and size comes to lie with its middle near that point.
    edit::Place placed(const edit::Object& object, Vec2 middle) const;
    int snapped(double units) const;
    double reach() const;

    ShownDraft& shown_;
    const PropPalette& palette_;
    Play play_;
    content::EditHistory history_;
    BuildTool tool_;
    int selected_ = 0;
    bool is_picked_twice_ = false;
    std::optional<Area> region_;
    std::optional<Clip> copied_;
    bool is_region_copied_ = false;
    Vec2 at_;
    double dot_ = 1;

    Drag drag_ = Drag::none;
    int dragged_ = 0;
    Handle::Kind handle_ = Handle::Kind::plug;
    /// Where it was pressed, and where the dragged object then was.
    Vec2 from_;
    edit::Place original_;
    /// It has gone far enough not to be a click.
    bool has_moved_ = false;
    /// What is painted.
    std::uint32_t tile_ = 0;
};

}  // namespace piggyback::game
