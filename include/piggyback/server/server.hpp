#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "piggyback/content/detail/versus.hpp"
#include "piggyback/content/replay.hpp"
#include "piggyback/sim/detail/renamed.hpp"
#include "piggyback/sim/level.hpp"
#include "piggyback/sim/world.hpp"
#include "piggyback/wire/ends.hpp"
#include "piggyback/wire/handover.hpp"

namespace piggyback::server {

/// The levels that a party can pick, and their order.
struct LevelSource {
    /// In the order of play.
    std::vector<std::string> ids;
    /// Throws content::BadMap.
    std::function<content::SharedLevel(const std::string& id)> open;
    /// Further ids that `open` takes. Each of these levels is played again when it is over.
    std::vector<std::string> others;
    /// What follows the last of `ids`; empty for the playground.
    std::string then;
    /// Ids that stand for any of several that `open` takes, as a game's does for its arenas. Those follow each other.
    std::map<std::string, std::vector<std::string>> pools;
    /// Their games are the ids of pools.
    std::vector<content::CupPlan> cups;
    /// Those of `ids` that Mix draws from.
    std::vector<std::string> short_ids;
    /// Those of `ids` that end a world, after which the party has longer to cheer.
    std::vector<std::string> last_ids;
    /// The folder of the game's own tilesets, for what is built in the workshop.
    std::string stock;
};

/// What came of reading a level file of the host's.
struct LevelFile {
    /// Null if it could not be read.
    content::SharedLevel level;
    std::string error;
    /// The file that was last played has been saved again. This is ignored if the party has moved to another level.
    bool is_revision = false;
};

/// Work for whoever keeps the high scores, which is too slow for the server's thread.
struct ScoreJob {
    /// Who is to get the answer; 0 for a run that the server played itself.
    wire::ConnectionId asker = 0;
    std::variant<content::Played, wire::ReplayFile, wire::BoardRequest> what;
    /// The level whose board it is about. Each set of Dash's tables has its own.
    content::SharedLevel dash;
};

/// What a party plays first. The campaign is LevelSource::ids.
enum class Opening : std::uint8_t { playground, campaign, dash };

struct Config {
    std::string name = "Piggyback party";
    /// Empty for an open party.
    std::string password;
    int max_players = sim::kMaxPlayers;
    sim::Level playground = sim::playground();
    LevelSource campaign;
    content::SharedLevel dash;
    /// The party starts in this level; or else in `first_id`, if that is set; or else as `mode` says.
    content::SharedLevel level;
    Opening mode = Opening::playground;
    /// A login that shows this may kick, change the settings and pick levels. With 0 nobody may, and levels are voted
    /// for.
    wire::Token host_key = 0;
    /// The source of tokens and spawn spots.
    std::function<std::uint64_t()> random;
    /// Hands a job to the keeper of the high scores, and must not block. Each job with an asker is to get one
    /// Server::handle_answer, later.
    std::function<void(ScoreJob)> send_errand = [](const ScoreJob& /*job*/) {};
    PIGGYBACK_RENAMED(send_errand, post_score_job)
    std::string first_id;
    /// If there are any, and no `level`, the party starts in these. See Server::handle_list.
    std::vector<content::SharedLevel> list;
};

class Server : public wire::ServerEnd {
public:
    virtual const sim::World& world() const = 0;
    virtual void handle_level(const LevelFile& file) = 0;
    virtual void handle_answer(wire::ConnectionId asker, const wire::ServerMessage& answer) = 0;
    /// The party has gone on under another host, so this server's half of a run that they shared is not reported.
    virtual void handle_superseded() {}
    /// Plays them in that order. Then comes the playground or, where no player is the host, the first again.
    virtual void handle_list(const std::vector<content::SharedLevel>& /*levels*/) {}
};

std::unique_ptr<Server> make_server(Config config);
/// Takes on another host's party, whose settings, tables and level replace those in `config`. Throws content::BadMap.
std::unique_ptr<Server> make_successor(Config config, const wire::HandoverSnapshot& handover);

// The names in 1.0.0.
using Campaign = LevelSource;
using Errand = ScoreJob;
using Mode = Opening;

}  // namespace piggyback::server
