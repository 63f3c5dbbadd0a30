// Parts of a level that are moved, copied or erased as one.
#pragma once

#include "workshop/shown_draft.hpp"

namespace piggyback::game {

struct Clip {
    Area area;
    /// Only those that are not empty.
    std::vector<edit::Paint> tiles;
    std::map<int, edit::Object> objects;
};

/// The ground in those tiles, and the objects that are mostly there.
Clip clip_of(const ShownDraft& shown, const Area& tiles);
Clip clip_of(const ShownDraft& shown, int id);

/// The wires that led only to its objects go too.
edit::Changes erasing(const content::LevelDraft& draft, const Clip& clip);
/// With ground in the clip, these two go by whole tiles.
edit::Changes moving(const Clip& clip, Vec2 by);
/// Wires within the clip join its copies, and the rest lead where they did. The spawn is moved, as a level has one.
edit::Changes copying(ShownDraft& shown, const Clip& clip, Vec2 by);

}  // namespace piggyback::game
