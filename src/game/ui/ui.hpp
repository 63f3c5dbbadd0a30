#pragma once

#include <optional>
#include <string>
#include <utility>

#include "audio/sounds.hpp"
#include "draw/animation.hpp"
#include "text/strings.hpp"
#include "ui/pages.hpp"

namespace piggyback::game {

/// What every widget needs: the strings, the sounds, the page stack, and the state of the mouse and the caret.
class Ui {
public:
    Ui(const Strings& strings, Sounds& sounds, const FrameClock& clock)
        : strings_(strings), sounds_(sounds), clock_(clock) {}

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
    /// A text field calls this at each update for as long as it wants the input method.
    void want_text_input(const Area& caret) { caret_ = caret; }

    // For the window.
    void start_pages(GameObject& object) { pages_ = &object.add<Pages>(sounds_); }
    void begin_click() { click_began_ = now(); }
    std::optional<Area> take_caret() { return std::exchange(caret_, std::nullopt); }

private:
    const Strings& strings_;
    Sounds& sounds_;
    const FrameClock& clock_;
    Pages* pages_ = nullptr;
    Time click_began_{};
    std::optional<Area> caret_;
};

}  // namespace piggyback::game
