#pragma once

#include "draw/drawables.hpp"

namespace piggyback::game {

/// The objects under which the present screen is built, from back to front. The pages are between the last two.
struct Layers {
    /// Seen through the world's camera.
    GameObject& world;
    GameObject& hud;
    GameObject& over_pages;

    /// Returns an object in the world's place. While it lives, `world` and `hud` are neither updated nor drawn.
    GameObject& replace_world() const {
        const auto set_shown = [layers = *this](bool shown) {
            layers.world.set_active(shown);
            layers.hud.set_active(shown);
        };
        set_shown(false);
        GameObject& replacement = world.parent()->add_child("replacement");
        replacement.add<OnDestroy>([set_shown] { set_shown(true); });
        return replacement;
    }
};

}  // namespace piggyback::game
