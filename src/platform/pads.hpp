#pragma once

#include <array>
#include <deque>
#include <map>

#include "piggyback/platform/system.hpp"
#include "sdl.hpp"

namespace piggyback::platform {

/// Opens game controllers as they are plugged in, and turns their sticks into buttons.
class Pads {
public:
    /// Ignores an event that is not about a controller.
    void translate(const SDL_Event& event, std::deque<RoutedEvent>& out);

private:
    struct Pad {
        std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller;
        std::string name;
        /// -1, 0 or 1, across and down.
        std::array<int, 2> tilt{};
    };

    void open(int device);
    static void tilt(Pad& pad, const SDL_ControllerAxisEvent& event, std::deque<RoutedEvent>& out);

    std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace piggyback::platform
