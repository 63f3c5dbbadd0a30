#include <algorithm>

#include "menus/menus.hpp"
#include "piggyback/platform/system.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

using store::Settings;
using Column = store::Bindings Settings::*;

constexpr std::array kActions{"action.left", "action.right", "action.jump", "action.up", "action.down"};
constexpr std::array<std::pair<const char*, Column>, 3> kColumns{{{"bindings.left_half", &Settings::left_keys},
                                                                  {"bindings.right_half", &Settings::right_keys},
                                                                  {"bindings.pad", &Settings::pad_buttons}}};

bool is_pad(Column column) {
    return column == &Settings::pad_buttons;
}

/// A control that was in use elsewhere trades places, so that no action is ever left without one.
void bind(Settings& settings, Column column, int action, int control) {
    const int old = (settings.*column).at(action);
    for (const auto& [title, other] : kColumns) {
        if (is_pad(other) == is_pad(column)) std::ranges::replace(settings.*other, control, old);
    }
    (settings.*column).at(action) = control;
}

Pages::Page capture_page(Column column, int action) {
    return [=](Station& station, GameObject& root) {
        namespace key = platform::key;
        add_card(root, {640, 250}, station.text(kActions.at(action)));
        add_paragraph(root, station.text(is_pad(column) ? "bindings.press_button" : "bindings.press_key"), {0, -12},
                      560);
        add_button(station, root, "cancel", {0, 68}, [&station] { station.pages().back(); }, {220, 52});
        root.add<OnInput>([&station, column, action](const platform::Event& event) {
            const int control = is_pad(column) ? pressed_button(event) : pressed_key(event);
            const bool reserved = is_pad(column)
                                      ? control == platform::pad::kStart || control >= platform::pad::kStickLeft
                                      : control == key::kEscape || (control >= key::kF3 && control <= key::kF11);
            if (control <= (is_pad(column) ? -1 : 0) || reserved) return false;
            station.shared.change_settings([=](Settings& settings) { bind(settings, column, action, control); });
            station.pages().back();
            return true;
        });
    };
}

void restore_defaults(Settings& settings) {
    for (const auto& [title, column] : kColumns) settings.*column = Settings().*column;
}

}  // namespace

void bindings_page(Station& station, GameObject& root) {
    add_card(root, {940, 600}, station.text("bindings"));
    const auto height_of = [](int action) { return -130.0 + 58 * action; };
    for (int action = 0; action < sim::kKeyCount; ++action) {
        add_label(root, station.text(kActions.at(action)), {-420, height_of(action)}, {23, kInk, 0, 140});
    }
    double x = -155;
    for (const auto& [title, column] : kColumns) {
        add_label(root, station.text(title), {x, -182}, {20, kSoftInk, 0.5, 220});
        for (int action = 0; action < sim::kKeyCount; ++action) {
            const int control = (station.shared.settings().*column).at(action);
            const std::string label = is_pad(column) ? platform::pad_label(control) : platform::key_label(control);
            root.add_child(fmt::format("{} {}", title, action), {x, height_of(action)})
                .add<Button>(station, Vec2{215, 46}, label, opens(station, capture_page(column, action)));
        }
        x += 235;
    }
    add_label(root, station.text("bindings.explain"), {0, 166}, {19, kSoftInk, 0.5, 880});
    const auto reset = [&station] {
        station.shared.change_settings(restore_defaults);
        station.pages().rebuild();
    };
    add_back_button(station, root, {-150, 236}, {280, 52});
    add_button(station, root, "bindings.reset", {150, 236}, reset, {280, 52});
}

}  // namespace piggyback::game
