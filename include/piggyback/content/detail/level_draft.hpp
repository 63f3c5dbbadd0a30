// The part of a level that the workshop understands, as a plain value that edits change.
#pragma once

#include <algorithm>
#include <optional>

#include "piggyback/content/map.hpp"
#include "piggyback/sim/detail/edits.hpp"
#include "piggyback/sim/detail/prop_type.hpp"

namespace piggyback::content {

namespace edit = sim::edit;

/// The spawn is an object of the game's, but no prop.
inline constexpr std::string_view kSpawnClass = "spawn";
/// The width of a new one: room for eight in a row.
inline constexpr int kSpawnTiles = 10;
/// Null for the spawn, and for a class that the game does not have.
const sim::PropType* prop_type_named(std::string_view name);

struct LevelDraft {
    int width = 0;
    int height = 0;
    /// The ground's layer, row by row from the bottom.
    std::vector<std::uint32_t> tiles;
    std::map<int, edit::Object> objects;
    /// The title, the look and the like.
    Properties settings;
    /// Any smaller would cut off tiles of other layers.
    edit::Resize least_size;
    /// Less for a map whose tiles or scale are so large that it could not be read at that size.
    edit::Resize most_size{edit::kWidest, edit::kTallest};
    /// The game's ground fits only a map whose tiles are as large as its own.
    bool takes_ground = true;
    /// Those below this may belong to objects that are not props.
    int first_free_id = 1;
    /// Those that do, in rising order.
    std::vector<int> other_ids;

    bool contains(int x, int y) const { return x >= 0 && x < width && y >= 0 && y < height; }
    /// 0 outside the map.
    std::uint32_t tile(int x, int y) const { return contains(x, y) ? tiles[y * width + x] : 0; }
    const edit::Object* find(int id) const;
    /// Of an object or of edit::kLevelItself; empty if it is not set.
    std::string value(int id, const std::string& name) const;
    /// For that player's next object, after the id that it last got. No other player gets the same.
    int new_id(sim::PlayerId owner, int last) const;

    /// Returns what would undo it, to be applied in that order. It does nothing with a change that cannot be made,
    /// from whatever source that came.
    edit::Changes apply(const edit::Change& change);

    /// Whether they differ at most in title, look and the like.
    bool plays_like(const LevelDraft& other) const;
    bool operator==(const LevelDraft& other) const { return plays_like(other) && settings == other.settings; }
};

/// What turns the first into the second.
edit::Changes changes_between(const LevelDraft& from, const LevelDraft& to);

/// Whether the workshop handles a property of that name, which is in lower case. Any other stays in the file.
bool is_editable(std::string_view kind, const std::string& property);
bool is_setting(const std::string& property);
bool is_wire(const std::string& property);
/// The objects that the wire with that value leads to.
std::vector<int> ends_of_wire(const LevelDraft& draft, const std::string& value);

}  // namespace piggyback::content
