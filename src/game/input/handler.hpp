#pragma once

#include <functional>

#include "piggyback/platform/events.hpp"
#include "piggyback/scene/object.hpp"

namespace piggyback::game {

/// Gets keys, buttons and text, the last drawn first.
class InputHandler {
public:
    InputHandler() = default;
    InputHandler(const InputHandler&) = delete;
    InputHandler& operator=(const InputHandler&) = delete;
    virtual ~InputHandler() = default;

    /// Returns true to keep the event from those behind.
    virtual bool on_input(const platform::Event& event) = 0;
};

/// For input handling too small to need a class.
class OnInput : public scene::Component, public InputHandler {
public:
    explicit OnInput(std::function<bool(const platform::Event&)> handle) : handle_(std::move(handle)) {}
    bool on_input(const platform::Event& event) override { return handle_(event); }

private:
    std::function<bool(const platform::Event&)> handle_;
};

/// The key that went down, not counting repeats, or -1.
inline platform::Key pressed_key(const platform::Event& event) {
    const auto* key = std::get_if<platform::KeyEvent>(&event);
    return key != nullptr && key->down && !key->repeat ? key->key : -1;
}

/// The button that went down, or -1.
inline platform::PadButton pressed_button(const platform::Event& event) {
    const auto* pad = std::get_if<platform::PadEvent>(&event);
    return pad != nullptr && pad->down ? pad->button : -1;
}

}  // namespace piggyback::game
