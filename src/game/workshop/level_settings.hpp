#pragma once

#include "workshop/editor.hpp"

namespace piggyback::game {

/// The level's title, look, kind and size. The changes are that device's, to undo.
Pages::Page level_settings_page(Editor& editor, const Couch::Device& device);
/// Fit to be shown.
std::string draft_title(const Editor& editor);
/// To that size. A wider level has its ground go on to the new edge.
edit::Changes resized(const content::LevelDraft& draft, edit::Resize size);

}  // namespace piggyback::game
