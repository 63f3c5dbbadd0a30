// Text fields that several pages have.
#pragma once

#include <memory>

#include "saves/preferences.hpp"
#include "ui/text_field.hpp"

namespace piggyback::game {

void add_name_field(Ui& ui, Preferences& preferences, GameObject& parent, Vec2 at, Vec2 size);
/// A text field that holds the focus, with Join and Back below it. `answer` keeps the text, and `submit` gets it.
void add_question(Ui& ui, GameObject& root, double y, double buttons_y, TextField::Options options,
                  const std::shared_ptr<std::string>& answer, const std::function<void(const std::string&)>& submit);

}  // namespace piggyback::game
