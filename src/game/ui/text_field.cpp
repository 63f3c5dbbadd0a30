#include "ui/text_field.hpp"

#include <utf8.h>

#include <utility>

#include "piggyback/platform/system.hpp"

namespace piggyback::game {
namespace {

constexpr double kTextSize = 24;
constexpr double kFieldPadding = 18;

/// Drops letters from one end until the rest fits.
std::string cut_to(Painter& painter, std::string text, double width, bool from_front) {
    std::u32string letters = utf8::utf8to32(text);
    while (!letters.empty() && painter.width(text, kTextSize) > width) {
        letters.erase(from_front ? 0 : letters.size() - 1, 1);
        text = utf8::utf32to8(letters);
    }
    return text;
}

}  // namespace

TextField::TextField(Ui& ui, Vec2 size, Options options)
    : Widget(ui, size), buffer(options.text, options.limit), options_(std::move(options)) {}

void TextField::keep() {
    if (buffer.text() == options_.text) return;
    options_.text = buffer.text();
    options_.keep(options_.text);
}

bool TextField::on_command(Command command, bool by_pad) {
    if (command != Command::accept) return false;
    keep();
    if (by_pad) {
        ui().pages().open(screen_keyboard(ui(), options_));
    } else if (options_.submit) {
        options_.submit();
    } else {
        ui().pages().run(Command::next);
    }
    return true;
}

bool TextField::on_input(const platform::Event& event) {
    if (!has_focus()) return false;
    if (const auto* typed = std::get_if<platform::TextEvent>(&event)) {
        typed->composing ? buffer.compose(typed->text) : buffer.insert(typed->text);
        blink_ = 0;
        return true;
    }
    const auto* key = std::get_if<platform::KeyEvent>(&event);
    // While an input method is composing, the keys are its own.
    return key != nullptr && key->down && (!buffer.composition().empty() || on_key(*key));
}

bool TextField::on_key(const platform::KeyEvent& event) {
    namespace key = platform::key;
    blink_ = 0;
    if (event.shortcut == 'v') {
        buffer.insert(platform::clipboard_text());
    } else if (event.shortcut == 'c') {
        platform::set_clipboard_text(buffer.text());
    } else if (event.shortcut == 'a') {
        buffer.select_all();
    } else if (event.key == key::kBackspace || event.key == key::kDelete) {
        buffer.erase(event.key == key::kDelete ? 1 : -1);
    } else if (event.key == key::kLeft || event.key == key::kRight) {
        buffer.move_caret(event.key == key::kRight ? 1 : -1);
    } else if (event.key == key::kHome || event.key == key::kEnd) {
        buffer.move_caret(event.key == key::kEnd ? buffer.limit() : -buffer.limit());
    } else {
        return event.key == key::kSpace;  // it is text here, and not "accept"
    }
    return true;
}

void TextField::on_focus_lost() {
    if (!buffer.composition().empty()) buffer.insert(std::string(buffer.composition()));
    keep();
}

void TextField::update(double dt) {
    blink_ += dt;
    const Vec2 caret = middle() + Vec2{caret_x_, -size().y / 2};
    if (has_focus()) ui().want_text_input({caret, caret + Vec2{2, size().y}});
}

void TextField::draw(Painter& painter) {
    const bool focused = has_focus();
    if (focused) painter.panel(size() + Vec2{10, 10}, {kCoral, 19, 0}, place());
    painter.panel(size(), {kPaper, 14}, place());
    const double room = size().x - 2 * kFieldPadding;
    const double left = -room / 2;
    const auto bar = [&](double from, double to, double top, double bottom, Color color) {
        painter.fill({middle() + Vec2{from, top}, middle() + Vec2{to, bottom}}, color);
    };

    const std::string before = cut_to(painter, buffer.before_caret() + buffer.composition(), room, true);
    const std::string shown = cut_to(painter, before + buffer.after_caret(), room, false);
    caret_x_ = left + painter.width(before, kTextSize);
    if (buffer.is_all_selected() && focused) bar(left, left + painter.width(shown, kTextSize), -15, 15, kPeach);
    if (shown.empty()) painter.text(options_.placeholder, {kTextSize, {170, 150, 150}, 0, room}, place({left, 0}));
    painter.text(shown, {kTextSize, kInk, 0}, place({left, 0}));
    if (!focused) return;
    bar(std::max(left, caret_x_ - painter.width(buffer.composition(), kTextSize)), caret_x_, 14, 16, kInk);
    if (std::fmod(blink_, 1.0) < 0.6) bar(caret_x_, caret_x_ + 2, -14, 14, kInk);
}

}  // namespace piggyback::game
