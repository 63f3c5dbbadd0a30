#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <thread>

#include "commands.hpp"

namespace piggyback::apps {

void find_parties(client::Network& network, bool json) {
    const auto search = network.search();
    std::this_thread::sleep_for(std::chrono::milliseconds(1200));  // three rounds of queries
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    for (const wire::FoundParty& party : search->parties()) {
        const wire::Advert& advert = party.advert;
        const double ping = std::chrono::duration<double, std::milli>(party.round_trip).count();
        const std::optional<wire::Reason> problem = wire::version_problem(wire::kNativeVersion, advert.native);
        list.push_back({{"name", advert.name},
                        {"address", party.address},
                        {"port", party.port},
                        {"players", advert.players},
                        {"maxPlayers", advert.max_players},
                        {"mode", advert.mode},
                        {"locked", advert.locked},
                        {"pingMs", ping},
                        {"compatible", !problem}});
        if (json) continue;
        fmt::print("{}:{}  {}/{} players  {:.0f} ms  {}  {}{}{}\n", party.address, party.port, advert.players,
                   advert.max_players, ping, advert.mode, advert.name, advert.locked ? "  (locked)" : "",
                   problem ? "  (" + problem->text + ")" : "");
    }
    if (json) {
        fmt::print("{}\n", list.dump());
    } else if (list.empty()) {
        fmt::print("no parties found\n");
    }
}

}  // namespace piggyback::apps
