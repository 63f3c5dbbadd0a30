#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace piggyback::game {

/// One line being edited. It only ever holds valid, printable text within its limit, counted in code points.
class TextBuffer {
public:
    TextBuffer(std::string_view text, std::size_t limit) : limit_(limit) { insert(text); }

    /// As much as fits. Line breaks and tabs become spaces.
    void insert(std::string_view text);
    /// `direction` is -1 for Backspace and 1 for Delete.
    void erase(int direction);
    void move_caret(std::ptrdiff_t by);
    void select_all() { all_selected_ = !letters_.empty(); }
    /// An input method's unfinished text, shown at the caret.
    void compose(std::string_view text);

    std::string text() const;
    std::string before_caret() const;
    std::string after_caret() const;
    const std::string& composition() const { return composition_; }
    bool is_all_selected() const { return all_selected_; }
    std::ptrdiff_t limit() const { return static_cast<std::ptrdiff_t>(limit_); }

private:
    bool erase_selection();

    std::size_t limit_;
    std::u32string letters_;
    std::size_t caret_ = 0;
    std::string composition_;
    bool all_selected_ = false;
};

}  // namespace piggyback::game
