// The table of controls.
#include "piggyback/platform/system.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

using platform::key_label;
using platform::pad_label;

/// What is done, with which keys, and with which buttons.
using HelpRows = std::vector<std::array<std::string, 3>>;

std::string key_pairs(const store::Settings& settings, int first) {
    const store::Bindings& left = settings.left_keys;
    const store::Bindings& right = settings.right_keys;
    return fmt::format("{} {} · {} {}", key_label(right.at(first)), key_label(right.at(first + 1)),
                       key_label(left.at(first)), key_label(left.at(first + 1)));
}

void add_help_table(const Ui& ui, GameObject& table, const std::string& title, const HelpRows& rows) {
    add_label(table, ui.text(title), {0, -208}, {20, kSoftInk, 0});
    add_label(table, ui.text("help.keyboard"), {335, -208}, {17, kSoftInk, 0.5, 150});
    add_label(table, ui.text("bindings.pad"), {490, -208}, {17, kSoftInk, 0.5, 150});
    double y = -166;
    for (const auto& [action, keys, buttons] : rows) {
        add_label(table, ui.text(action), {0, y}, {20, kInk, 0, 255});
        table.add_child("keys", {335, y}).add<Chip>(keys, TextStyle{.size = 17, .max_width = 120}, kPaper);
        table.add_child("buttons", {490, y}).add<Chip>(buttons, TextStyle{.size = 17, .max_width = 120}, kPaper);
        y += 41;
    }
}

}  // namespace

Pages::Page help_page(Ui& ui, const store::Settings& settings) {
    return [&](GameObject& root) {
        const std::string in_menu = ui.text("help.in_menu");
        const Shortcuts& shortcuts = ui.shortcuts();
        const auto row = [&](const char* action, Shortcut shortcut) -> HelpRows::value_type {
            return {action, shortcuts.key_label(shortcut),
                    shortcuts.button(shortcut) >= 0 ? shortcuts.button_label(shortcut) : in_menu};
        };
        const auto yes = row("help.vote", Shortcut::yes);
        const auto no = row("help.vote", Shortcut::no);
        add_card(root, {1232, 630}, ui.text("help"));
        add_help_table(ui, root.add_child("anywhere", {-582, 0}), "help.anywhere",
                       {{"help.run", key_pairs(settings, 0), ui.text("help.stick")},
                        {"help.jump", key_label(settings.left_keys[2]), pad_label(settings.pad_buttons[2])},
                        {"help.join_in", key_label(settings.right_keys[2]), pad_label(settings.pad_buttons[2])},
                        row("help.chat", Shortcut::chat),
                        {"help.emote", emote_labels(shortcuts, false), emote_labels(shortcuts, true)},
                        row("help.countdown", Shortcut::countdown),
                        {"help.marker", ui.text("help.click"), ""},
                        row("help.roster", Shortcut::roster),
                        {"help.function_keys", "F11  ·  F3", ""}});
        add_help_table(
            ui, root.add_child("in a level", {22, 0}), "help.in_level",
            {{"help.climb", key_pairs(settings, 3), ui.text("help.stick")},
             {"help.hand_over", key_label(settings.right_keys[4]), pad_label(settings.pad_buttons[4])},
             row("menu.retry", Shortcut::retry),
             row("menu.rewind", Shortcut::rewind),
             row("menu.pause", Shortcut::pause),
             row("menu.hint", Shortcut::hint),
             {yes[0], yes[1] + "  " + no[1], yes[2] + "  " + no[2]},
             row("help.swap", Shortcut::swap),
             row("help.both", Shortcut::both),
             {"help.pick", shortcuts.key_label(Shortcut::levels) + "  ·  " + shortcuts.key_label(Shortcut::versus),
              in_menu}});
        add_back_button(ui, root, {0, 260});
    };
}

}  // namespace piggyback::game
