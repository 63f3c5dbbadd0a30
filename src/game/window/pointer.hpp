#pragma once

#include <utility>

#include "input/handler.hpp"
#include "piggyback/platform/detail/desktop.hpp"

namespace piggyback::game {

/// Hides the mouse pointer while only keys or pads are used.
class Pointer {
public:
    void handle(const platform::Event& event) {
        if (const auto* mouse = std::get_if<platform::MouseEvent>(&event)) {
            // Systems also report a move when the window under a resting pointer changes.
            const std::pair place{mouse->x, mouse->y};
            const bool has_moved = std::exchange(place_, place) != place;
            if (has_moved || mouse->kind != platform::MouseEvent::Kind::move) platform::show_pointer(true);
        } else if (std::holds_alternative<platform::WheelEvent>(event) ||
                   std::holds_alternative<platform::OtherButton>(event)) {
            platform::show_pointer(true);
        } else if (pressed_key(event) >= 0 || pressed_button(event) >= 0) {
            platform::show_pointer(false);
        }
    }

private:
    std::pair<double, double> place_{-1, -1};
};

}  // namespace piggyback::game
