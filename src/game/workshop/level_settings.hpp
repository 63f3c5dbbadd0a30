#pragma once

#include "workshop/editor.hpp"

namespace piggyback::game {

/// The level's title, look, kind and size. The changes are that device's, to undo.
Pages::Page level_settings_page(Editor& editor, const Couch::Device& device);
/// Fit to be shown.
std::string draft_title(const Editor& editor);
/// To that size. Tiles that are added get what `earlier` had there, and beyond that the ground goes on to the new edge.
edit::Changes resized(const content::LevelDraft& draft, edit::Resize size, const content::LevelDraft& earlier);

}  // namespace piggyback::game
