#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "piggyback/client/network.hpp"
#include "piggyback/platform/image.hpp"

namespace piggyback::store {
class Writer;
}

namespace piggyback::game {

struct PhoneGateway;

struct Launch {
    bool host = false;
    std::optional<wire::Address> connect;
    /// The number of windows for a play-test, or 0.
    int playtest = 0;
    std::shared_ptr<const content::Replay> replay;
    /// Dash's level, built from this machine's score tables.
    content::SharedLevel dash;
    /// Each of these, when empty or 0, leaves the choice to the settings or the system.
    std::string name;
    int fps = 0;
    platform::Size size;

    std::filesystem::path assets;
    std::filesystem::path data_folder;
    std::string password;
    bool spectate = false;
    client::Impairment impairment;
    /// The writer of `data_folder`, to share with a server in this process. If null, the game makes its own.
    std::shared_ptr<store::Writer> writer;
    /// If null, phones cannot be invited.
    std::shared_ptr<const PhoneGateway> phone_gateway;
    /// Opens the invitation for phones at once.
    bool phones = false;
    /// A file to open as if it were dropped on the title screen; or empty.
    std::string dropped;
    /// A level file that the network's server starts with, to be remembered in My levels; or empty.
    std::string level;
    /// This program, for Tiled to play a map with; or empty.
    std::filesystem::path program;
};

/// Returns when the player quits. Throws std::runtime_error if the game cannot start.
void run(const Launch& launch, client::Network& network);

}  // namespace piggyback::game
