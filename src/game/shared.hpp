#pragma once

#include <optional>

#include "archive.hpp"
#include "campaign.hpp"
#include "piggyback/game/run.hpp"
#include "piggyback/platform/audio.hpp"
#include "piggyback/platform/typeface.hpp"
#include "piggyback/store/settings.hpp"
#include "strings.hpp"

namespace piggyback::game {

/// What all of the game's windows have in common. SDL must be running.
class Shared {
public:
    Shared(Launch how, client::Network& net);

    const store::Settings& settings() const { return settings_.get(); }
    /// Saves the change, and puts language and volumes into effect.
    void change_settings(const std::function<void(store::Settings&)>& change);
    /// A problem with the settings or the records, in the player's words, once.
    std::optional<std::string> take_trouble();

    const std::string& name() const { return name_; }
    void set_name(const std::string& typed);
    std::string language() const;

    const Launch launch;
    client::Network& network;
    const std::filesystem::path assets;
    const std::filesystem::path data_folder;
    platform::Typeface typeface;
    platform::Audio audio;
    Campaign campaign;
    Archive archive;

private:
    void apply_volumes();

    store::SettingsFile settings_;
    std::string name_;

public:
    Strings strings;
};

}  // namespace piggyback::game
