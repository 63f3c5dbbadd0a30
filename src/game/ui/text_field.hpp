#pragma once

#include "ui/text_buffer.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {

/// Takes typing, an input method and paste while it has the focus. From a pad it opens a keyboard on screen.
class TextField : public Widget, public InputHandler {
public:
    struct Options {
        std::string text;
        std::string placeholder;
        std::size_t limit = 0;
        /// Called with changed text when the field is left. It must not open or close pages.
        std::function<void(const std::string&)> keep;
        /// Called on Enter; with none, Enter moves on to the next widget.
        std::function<void()> submit;
    };

    TextField(Ui& ui, Vec2 size, Options options);

    bool on_command(Command command, bool by_pad) override;
    bool on_input(const platform::Event& event) override;
    void on_focus_lost() override;
    bool keeps_focus_from_hover() const override { return true; }
    void draw(Painter& painter) override;

    TextBuffer buffer;

private:
    void update(double dt) override;
    void on_disable() override { keep(); }
    void on_click(Vec2 /*at*/) override {
        buffer.is_all_selected() ? buffer.move_caret(buffer.limit()) : buffer.select_all();
    }
    bool on_key(const platform::KeyEvent& event);
    void keep();

    Options options_;
    double blink_ = 0;
    double caret_x_ = 0;
};

/// A page of keys for a pad, which edits the text of a field with these options.
Pages::Page screen_keyboard(Ui& ui, TextField::Options options);

}  // namespace piggyback::game
