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

void add_letters(Station& station, GameObject& root, TextBuffer& buffer, bool upper) {
    double y = -100;
    for (const std::string_view row : upper ? kUpperRows : kLowerRows) {
        double x = -4.5 * kKeyPitch.x;
        for (const char letter : row) {
            const std::string text(1, letter);
            root.add_child(fmt::format("key {} {}", x, y), {x, y})
                .add<Button>(station, kKeyPitch - Vec2{8, 10}, text, [&buffer, text] { buffer.insert(text); });
            x += kKeyPitch.x;
        }
        y += kKeyPitch.y;
    }
}

}  // namespace

Pages::Page screen_keyboard(TextField::Options options) {
    return [draft = std::make_shared<Draft>(Draft{std::move(options)})](Station& station, GameObject& root) {
        add_card(root, {800, 460}, "");
        TextField::Options shown = draft->options;
        shown.keep = [draft](const std::string& text) { draft->options.keep(draft->options.text = text); };
        auto& field = root.add_child("text", {0, -174}).add<TextField>(station, Vec2{712, 56}, shown);
        field.usable = false;
        TextBuffer& buffer = field.buffer;
        add_letters(station, root, buffer, draft->upper);

        const auto shift = [&station, draft] {
            draft->upper = !draft->upper;
            station.pages().rebuild();
        };
        const auto space = [&buffer] { buffer.insert(" "); };
        const auto erase = [&buffer] { buffer.erase(-1); };
        const auto done = [&station, draft] {
            station.pages().back();
            if (draft->options.submit) draft->options.submit();
        };
        const Vec2 size{172, 52};
        add_button(station, root, "keyboard.shift", {-270, 166}, shift, size);
        add_button(station, root, "keyboard.space", {-90, 166}, space, size);
        add_button(station, root, "keyboard.erase", {90, 166}, erase, size);
        add_button(station, root, "keyboard.done", {270, 166}, done, size);
    };
}

}  // namespace piggyback::game
