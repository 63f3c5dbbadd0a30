#pragma once

#include <filesystem>

#include "audio/sounds.hpp"
#include "draw/animation.hpp"
#include "text/strings.hpp"

namespace piggyback::game {

class PictureLoader;
class Ui;

/// What a view of the world, in any mode, is built with. Its components each take only the parts that they use.
struct WorldServices {
    const Strings& strings;
    Sounds& sounds;
    const Animation& animation;
    const std::filesystem::path& assets;
    PictureLoader& pictures;
    /// For the names of keys.
    const Ui& ui;
};

}  // namespace piggyback::game
