// Rebinding keys and buttons.
#include <algorithm>

#include "piggyback/platform/system.hpp"
#include "saves/preferences.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

using store::Settings;
using BindingsColumn = store::Bindings Settings::*;

constexpr std::array kActions{"action.left", "action.right", "action.jump", "action.up", "action.down"};
constexpr std::array<std::pair<const char*, BindingsColumn>, 3> kBindingsColumns{
    {{"bindings.left_half", &Settings::left_keys},
     {"bindings.right_half", &Settings::right_keys},
     {"bindings.pad", &Settings::pad_buttons}}};

bool is_pad(BindingsColumn column) {
    return column == &Settings::pad_buttons;
}

/// A control that was in use elsewhere trades places, so that no action is ever left without one.
void rebind(Settings& settings, BindingsColumn column, int action, int control) {
    const int old = (settings.*column).at(action);
    for (const auto& [title, other] : kBindingsColumns) {
        if (is_pad(other) == is_pad(column)) std::ranges::replace(settings.*other, control, old);
    }
    (settings.*column).at(action) = control;
}

Pages::Page capture_page(Ui& ui, Preferences& preferences, BindingsColumn column, int action) {
    return [=, &ui, &preferences](GameObject& root) {
        namespace key = platform::key;
        add_card(root, {640, 250}, ui.text(kActions.at(action)));
        add_paragraph(root, ui.text(is_pad(column) ? "bindings.press_button" : "bindings.press_key"), {0, -12}, 560);
        add_button(ui, root, "cancel", {0, 68}, [&ui] { ui.pages().back(); }, {220, 52});
        root.add<OnInput>([&ui, &preferences, column, action](const platform::Event& event) {
            const int control = is_pad(column) ? pressed_button(event) : pressed_key(event);
            const bool reserved = is_pad(column)
                                      ? control == platform::pad::kStart || control >= platform::pad::kStickLeft
                                      : control == key::kEscape || (control >= key::kF3 && control <= key::kF11);
            if (control <= (is_pad(column) ? -1 : 0) || reserved) return false;
            preferences.change([=](Settings& settings) { rebind(settings, column, action, control); });
            ui.pages().back();
            return true;
        });
    };
}

void restore_defaults(Settings& settings) {
    for (const auto& [title, column] : kBindingsColumns) settings.*column = Settings().*column;
}

}  // namespace

Pages::Page bindings_page(Ui& ui, Preferences& preferences) {
    return [&](GameObject& root) {
        add_card(root, {940, 600}, ui.text("bindings"));
        const auto height_of = [](int action) { return -130.0 + 58 * action; };
        for (int action = 0; action < sim::kKeyCount; ++action) {
            add_label(root, ui.text(kActions.at(action)), {-420, height_of(action)}, {23, kInk, 0, 140});
        }
        double x = -155;
        for (const auto& [title, column] : kBindingsColumns) {
            add_label(root, ui.text(title), {x, -182}, {20, kSoftInk, 0.5, 220});
            for (int action = 0; action < sim::kKeyCount; ++action) {
                const int control = (preferences.settings().*column).at(action);
                const std::string label = is_pad(column) ? platform::pad_label(control) : platform::key_label(control);
                root.add_child(fmt::format("{} {}", title, action), {x, height_of(action)})
                    .add<Button>(ui, Vec2{215, 46}, label, opens(ui, capture_page(ui, preferences, column, action)));
            }
            x += 235;
        }
        add_label(root, ui.text("bindings.explain"), {0, 166}, {19, kSoftInk, 0.5, 880});
        const auto reset = [&ui, &preferences] {
            preferences.change(restore_defaults);
            ui.pages().rebuild();
        };
        add_back_button(ui, root, {-150, 236}, {280, 52});
        add_button(ui, root, "bindings.reset", {150, 236}, reset, {280, 52});
    };
}

}  // namespace piggyback::game
