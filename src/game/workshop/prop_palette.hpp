#pragma once

#include <string>
#include <vector>

#include "draw/painter.hpp"
#include "piggyback/content/detail/level_draft.hpp"
#include "text/problem_text.hpp"

namespace piggyback::game {

/// All that can be placed, from the table of props and their pictures for Tiled.
class PropPalette {
public:
    /// `stock` is the folder of the game's own levels.
    explicit PropPalette(const std::string& stock);

    /// The classes, the most useful first. Those that only versus games use are left out of a level's.
    const std::vector<std::string>& kinds(bool for_arena) const { return for_arena ? for_arenas_ : for_levels_; }
    /// A new one, at the origin.
    const sim::edit::Object& sample(const std::string& kind) const { return entries_.at(kind).sample; }
    /// Whether it is an area, and not a thing.
    bool is_zone(const std::string& kind) const;
    /// As large as fits in `room`.
    void draw(Painter& painter, const std::string& kind, Vec2 middle, Vec2 room, double alpha = 1) const;

private:
    struct Entry {
        sim::edit::Object sample;
        platform::Image picture;
    };

    std::map<std::string, Entry> entries_;
    std::vector<std::string> for_levels_;
    std::vector<std::string> for_arenas_;
};

/// Where there is no string for it, this gives the table's own words.
std::string prop_tip(const Strings& strings, const std::string& kind);

/// Those of a class; the spawn has none.
sim::PropTraits traits_of_kind(const std::string& kind);

}  // namespace piggyback::game
