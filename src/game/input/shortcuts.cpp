#include "input/shortcuts.hpp"

#include <algorithm>
#include <array>

#include "input/handler.hpp"
#include "piggyback/platform/system.hpp"

namespace piggyback::game {
namespace {

namespace key = platform::key;
namespace pad = platform::pad;

struct UsualPlace {
    const char* name = "";
    platform::Key key = 0;
    platform::PadButton button = -1;
};

/// In the order of Shortcut. Those that share a key or button are never of use at the same time, and move together.
constexpr std::array<UsualPlace, 19> kUsualPlaces{{{"shortcut.chat", key::kEnter},
                                                   {"shortcut.rewind", key::kR, pad::kX},
                                                   {"shortcut.swap", key::kQ, pad::kLeftShoulder},
                                                   {"shortcut.both", key::kLeftShift, pad::kRightShoulder},
                                                   {"shortcut.emote_1", key::k1, pad::kX},
                                                   {"shortcut.emote_2", key::k1 + 1, pad::kB},
                                                   {"shortcut.emote_3", key::k1 + 2, pad::kLeftShoulder},
                                                   {"shortcut.emote_4", key::k1 + 3, pad::kRightShoulder},
                                                   {"shortcut.countdown", key::kC, pad::kY},
                                                   {"shortcut.roster", key::kTab, pad::kBack},
                                                   {"shortcut.levels", key::kL},
                                                   {"shortcut.pause", key::kP},
                                                   {"shortcut.play_on", key::kP, pad::kY},
                                                   {"shortcut.hint", key::kH},
                                                   {"shortcut.yes", key::kY, pad::kY},
                                                   {"shortcut.no", key::kN, pad::kB},
                                                   {"shortcut.versus", key::kV},
                                                   {"menu.retry", key::kT, pad::kB},
                                                   {"build.return", key::kM}}};

/// The spares, best first. Each move either displaces a shortcut or takes a spare, so one for each move is enough.
std::vector<int> spares(bool on_pad) {
    if (on_pad) return {pad::kLeftTrigger, pad::kRightTrigger, pad::kA, pad::kLeftStickPress, pad::kRightStickPress};
    constexpr platform::Key kKeyA = 4;
    std::vector<int> keys;
    for (const char letter : std::string_view("EFGBXZUIOJ")) keys.push_back(kKeyA + letter - 'A');
    return keys;
}

}  // namespace

bool Shortcuts::is_move(bool on_pad, int control) const {
    if (on_pad) return std::ranges::count(settings_.pad_buttons, control) > 0;
    return std::ranges::count(settings_.left_keys, control) + std::ranges::count(settings_.right_keys, control) > 0;
}

int Shortcuts::place_of(bool on_pad, int usual) const {
    if (usual < 0 || !is_move(on_pad, usual)) return usual;
    // Each displaced control takes the next spare that is free.
    std::vector<int> displaced;
    for (const UsualPlace& place : kUsualPlaces) {
        const int control = on_pad ? place.button : place.key;
        if (is_move(on_pad, control) && std::ranges::count(displaced, control) == 0) displaced.push_back(control);
    }
    std::vector<int> free = spares(on_pad);
    std::erase_if(free, [&](int control) { return is_move(on_pad, control); });
    return free.at(std::ranges::find(displaced, usual) - displaced.begin());
}

platform::Key Shortcuts::key(Shortcut shortcut) const {
    return place_of(false, kUsualPlaces.at(static_cast<std::size_t>(shortcut)).key);
}

platform::PadButton Shortcuts::button(Shortcut shortcut) const {
    return place_of(true, kUsualPlaces.at(static_cast<std::size_t>(shortcut)).button);
}

bool Shortcuts::is_pressed(Shortcut shortcut, const platform::Event& event) const {
    if (pressed_button(event) >= 0) return pressed_button(event) == button(shortcut);
    const platform::Key pressed = pressed_key(event);
    if (pressed == key::kKeypadEnter && !is_move(false, pressed)) return shortcut == Shortcut::chat;
    return pressed == key(shortcut);
}

std::string Shortcuts::key_label(Shortcut shortcut) const {
    const platform::Key place = key(shortcut);
    return place == key::kEnter ? "Enter" : place == key::kLeftShift ? "Shift" : platform::key_label(place);
}

std::string Shortcuts::button_label(Shortcut shortcut) const {
    return platform::pad_label(button(shortcut));
}

std::vector<Shortcuts::Moved> Shortcuts::moved() const {
    std::vector<Moved> all;
    for (std::size_t index = 0; index < kUsualPlaces.size(); ++index) {
        const auto shortcut = static_cast<Shortcut>(index);
        const UsualPlace& usual = kUsualPlaces.at(index);
        if (key(shortcut) != usual.key) all.push_back({usual.name, key_label(shortcut)});
        if (button(shortcut) != usual.button) all.push_back({usual.name, button_label(shortcut)});
    }
    return all;
}

std::string emote_labels(const Shortcuts& shortcuts, bool on_pad) {
    std::string labels;
    for (const Shortcut emote : kEmoteShortcuts) {
        labels += labels.empty() ? "" : "  ";
        labels += on_pad ? shortcuts.button_label(emote) : shortcuts.key_label(emote);
    }
    return labels;
}

const char* fixed_use(bool on_pad, int control) {
    if (control == (on_pad ? pad::kStart : key::kEscape)) return "fixed.menu";
    if (on_pad) return control >= pad::kStickLeft && control <= pad::kStickDown ? "fixed.stick" : nullptr;
    if (control == key::kF5 || control == key::kF6) return "fixed.playtest";
    return control == key::kF3 ? "fixed.details" : control == key::kF11 ? "fixed.full_screen" : nullptr;
}

}  // namespace piggyback::game
