#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "piggyback/platform/events.hpp"
#include "piggyback/store/settings.hpp"

namespace piggyback::game {

enum class Shortcut : std::uint8_t {
    chat,
    rewind,
    swap,
    both,
    emote_1,
    emote_2,
    emote_3,
    emote_4,
    countdown,
    roster,
    levels,
    pause,
    play_on,
    hint,
    yes,
    no,
    versus,
    retry,
    build
};

inline constexpr std::array kEmoteShortcuts{Shortcut::emote_1, Shortcut::emote_2, Shortcut::emote_3, Shortcut::emote_4};

/// Where the shortcuts are, given how the moves are bound. One whose usual key or button is taken by a move goes to a
/// spare one, so none is ever lost. Whatever reads a shortcut, or names its key, asks here.
class Shortcuts {
public:
    /// One that is not in its usual place.
    struct Moved {
        /// A string's key.
        const char* name = "";
        /// The label of the key or button that it has now.
        std::string control;

        bool operator==(const Moved&) const = default;
    };

    explicit Shortcuts(const store::Settings& settings) : settings_(settings) {}

    platform::Key key(Shortcut shortcut) const;
    /// -1 if pads have it only in a menu.
    platform::PadButton button(Shortcut shortcut) const;
    bool is_pressed(Shortcut shortcut, const platform::Event& event) const;
    std::string key_label(Shortcut shortcut) const;
    std::string button_label(Shortcut shortcut) const;
    std::vector<Moved> moved() const;

private:
    bool is_move(bool on_pad, int control) const;
    int place_of(bool on_pad, int usual) const;

    const store::Settings& settings_;
};

/// The labels of the four emotes' keys, or of their buttons, in a row.
std::string emote_labels(const Shortcuts& shortcuts, bool on_pad);

/// For a key or button that can never be a move, the key of the string that says what it does. Otherwise null.
const char* fixed_use(bool on_pad, int control);

}  // namespace piggyback::game
