#pragma once

#include <optional>
#include <string>

#include "piggyback/content/detail/level_draft.hpp"
#include "piggyback/content/level.hpp"

namespace piggyback::content {

/// The Tiled map on which the workshop was opened. A draft is written as changes to that, so all else in it is kept.
/// Nothing here changes, so any thread may use it.
class DraftMap {
public:
    /// Throws BadMap, also for a map that is too large, or no finite TMX.
    explicit DraftMap(Bundle files);

    /// As they were given.
    const Bundle& files() const { return files_; }
    const LevelDraft& draft() const { return draft_; }
    /// The world's pixels for each unit of an edit::Place.
    double pixels_per_unit() const;
    /// Where a place of that draft is in its world.
    sim::Box box_of(const LevelDraft& draft, const edit::Place& place) const;
    /// For a tile of that draft that is edit::kGround: its id in the game's tilesets.
    int ground_tile(const LevelDraft& draft, int x, int y) const;

    /// The draft as a level, with what it needs of the game's own files from the folder `stock`. Throws BadMap.
    Level build(const LevelDraft& draft, const std::string& stock) const;
    /// The same without its ground: what is only to be looked at.
    Level build_scenery(const LevelDraft& draft, const std::string& stock) const;
    /// Far quicker than `build`. It has only the props, in one layout, and the level's bounds.
    Level lay_out(const LevelDraft& draft, int players) const;

private:
    class Writer;

    void find_ground(const std::string& text);
    void read_tiles();
    void read_objects();
    /// Of a cell of the game's own tileset; otherwise nothing.
    std::optional<int> stock_id(Cell cell) const;
    bool is_decoration(const Layer& layer, Cell cell) const;

    Bundle files_;
    /// As read from the files, once every object has an id of its own and the map is marked as made for this game.
    Level level_;
    LevelDraft draft_;
    /// Of the game's tileset that the map has, or 0.
    std::uint32_t first_ground_gid_ = 0;
    /// Its index in Map::layers.
    std::optional<std::size_t> ground_layer_;
};

}  // namespace piggyback::content
