#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "piggyback/content/replay.hpp"
#include "piggyback/sim/level.hpp"
#include "piggyback/sim/world.hpp"
#include "piggyback/wire/ends.hpp"
#include "piggyback/wire/legacy.hpp"

namespace piggyback::server {

struct Campaign {
    /// In the order of play.
    std::vector<std::string> ids;
    /// Throws content::BadMap.
    std::function<content::SharedLevel(const std::string& id)> open;
};

/// What came of reading a level file of the host's.
struct LevelFile {
    /// Null if it could not be read.
    content::SharedLevel level;
    std::string error;
    /// A further save of the file that was last played. It means nothing once the party has moved on.
    bool is_revision = false;
};

/// Work for whoever keeps the high scores, which is too slow for the server's thread.
struct Errand {
    /// Who is to get the answer; 0 for a run that the server played itself.
    wire::ConnectionId asker = 0;
    std::variant<content::Played, wire::ReplayFile, wire::BoardRequest> what;
    /// By whose tables.
    content::SharedLevel dash;
};

enum class Mode : std::uint8_t { playground, campaign, dash };

struct Config {
    std::string name = "Piggyback party";
    /// Empty for an open party.
    std::string password;
    int max_players = sim::kMaxPlayers;
    sim::Level playground = sim::playground();
    Campaign campaign;
    content::SharedLevel dash;
    /// The party starts in this level, or else in `mode`.
    content::SharedLevel level;
    Mode mode = Mode::playground;
    /// A login that shows this may kick, change the settings and pick levels. With 0 nobody may, and levels are voted
    /// for.
    wire::Token host_key = 0;
    /// The source of tokens and spawn spots.
    std::function<std::uint64_t()> random;
    /// Must not wait. Each errand with an asker is to get one Server::handle_answer, later.
    std::function<void(Errand)> send_errand = [](const Errand& /*errand*/) {};
};

class Server : public wire::ServerEnd {
public:
    virtual const sim::World& world() const = 0;
    virtual void handle_level(const LevelFile& file) = 0;
    virtual void handle_answer(wire::ConnectionId asker, const wire::ServerMessage& answer) = 0;
};

std::unique_ptr<Server> make_server(Config config);
/// Takes on another host's party, whose settings, tables and level replace those in `config`. Throws content::BadMap.
std::unique_ptr<Server> make_successor(Config config, const wire::Legacy& legacy);

}  // namespace piggyback::server
