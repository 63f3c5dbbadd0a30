// Each prints its result, as text or as one JSON value, and throws std::runtime_error on failure.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "piggyback/client/network.hpp"

namespace piggyback::apps {

/// The limit on printed text that came from a file.
inline constexpr std::size_t kLongestLine = 1000;

struct BotOptions {
    std::optional<wire::Address> address;
    std::string password;
    int count = 1;
    double seconds = 10;
    bool idle = false;
    /// With 0 they wander in versus games too.
    int skill = 0;
};

struct MapOptions {
    std::string file;
    /// Where to draw it, if anywhere.
    std::string png;
};

struct PackOptions {
    /// A file, or an id of the campaign.
    std::string level;
    std::string out;
};

struct ProveOptions {
    /// Files, or ids of the campaign; with none, all of the campaign.
    std::vector<std::string> levels;
    /// 0 for every size of party.
    int players = 0;
    bool trace = false;
    bool legs = false;
    bool alone = false;
    bool truffle = false;
    std::optional<std::uint32_t> clumsy;
};

struct DashOptions {
    std::uint64_t seed = 1;
    double seconds = 60;
    int players = 1;
    std::string out;
};

struct MatchOptions {
    std::string game;
    int players = 4;
    std::uint64_t seed = 1;
    int rounds = 1;
    /// For the first seats.
    std::vector<int> skills;
    std::string out;
};

void list_games(bool json);
void play_match(const MatchOptions& options, bool json);
void show_tables(const std::string& folder, bool json);
void play_dash(const content::SharedLevel& dash, const DashOptions& options, bool json);
/// With a `dash`, the replay must have its tables.
void verify_replay(const std::string& file, const content::SharedLevel& dash, bool json);
/// Returns whether every plan cleared its level.
bool prove_levels(const ProveOptions& options, bool json);
void inspect_map(const MapOptions& options, bool json);
void pack_level(const PackOptions& options, bool json);
/// Copies the levels there, with a Tiled project that plays in this copy of the game. Files that are there stay.
void make_project(const std::string& folder, bool json);
void run_bots(client::Network& network, const BotOptions& options, bool json);
void find_parties(client::Network& network, bool json);
void write_prop_files(const std::string& source_tree, bool json);

/// `name` is a file, or one of the ids in `campaign`.
std::string path_of_level(const std::string& name, const std::vector<std::string>& campaign);
void write_file(const std::string& path, const std::string& bytes);

}  // namespace piggyback::apps
