#pragma once

#include <algorithm>

#include "draw/drawables.hpp"

namespace piggyback::game {

/// Marks a card or a logo: a part of the interface that has a title at its top.
class TitledArea : public scene::Component {
public:
    explicit TitledArea(const Area& area) : area_(area) {}

    Area area() const { return area_.moved(object().world_transform().position); }

private:
    Area area_;
};

/// Marks buttons along the top of the screen, below which toasts go.
class TopBar : public scene::Component {
public:
    explicit TopBar(double reach) : height(reach) {}

    const double height;
};

/// Marks the top edge of buttons along the bottom of the screen, above which toasts go.
class BottomBar : public scene::Component {};

/// Whether a title under `root` is above the height `y`.
inline bool has_title_above(const GameObject& root, double y) {
    return std::ranges::any_of(root.all<TitledArea>(),
                               [y](const TitledArea* title) { return title->area().min.y < y; });
}

/// Whether a card under `root` takes most of the screen's height, and so all of the player's attention.
inline bool has_large_card(const GameObject& root) {
    return std::ranges::any_of(root.all<TitledArea>(),
                               [](const TitledArea* card) { return card->area().size().y > kUiSize.y * 3 / 4; });
}

}  // namespace piggyback::game
