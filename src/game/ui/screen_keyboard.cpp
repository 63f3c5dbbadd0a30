#include "ui/text_field.hpp"

namespace piggyback::game {
namespace {

constexpr std::array<std::string_view, 4> kLowerRows{"1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm.-!"};
constexpr std::array<std::string_view, 4> kUpperRows{"@#$%&*()[]", "QWERTYUIOP", "ASDFGHJKL'", "ZXCVBNM,_?"};
constexpr Vec2 kKeyPitch{72, 62};

struct Draft {
    TextField::Options options;
    bool upper = false;
};

void add_letters(Ui& ui, GameObject& root, TextBuffer& buffer, bool upper) {
    double y = -100;
    for (const std::string_view row : upper ? kUpperRows : kLowerRows) {
        double x = -4.5 * kKeyPitch.x;
        for (const char letter : row) {
            const std::string text(1, letter);
            root.add_child(fmt::format("key {} {}", x, y), {x, y})
                .add<Button>(ui, kKeyPitch - Vec2{8, 10}, text, [&buffer, text] { buffer.insert(text); });
            x += kKeyPitch.x;
        }
        y += kKeyPitch.y;
    }
}

}  // namespace

Pages::Page screen_keyboard(Ui& ui, TextField::Options options) {
    return [&ui, draft = std::make_shared<Draft>(Draft{std::move(options)})](GameObject& root) {
        add_card(root, {800, 460}, "");
        TextField::Options shown = draft->options;
        shown.keep = [draft](const std::string& text) { draft->options.keep(draft->options.text = text); };
        auto& field = root.add_child("text", {0, -174}).add<TextField>(ui, Vec2{712, 56}, shown);
        field.usable = false;
        TextBuffer& buffer = field.buffer;
        add_letters(ui, root, buffer, draft->upper);

        const auto shift = [&ui, draft] {
            draft->upper = !draft->upper;
            ui.pages().rebuild();
        };
        const auto space = [&buffer] { buffer.insert(" "); };
        const auto erase = [&buffer] { buffer.erase(-1); };
        const auto done = [&ui, draft] {
            ui.pages().back();
            if (draft->options.submit) draft->options.submit();
        };
        const Vec2 size{172, 52};
        add_button(ui, root, "keyboard.shift", {-270, 166}, shift, size);
        add_button(ui, root, "keyboard.space", {-90, 166}, space, size);
        add_button(ui, root, "keyboard.erase", {90, 166}, erase, size);
        add_button(ui, root, "keyboard.done", {270, 166}, done, size);
    };
}

}  // namespace piggyback::game
