// The world map's landscape, its road, and the places along that.
#pragma once

#include "menus/level_picker.hpp"
#include "ui/widgets.hpp"
#include "world/campaign_art.hpp"

namespace piggyback::game {

/// A longer campaign has further pages.
inline constexpr int kPlacesOnMap = 16;

/// The middle of the widget for the place with that index, on its page.
Vec2 map_position(int index);

/// The page that has the current place: its landscape, and a road that is paved as far as worlds are finished.
void add_map_picture(GameObject& root, const LevelPicker& picker);

/// A world's landmark, over a plate with its name and a badge for each level.
class MapPlace : public Button {
public:
    /// `picker` must outlive it.
    MapPlace(const LevelPicker& picker, int index, std::function<void()> open);

    void draw(Painter& painter) override;
    int index() const { return index_; }

    /// Someone's game is too old for any of its levels.
    bool is_greyed = false;

private:
    void draw_badges(Painter& painter) const;

    const LevelPicker& picker_;
    int index_;
    Landmark landmark_;
    bool is_finished_;
};

/// The piglet of whoever opened the map, which hops to the current place.
void add_map_piglet(GameObject& root, const LevelPicker& picker);

}  // namespace piggyback::game
