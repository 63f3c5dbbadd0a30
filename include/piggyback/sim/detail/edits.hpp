// The changes that can be made to a level in the workshop. Each sets a value outright, so the last one wins.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace piggyback::sim::edit {

// docs/workshop.md states these.
inline constexpr int kWidest = 512;
inline constexpr int kTallest = 256;
inline constexpr std::size_t kLongestValue = 200;
inline constexpr std::size_t kMostProperties = 48;
inline constexpr std::size_t kMostChanges = 512;

/// Places are measured in these parts of a tile.
inline constexpr int kUnitsInTile = 100;
/// A tile that is ground, whichever edges it needs. 0 is none, and any other is a cell of the map as Tiled numbers it.
inline constexpr std::uint32_t kGround = 0x0fffffff;
/// Where an object's id would be, this stands for the level itself.
inline constexpr int kLevelItself = 0;

/// From the map's bottom left corner, with y upward. So nothing moves when the map grows taller.
struct Place {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    bool operator==(const Place&) const = default;
};

/// A prop, or the spawn.
struct Object {
    std::string kind;
    Place place;
    /// As text, so that each can be a formula. Those of its template are included.
    std::map<std::string, std::string> properties;
    std::string name;

    bool operator==(const Object&) const = default;
};

/// A run of tiles, rightward from that column of that row.
struct Paint {
    int x = 0;
    int y = 0;
    int length = 1;
    std::uint32_t tile = 0;

    bool operator==(const Paint&) const = default;
};

struct Add {
    int id = 0;
    Object object;

    bool operator==(const Add&) const = default;
};

struct Remove {
    int id = 0;

    bool operator==(const Remove&) const = default;
};

struct Move {
    int id = 0;
    Place place;

    bool operator==(const Move&) const = default;
};

/// An empty value takes the property away.
struct Set {
    int id = kLevelItself;
    std::string name;
    std::string value;

    bool operator==(const Set&) const = default;
};

/// In tiles.
struct Resize {
    int width = 0;
    int height = 0;

    bool operator==(const Resize&) const = default;
};

/// The order is that of the wire.
using Change = std::variant<Paint, Add, Remove, Move, Set, Resize>;
using Changes = std::vector<Change>;

}  // namespace piggyback::sim::edit
