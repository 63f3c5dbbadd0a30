#include "ui/text_buffer.hpp"

#include <utf8.h>

#include <algorithm>
#include <utility>

#include "piggyback/wire/text.hpp"

namespace piggyback::game {

bool TextBuffer::erase_selection() {
    if (!std::exchange(all_selected_, false)) return false;
    letters_.clear();
    caret_ = 0;
    return true;
}

void TextBuffer::insert(std::string_view text) {
    erase_selection();
    composition_.clear();
    std::string line(text.substr(0, text.find_last_not_of("\r\n") + 1).substr(0, 8 * limit_));
    std::ranges::replace_if(
        line, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
    const std::u32string added = utf8::utf8to32(wire::printable(line, limit_ - letters_.size()));
    letters_.insert(caret_, added);
    caret_ += added.size();
}

void TextBuffer::erase(int direction) {
    if (erase_selection()) return;
    if (direction > 0) {
        letters_.erase(caret_, 1);
    } else if (caret_ > 0) {
        letters_.erase(--caret_, 1);
    }
}

void TextBuffer::move_caret(std::ptrdiff_t by) {
    all_selected_ = false;
    caret_ = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(caret_) + by, 0, std::ssize(letters_));
}

void TextBuffer::compose(std::string_view text) {
    if (!text.empty()) erase_selection();
    composition_ = wire::printable(text, limit_);
}

std::string TextBuffer::text() const {
    return utf8::utf32to8(letters_);
}

std::string TextBuffer::before_caret() const {
    return utf8::utf32to8(letters_.substr(0, caret_));
}

std::string TextBuffer::after_caret() const {
    return utf8::utf32to8(letters_.substr(caret_));
}

}  // namespace piggyback::game
