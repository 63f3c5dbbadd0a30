// The real screens and a real server, in windows that SDL does not show, worked by virtual gamepads.
#pragma once

#include <SDL.h>
#include <gtest/gtest.h>

#include "common/live_network.hpp"
#include "party/cast.hpp"
#include "piggyback/platform/system.hpp"
#include "playtest.hpp"
#include "screens.hpp"
#include "support/eventually.hpp"
#include "support/temp_folder.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {

namespace pad = platform::pad;

struct Headless {
    Headless() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "no such device", SDL_HINT_OVERRIDE);
    }
};

class InWindows : public testing::Test {
protected:
    /// The newest window has the focus.
    Station& open(const Station::Screen& screen) {
        focused_ =
            stations.emplace_back(std::make_unique<Station>(shared, platform::Window::Options{"Test", {320, 180}}))
                .get();
        focused_->show(screen);
        return *focused_;
    }

    void frame() {
        while (const auto routed = system.wait_event({})) {
            for (const auto& station : stations) station->handle(routed->event, clock_now(), station.get() == focused_);
        }
        for (const auto& station : stations) station->frame(clock_now());
    }

    bool until(const std::function<bool()>& has_happened) {
        return tests::eventually([&] { return frame(), has_happened(); });
    }

    SDL_Joystick* plug_in() {
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        frame();
        return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    }

    void tap(SDL_Joystick* joystick, const std::vector<platform::PadButton>& buttons) {
        for (const platform::PadButton button : buttons) {
            for (const Uint8 state : std::array<Uint8, 2>{SDL_PRESSED, SDL_RELEASED}) {
                SDL_JoystickSetVirtualButton(joystick, button, state);
                frame();
            }
        }
    }

    void press(Station& station, platform::Key key) {
        for (const bool down : {true, false}) {
            station.handle(platform::KeyEvent{key, down}, clock_now(), true);
            frame();
        }
    }

    bool reaches_party(Station& station) {
        return until([&] { return !station.world().all<NameTag>().empty(); });
    }

    static std::string focus_of(Station& station) {
        const Widget* widget = station.pages().focused();
        return widget != nullptr ? widget->object().name() : "";
    }

    static const sim::Player& confirmed(const Station& station, std::size_t index) {
        return station.session->client().confirmed_world()->players.at(index);
    }

    Headless headless;
    platform::System system;
    tests::TempFolder folder;
    apps::LiveNetwork network{true, {.data_folder = folder.path}};
    Shared shared{{.name = "Mina", .assets = PIGGYBACK_BUILD_DIR "/share/piggyback", .data_folder = folder.path},
                  network};
    Stations stations;

private:
    Station* focused_ = nullptr;
};

}  // namespace piggyback::game
