#pragma once

#include <cstdint>
#include <string>
#include <variant>

namespace piggyback::platform {

/// A physical key, by its USB usage number, whatever the layout prints on it.
using Key = int;

namespace key {
inline constexpr Key kC = 6;
inline constexpr Key kH = 11;
inline constexpr Key kL = 15;
inline constexpr Key kM = 16;
inline constexpr Key kN = 17;
inline constexpr Key kP = 19;
inline constexpr Key kQ = 20;
inline constexpr Key kR = 21;
inline constexpr Key kT = 23;
inline constexpr Key kV = 25;
inline constexpr Key kY = 28;
inline constexpr Key k1 = 30;
inline constexpr Key kEnter = 40;
inline constexpr Key kEscape = 41;
inline constexpr Key kBackspace = 42;
inline constexpr Key kTab = 43;
inline constexpr Key kSpace = 44;
inline constexpr Key kF3 = 60;
inline constexpr Key kF5 = 62;
inline constexpr Key kF6 = 63;
inline constexpr Key kF11 = 68;
inline constexpr Key kInsert = 73;
inline constexpr Key kHome = 74;
inline constexpr Key kDelete = 76;
inline constexpr Key kEnd = 77;
inline constexpr Key kRight = 79;
inline constexpr Key kLeft = 80;
inline constexpr Key kDown = 81;
inline constexpr Key kUp = 82;
inline constexpr Key kKeypadEnter = 88;
inline constexpr Key kLeftShift = 225;
inline constexpr Key kRightShift = 229;
}  // namespace key

/// A game controller's button, by SDL's number. The left stick's directions and the triggers count as buttons too.
using PadButton = int;

namespace pad {
inline constexpr PadButton kA = 0;
inline constexpr PadButton kB = 1;
inline constexpr PadButton kX = 2;
inline constexpr PadButton kY = 3;
inline constexpr PadButton kBack = 4;
inline constexpr PadButton kStart = 6;
inline constexpr PadButton kLeftStickPress = 7;
inline constexpr PadButton kRightStickPress = 8;
inline constexpr PadButton kLeftShoulder = 9;
inline constexpr PadButton kRightShoulder = 10;
inline constexpr PadButton kUp = 11;
inline constexpr PadButton kDown = 12;
inline constexpr PadButton kLeft = 13;
inline constexpr PadButton kRight = 14;
inline constexpr PadButton kStickLeft = 32;
inline constexpr PadButton kStickRight = 33;
inline constexpr PadButton kStickUp = 34;
inline constexpr PadButton kStickDown = 35;
inline constexpr PadButton kLeftTrigger = 36;
inline constexpr PadButton kRightTrigger = 37;
}  // namespace pad

struct KeyEvent {
    Key key = 0;
    bool down = false;
    bool repeat = false;
    bool shift = false;
    /// The Latin letter pressed together with Ctrl or Command, or 0.
    char shortcut = 0;
    /// Ctrl or Command is held.
    bool control = false;
    bool alt = false;
};

struct PadEvent {
    /// Names the device, alike in every process on this machine.
    std::string pad;
    PadButton button = 0;
    bool down = false;
};

struct PadRemoved {
    std::string pad;
};

/// Something was pressed on a pad, which may have no mapping or be a phone. It wakes whatever watches such pads.
struct PadTouched {};

struct TextEvent {
    std::string text;
    /// An input method's unfinished text, which replaces the last.
    bool composing = false;
};

struct MouseEvent {
    enum class Kind : std::uint8_t { move, press, release };

    Kind kind = Kind::move;
    /// In the window's real pixels.
    double x = 0;
    double y = 0;
    /// A further press of a double click.
    bool repeat = false;
};

/// A mouse button other than the left. It happens where the last MouseEvent was.
struct OtherButton {
    enum class Kind : std::uint8_t { right, middle };

    Kind kind = Kind::right;
    bool down = false;
};

struct WheelEvent {
    /// Positive is away from the player.
    int clicks = 0;
};

struct FileDropped {
    /// UTF-8.
    std::string path;
};

struct FocusLost {};
struct CloseRequest {};

using Event = std::variant<KeyEvent, PadEvent, PadRemoved, TextEvent, MouseEvent, WheelEvent, FileDropped, FocusLost,
                           CloseRequest, PadTouched, OtherButton>;

}  // namespace piggyback::platform
