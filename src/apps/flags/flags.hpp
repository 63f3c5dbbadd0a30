// The programs' command lines. Only this folder includes CLI11, which is slow to compile.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "common/live_network.hpp"
#include "piggyback/game/run.hpp"
#include "tool/commands.hpp"

namespace piggyback::apps {

struct CommonFlags {
    std::filesystem::path data_dir;
    bool loopback = false;
    /// The folder of Dash's tables; empty for the game's own.
    std::string tables;
};

struct GameFlags : CommonFlags {
    game::Launch launch;
    ServerOptions server;
    std::optional<std::string> replay;
};

struct ServerFlags : CommonFlags {
    wire::PartySettings party{.name = "Piggyback party"};
    ServerOptions server{.dedicated = true};
};

struct ToolFlags : CommonFlags {
    std::string command;
    bool json = false;
    BotOptions bots;
    MapOptions map;
    PackOptions pack;
    ProveOptions prove;
    DashOptions dash;
    MatchOptions match;
    std::string replay;
    std::string source_tree;
    std::string project;
};

/// These give nothing once they have printed the help or the version, and throw std::exception for a bad flag.
std::optional<GameFlags> parse_game_flags(int argc, char** argv);
std::optional<ServerFlags> parse_server_flags(int argc, char** argv);
std::optional<ToolFlags> parse_tool_flags(int argc, char** argv);

}  // namespace piggyback::apps
