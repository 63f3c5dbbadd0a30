#include "ui/dialogs.hpp"

#include "ui/widgets.hpp"

namespace piggyback::game {

Pages::Page confirm_page(Ui& ui, const std::string& question, const std::string& action_key,
                         const std::function<void()>& action) {
    return [=, &ui](GameObject& root) {
        add_card(root, {640, 230}, "");
        add_paragraph(root, question, {0, -42}, 560, 26);
        add_button(ui, root, "cancel", {-145, 56}, [&ui] { ui.pages().back(); }, {270, 52});
        const auto confirm = [&ui, action] {
            ui.pages().back();
            action();
        };
        add_button(ui, root, action_key, {145, 56}, confirm, {270, 52});
    };
}

Pages::Page notice_page(Ui& ui, const std::string& title_key, const std::string& text) {
    return [=, &ui](GameObject& root) {
        add_card(root, {760, 360}, ui.text(title_key));
        add_paragraph(root, text, {0, -6}, 680);
        add_button(ui, root, "ok", {0, 124}, [&ui] { ui.pages().back(); }, {220, 52});
    };
}

}  // namespace piggyback::game
