#pragma once

#include <string>

#include "audio/sounds.hpp"
#include "draw/animation.hpp"
#include "input/couch.hpp"
#include "input/held_controls.hpp"
#include "input/shortcuts.hpp"
#include "input/touchpads.hpp"
#include "text/strings.hpp"
#include "ui/pages.hpp"

namespace piggyback::game {

/// What every widget needs: the strings, the sounds, the page stack, and the state of the mouse and the keys.
class Ui {
public:
    Ui(const Strings& strings, Sounds& sounds, const FrameClock& clock, const store::Settings& settings)
        : couch(settings),
          strings_(strings),
          sounds_(sounds),
          clock_(clock),
          settings_(settings),
          shortcuts_(settings) {}

    template <typename... Arguments>
    std::string text(const std::string& key, const Arguments&... arguments) const {
        return strings_(key, arguments...);
    }

    const Strings& strings() const { return strings_; }
    void play(const std::string& sound) { sounds_.play(sound); }
    /// Those of the present screen.
    Pages& pages() const { return *pages_; }
    Time now() const { return clock_.now; }
    /// When the latest click began; the presses of a double click count as one.
    Time click_began() const { return click_began_; }
    /// The latest press was a further one of a double click.
    bool is_double_click() const { return is_double_click_; }
    const store::Settings& settings() const { return settings_; }
    const Shortcuts& shortcuts() const { return shortcuts_; }
    /// Under an open page, none is.
    bool is_held(Shortcut shortcut) const {
        return !pages().is_open() && held.has(shortcuts_.key(shortcut), shortcuts_.button(shortcut));
    }

    /// Those of the device whose input is being handled. The keyboard has two when its halves play apart, and an
    /// onlooker none.
    std::vector<int> slots() const { return couch.slots_of(device); }
    /// The first of them. What an onlooker asks for goes out in the name of the first player here.
    int slot() const { return slots().empty() ? couch.first_slot() : slots().front(); }

    /// The window keeps these two up to date. The mouse counts as the keyboard.
    HeldControls held;
    Couch::Device device = Couch::kKeyboard;
    /// Begins afresh with each party.
    Couch couch;
    Touchpads touchpads;

    // For the window.
    void start_pages(GameObject& object) { pages_ = &object.add<Pages>(sounds_, device); }
    void note_press(bool repeat) {
        is_double_click_ = repeat;
        if (!repeat) click_began_ = now();
    }

private:
    const Strings& strings_;
    Sounds& sounds_;
    const FrameClock& clock_;
    const store::Settings& settings_;
    Shortcuts shortcuts_;
    Pages* pages_ = nullptr;
    Time click_began_{};
    bool is_double_click_ = false;
};

}  // namespace piggyback::game
