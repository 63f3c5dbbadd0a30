#pragma once

#include <optional>
#include <string>

#include "input/pad_mappings.hpp"
#include "map/picture_loader.hpp"
#include "piggyback/game/run.hpp"
#include "piggyback/platform/audio.hpp"
#include "piggyback/platform/typeface.hpp"
#include "saves/level_catalog.hpp"
#include "saves/my_levels.hpp"
#include "saves/preferences.hpp"
#include "saves/replay_library.hpp"

namespace piggyback::game {

/// Owns what all of the game's windows have in common. SDL must be running.
class App {
public:
    App(Launch how, client::Network& net);

    /// The writer's next notice, in the player's words.
    std::optional<std::string> take_trouble();

    const Launch launch;
    const std::shared_ptr<store::Writer> writer;
    client::Network& network;
    platform::Typeface typeface;
    platform::Audio audio;
    LevelCatalog levels;
    ReplayLibrary replays;
    Preferences preferences;
    MyLevels my_levels;
    const std::optional<PadFileProblem> pad_file_problem = load_pad_mappings(launch.data_folder);
    PictureLoader pictures;
};

}  // namespace piggyback::game
