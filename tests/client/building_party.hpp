// Whole games in the workshop, on the simulated LAN.
#pragma once

#include <gmock/gmock.h>

#include "piggyback/client/detail/shared_draft.hpp"
#include "support/random_edits.hpp"
#include "support/simulated_lan.hpp"
#include "support/versus.hpp"

namespace piggyback::tests {

inline server::LevelSource workshop_source() {
    server::LevelSource source = versus_source();
    source.others = content::mode_ids();
    source.stock = kStockLevels;
    return source;
}

inline server::Config workshop_config(const content::Bundle& files = new_level()) {
    return {.campaign = workshop_source(),
            .level = std::make_shared<content::Level>(content::workshop_level(files, "ours"))};
}

inline const content::LevelDraft& draft_of(Process* game) {
    return game->client().workshop().draft();
}

inline bool is_building(Process* game) {
    return game->is_in_party() && game->client().workshop().belongs_to(game->client().showing().level);
}

inline bool is_in_trial(Process* game) {
    return game->is_in_party() && game->client().showing().level.id == content::kTrialId;
}

inline void ask_for(Process* game, const std::string& id) {
    game->visit->request(wire::Proposal{.motion = wire::Motion::level, .level = id, .slot = 0});
}

struct BuildingParty {
    /// The first hosts.
    explicit BuildingParty(int count, server::Config config = workshop_config(), std::uint32_t seed = 1)
        : lan(std::move(config), seed) {
        if (count > 0) games.push_back(&lan.start_host(lan.add_computer(), "Host"));
        while (std::ssize(games) < count) join(*games[0]);
        lan.run(600ms);
    }

    void join(const Process& host, const client::Impairment& impairment = {}) {
        lan.run(50ms);
        games.push_back(&lan.start_guest(lan.add_computer(), "Guest " + std::to_string(games.size()),
                                         lan.address_of(host), impairment));
    }

    std::vector<Process*> running() const {
        std::vector<Process*> found = games;
        std::erase_if(found, [](const Process* game) { return !game->visit; });
        return found;
    }

    bool all_come_to(bool (*is_so)(Process*), Time limit = 10s) {
        return lan.run_until([&] { return std::ranges::all_of(running(), is_so); }, limit);
    }

    bool all_come_to(const content::LevelDraft& draft, Time limit = 10s) {
        const auto has_it = [&](Process* game) { return is_building(game) && draft_of(game) == draft; };
        return lan.run_until([&] { return std::ranges::all_of(running(), has_it); }, limit);
    }

    SimulatedLan lan;
    std::vector<Process*> games;
};

}  // namespace piggyback::tests
