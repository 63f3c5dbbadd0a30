#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "piggyback/sim/level.hpp"
#include "piggyback/sim/world.hpp"
#include "piggyback/wire/ends.hpp"

namespace piggyback::server {

struct Config {
    std::string name = "Piggyback party";
    /// Empty for an open party.
    std::string password;
    int max_players = sim::kMaxPlayers;
    sim::Level level = sim::playground();
    /// A login that shows this may kick and change the settings. With 0, nobody may.
    wire::Token host_key = 0;
    /// The source of tokens and spawn spots.
    std::function<std::uint64_t()> random;
};

class Server : public wire::ServerEnd {
public:
    virtual const sim::World& world() const = 0;
};

std::unique_ptr<Server> make_server(Config config);

}  // namespace piggyback::server
