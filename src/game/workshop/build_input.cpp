#include "workshop/build_input.hpp"

namespace piggyback::game {
namespace {

constexpr double kZoomStep = 1.25;
constexpr double kFirstRepeat = 0.4;
constexpr double kRepeatGap = 0.09;
// In the interface's units a second.
constexpr double kSlideSpeed = 900;
constexpr double kSlowestCursor = 170;
constexpr double kFastestCursor = 820;
constexpr platform::Key kMinusKey = 45;
constexpr platform::Key kPlusKey = 46;

}  // namespace

void BuildInput::awake() {
    const auto is_trying = [this](const Couch::Device& device) {
        return editor_.cursors.contains(device) && editor_.is_trying(editor_.cursors.at(device));
    };
    ui_.touchpads = {
        .is_wanted = [this, is_trying](const Couch::Device& device) { return is_live() && !is_trying(device); },
        .take = [this](const Couch::Device& device, const Touch& touch) { on_touch(touch, use(device)); },
        .can_return = is_trying};
}

void BuildInput::on_destroy() {
    ui_.touchpads = {};
}

BuildCursor& BuildInput::use(const Couch::Device& device) {
    editor_.active = device;
    BuildCursor& cursor = editor_.cursor_of(device);
    cursor.builder.is_precise =
        cursor.is_mouse && (ui_.held.has(platform::key::kLeftShift) || ui_.held.has(platform::key::kRightShift));
    return cursor;
}

void BuildInput::move(BuildCursor& cursor, Vec2 to) {
    const Vec2 by = to - std::exchange(cursor.at, to);
    if (cursor.slides || cursor.builder.drag() == Builder::Drag::view) {
        editor_.camera.slide(by);
        editor_.camera.aim();
    }
    editor_.aim(cursor);
}

void BuildInput::push(BuildCursor& cursor, Vec2 by) {
    const Vec2 to = editor_.camera.screen().grown(-8).nearest(cursor.at + by);
    editor_.camera.slide(to - cursor.at - by);
    move(cursor, to);
}

void BuildInput::press(BuildCursor& cursor, bool erases) {
    editor_.aim(cursor);
    const BuildControls controls = build_controls(editor_, navigator_);
    if (const BuildControl* control = control_at(controls, cursor.at)) {
        if (!control->act || erases) return;
        cursor.held = control->name;
        cursor.repeat_in = control->follows_cursor() ? 0 : kFirstRepeat;
        ui_.play("click");
        control->act(cursor);
    } else if (!std::exchange(editor_.shows_all_props, false)) {
        // Whoever reaches for the level wants to change it.
        if (editor_.is_trying(cursor)) return editor_.toggle_trying(cursor, false);
        cursor.builder.press(erases);
    }
}

void BuildInput::release(BuildCursor& cursor) {
    cursor.held.clear();
    cursor.builder.release();
}

void BuildInput::repeat(BuildCursor& cursor, double dt) {
    cursor.repeat_in -= dt;
    if (cursor.held.empty() || cursor.repeat_in > 0) return;
    const BuildControls controls = build_controls(editor_, navigator_);
    const auto held = std::ranges::find(controls, cursor.held, &BuildControl::name);
    if (held == controls.end() || !held->repeats) return;
    if (!held->follows_cursor() && control_at(controls, cursor.at) == nullptr) return;
    cursor.repeat_in = held->follows_cursor() ? 0 : kRepeatGap;
    held->act(cursor);
}

/// From one of the bars it is at the spawn.
void BuildInput::toggle_trying(BuildCursor& cursor) {
    editor_.toggle_trying(cursor, editor_.camera.free_screen().overlaps({cursor.at, cursor.at}));
}

bool BuildInput::on_pointer(const scene::PointerEvent& event) {
    BuildCursor& cursor = use(Couch::kKeyboard);
    move(cursor, event.world);
    if (event.kind == scene::PointerEvent::Kind::press) press(cursor);
    if (event.kind == scene::PointerEvent::Kind::release) {
        repeat(cursor, 0);
        release(cursor);
    }
    return true;
}

bool BuildInput::on_input(const platform::Event& event) {
    // A tap on a key may be over before the next frame.
    editor_.steer();
    if (const auto* key = std::get_if<platform::KeyEvent>(&event))
        return key->down && on_key(*key, use(Couch::kKeyboard));
    if (const auto* pad = std::get_if<platform::PadEvent>(&event))
        return ui_.couch.is_seated(pad->pad) && on_pad(*pad, use(pad->pad));
    if (const auto* wheel = std::get_if<platform::WheelEvent>(&event)) {
        editor_.camera.zoom(std::pow(kZoomStep, std::clamp(wheel->clicks, -3, 3)), use(Couch::kKeyboard).at);
    } else if (const auto* button = std::get_if<platform::OtherButton>(&event)) {
        BuildCursor& cursor = use(Couch::kKeyboard);
        if (button->kind == platform::OtherButton::Kind::middle) {
            cursor.slides = button->down;
        } else {
            button->down ? press(cursor, true) : release(cursor);
        }
    } else if (std::holds_alternative<platform::FocusLost>(event) && editor_.cursors.contains(Couch::kKeyboard)) {
        release(editor_.cursors.at(Couch::kKeyboard));
    }
    return false;
}

bool BuildInput::on_key(const platform::KeyEvent& key, BuildCursor& cursor) {
    const Shortcuts& shortcuts = ui_.shortcuts();
    if (key.shortcut == 0 && key.key == shortcuts.key(Shortcut::retry)) {
        if (key.repeat) return true;
        // A mouse beside a television has no piglet until it asks for one.
        if (cursor.id == 0) ui_.couch.add(Couch::kKeyboard);
        toggle_trying(cursor);
    } else if (key.key == platform::key::kEscape && editor_.is_trying(cursor)) {
        editor_.toggle_trying(cursor, false);
    } else if (key.key == platform::key::kEscape) {
        // The menu opens only when there is nothing to put down.
        const bool was_busy = std::exchange(editor_.shows_all_props, false) || cursor.builder.selected() != 0 ||
                              cursor.builder.tool() != BuildTool{};
        cursor.builder.pick_tool({});
        cursor.builder.select(0);
        return was_busy;
    } else if (key.key == kMinusKey || key.key == kPlusKey) {
        editor_.camera.zoom(key.key == kPlusKey ? kZoomStep : 1 / kZoomStep, editor_.camera.free_screen().middle());
    } else if (key.shortcut == 0 && key.key == shortcuts.key(Shortcut::swap)) {
        if (!key.repeat) editor_.try_out.swap(cursor.id);
    } else {
        // These would ask the party for what the workshop does not have.
        const auto is_it = [&](Shortcut shortcut) { return key.key == shortcuts.key(shortcut); };
        return (!editor_.is_trying(cursor) && on_edit_key(key, cursor.builder)) ||
               std::ranges::any_of(std::array{Shortcut::rewind, Shortcut::pause, Shortcut::hint, Shortcut::countdown},
                                   is_it);
    }
    return true;
}

bool BuildInput::on_edit_key(const platform::KeyEvent& key, Builder& builder) const {
    constexpr int kDigits = 9;
    if (key.shortcut == 'y' || (key.shortcut == 'z' && key.shift)) {
        builder.redo();
    } else if (key.shortcut == 'z') {
        builder.undo();
    } else if (key.shortcut == 'c' || key.shortcut == 'x') {
        builder.copy();
        if (key.shortcut == 'x') builder.erase_selected();
    } else if (key.shortcut == 'v') {
        builder.paste();
    } else if (key.shortcut == 'd') {
        builder.duplicate();
    } else if (key.shortcut == 's') {
        editor_.toasts.post(ui_.text("build.saved_itself"));
    } else if (key.key == platform::key::kDelete || key.key == platform::key::kBackspace) {
        builder.erase_selected();
    } else if (key.key >= platform::key::k1 && key.key < platform::key::k1 + kDigits) {
        builder.pick_tool(tools_in_bar(editor_).at(key.key - platform::key::k1));
    } else {
        return false;
    }
    return true;
}

void BuildInput::next_tool(Builder& builder, int way) const {
    const std::vector<BuildTool> tools = tools_in_bar(editor_);
    const auto place = std::ranges::find(tools, builder.tool()) - tools.begin();
    builder.pick_tool(tools[(place + std::ssize(tools) + way) % std::ssize(tools)]);
    ui_.play("click");
}

bool BuildInput::on_pad(const platform::PadEvent& pad, BuildCursor& cursor) {
    namespace button = platform::pad;
    const Shortcuts& shortcuts = ui_.shortcuts();
    if (!pad.down) {
        if (pad.button == button::kA || pad.button == button::kB) release(cursor);
        return false;
    }
    const bool is_shoulder = pad.button == button::kLeftShoulder || pad.button == button::kRightShoulder;
    if (pad.button == shortcuts.button(Shortcut::countdown)) {
        toggle_trying(cursor);
    } else if (editor_.is_trying(cursor)) {
        if (pad.button == shortcuts.button(Shortcut::swap)) editor_.try_out.swap(cursor.id);
        return std::ranges::any_of(kEmoteShortcuts,
                                   [&](Shortcut emote) { return pad.button == shortcuts.button(emote); });
    } else if (pad.button == button::kA || pad.button == button::kB) {
        press(cursor, pad.button == button::kB);
    } else if (pad.button == button::kX) {
        cursor.builder.undo();
    } else if (pad.button == button::kRightStickPress) {
        cursor.builder.redo();
    } else if (is_shoulder) {
        next_tool(cursor.builder, pad.button == button::kLeftShoulder ? -1 : 1);
    } else if (pad.button == button::kLeftTrigger || pad.button == button::kRightTrigger) {
        editor_.camera.zoom(pad.button == button::kRightTrigger ? kZoomStep : 1 / kZoomStep, cursor.at);
    } else {
        return false;
    }
    return true;
}

void BuildInput::on_touch(const Touch& touch, BuildCursor& cursor) {
    // Under someone's menu it can only let go.
    if (ui_.pages().is_open()) return release(cursor);
    switch (touch.kind) {
        case Touch::Kind::move:
            return push(cursor, touch.by);
        case Touch::Kind::press:
            return press(cursor);
        case Touch::Kind::release:
            return release(cursor);
        case Touch::Kind::pan:
            return editor_.camera.slide(touch.by);
        case Touch::Kind::zoom:
            return editor_.camera.zoom(touch.by.x, cursor.at);
        case Touch::Kind::undo:
            return cursor.builder.undo();
        case Touch::Kind::redo:
            return cursor.builder.redo();
        case Touch::Kind::try_out:
            return toggle_trying(cursor);
    }
}

/// The keys that would move a piglet move a pad's cursor, or for the keyboard the picture.
void BuildInput::follow_keys(const Couch::Device& device, BuildCursor& cursor, double dt) {
    const sim::SlotKeys all = ui_.couch.keys();
    sim::Keys keys = 0;
    for (const int slot : ui_.couch.slots_of(device)) keys |= all.at(slot);
    const Vec2 way{1.0 * sim::direction(keys),
                   ((keys & sim::kDown) != 0 ? 1.0 : 0.0) - ((keys & sim::kUp) != 0 ? 1 : 0)};
    cursor.moved_for = way == Vec2{} ? 0 : cursor.moved_for + dt;
    if (way == Vec2{} || editor_.is_trying(cursor) || Couch::is_phone(device)) return;
    constexpr platform::Key kLeftControl = 224;
    if (!cursor.is_mouse) {
        // Slow at first, to hit a small handle, and quick enough to cross the screen.
        const double urge = std::clamp((cursor.moved_for - 0.12) / 0.5, 0.0, 1.0);
        push(cursor, way * std::lerp(kSlowestCursor, kFastestCursor, urge) * dt);
    } else if (!ui_.held.has(kLeftControl)) {
        editor_.camera.slide(way * -kSlideSpeed * dt);
    }
}

void BuildInput::update(double dt) {
    for (auto& [device, cursor] : editor_.cursors) {
        if (ui_.pages().is_open() && (cursor.is_mouse || ui_.pages().owner() == device)) release(cursor);
        follow_keys(device, cursor, dt);
        repeat(cursor, dt);
    }
}

}  // namespace piggyback::game
