#pragma once

#include "input/handler.hpp"
#include "workshop/build_controls.hpp"

namespace piggyback::game {

/// Turns the mouse, the keys, pads and phones into what the editor's cursors do.
class BuildInput : public scene::Component, public InputHandler {
public:
    BuildInput(Editor& editor, Navigator& navigator) : editor_(editor), ui_(editor.ui), navigator_(navigator) {}

    bool on_input(const platform::Event& event) override;

private:
    void awake() override;
    void on_destroy() override;
    void update(double dt) override;
    bool on_pointer(const scene::PointerEvent& event) override;
    bool on_key(const platform::KeyEvent& key, BuildCursor& cursor);
    bool on_edit_key(const platform::KeyEvent& key, Builder& builder) const;
    bool on_pad(const platform::PadEvent& pad, BuildCursor& cursor);
    void on_touch(const Touch& touch, BuildCursor& cursor);

    BuildCursor& use(const Couch::Device& device);
    void move(BuildCursor& cursor, Vec2 to);
    /// As a pad or a phone does: what goes past the screen's edge moves the picture instead.
    void push(BuildCursor& cursor, Vec2 by);
    void press(BuildCursor& cursor, bool erases = false);
    static void release(BuildCursor& cursor);
    void toggle_trying(BuildCursor& cursor);
    void repeat(BuildCursor& cursor, double dt);
    void follow_keys(const Couch::Device& device, BuildCursor& cursor, double dt);
    void next_tool(Builder& builder, int way) const;

    Editor& editor_;
    Ui& ui_;
    Navigator& navigator_;
};

}  // namespace piggyback::game
