#pragma once

#include "ui/ui.hpp"

namespace piggyback::game {

Pages::Page notice_page(Ui& ui, const std::string& title_key, const std::string& text);
/// Asks before something that cannot be undone. The focus starts on Cancel.
Pages::Page confirm_page(Ui& ui, const std::string& question, const std::string& action_key,
                         const std::function<void()>& action);

}  // namespace piggyback::game
