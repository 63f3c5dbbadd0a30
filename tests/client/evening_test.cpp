// A whole party through random misfortune. docs/developing.md says how to run more seeds.
#include <gmock/gmock.h>

#include <cstdlib>
#include <deque>
#include <set>

#include "support/simulated_lan.hpp"
#include "support/small_level.hpp"
#include "support/small_tables.hpp"
#include "support/sweep.hpp"

namespace piggyback::tests {
namespace {

using wire::Motion;

void require(bool holds, const char* rule) {
    if (!holds) throw std::runtime_error(rule);
}

server::Config evening_config() {
    const auto open = [](const std::string& id) {
        return small_level(tiled_prop("key", {4, 9, 1, 1}) + tiled_prop("crate", {13, 9, 1, 1}) +
                               tiled_prop("spikes", {15, 9, 1, 1}) + door_at_spawn(),
                           id);
    };
    return {.password = "sesame", .campaign = {{"1-1", "1-2"}, open}, .dash = small_dash()};
}

class Evening {
public:
    explicit Evening(std::uint32_t seed) : lan_(evening_config(), seed), dice_(seed) {
        lan_.frame_period = 50ms;
        lan_.on_step = [this](const sim::World& world) { check_world(world); };
        lan_.on_run = [this](const content::Played& played) { unchecked_.push_back(played); };
        for (int count = 0; count < 5; ++count) computers_.push_back(&lan_.add_computer());
    }

    void run(Time length) {
        for (const Time end = lan_.now() + length; lan_.now() < end;) {
            while (games().size() < 3) add_game();
            for (int count = 0; count < 12; ++count) {
                pick_misfortune();
                play(below(3) == 0 ? below(300) * 1ms : below(3000) * 1ms);
            }
            heal();
        }
    }

    int lasting_splits = 0;

private:
    int below(std::size_t limit) { return static_cast<int>(dice_() % limit); }
    Computer& any_computer() { return *computers_[below(computers_.size())]; }

    std::vector<Process*> games(bool only_hosts = false) {
        std::vector<Process*> found;
        for (Process& process : lan_.processes) {
            if (process.visit && (!only_hosts || process.is_hosting())) found.push_back(&process);
        }
        return found;
    }

    void watch(Process& game) {
        game.visit->on_news = [this, &game](const client::News& news) {
            if (const auto* succession = std::get_if<wire::Succession>(&news.content))
                successions_[&game] = *succession;
        };
    }

    void add_game() {
        const std::string name = std::to_string(lan_.processes.size());
        const std::vector<Process*> hosts = games(true);
        const client::Impairment bad{
            .lag = 80ms, .jitter = 20ms, .loss = 0.1, .duplicates = 0.02, .seed = static_cast<std::uint32_t>(dice_())};
        if (games().empty()) {
            watch(lan_.start_host(any_computer(), name));
        } else if (!hosts.empty()) {
            watch(lan_.start_guest(any_computer(), name, lan_.address_of(*hosts.back()),
                                   below(3) == 0 ? bad : client::Impairment{}));
        }
        play(200ms);
    }

    void propose_to_all(const wire::Proposal& proposal) {
        for (Process* game : games()) {
            if (!game->asleep) game->visit->request(proposal);
        }
    }

    void pick_misfortune() {
        const std::vector<Process*> all = games(below(3) == 0 && !games(true).empty());
        if (all.empty()) return add_game();
        Process& game = *all[below(all.size())];
        const int pick = below(16);
        if (pick < 3 && games().size() < 7) add_game();
        if (pick == 3) game.asleep ? game.kill() : game.quit();
        if (pick == 4) game.kill();
        if (pick == 5 || pick == 6) any_computer().side = below(3);
        if (pick == 7)
            for (Computer* computer : computers_) computer->side = 0;
        if (pick == 8) game.asleep = !game.asleep;
        if (pick == 9 && !game.asleep)
            game.visit->request(wire::SeatRequest{
                1, below(2) == 0 ? std::optional("+" + std::to_string(lan_.now().count() / 1000)) : std::nullopt});
        if (pick == 10 || pick == 11) propose_to_all({Motion::rewind});
        if (pick == 12) propose_to_all({std::array{Motion::pause, Motion::resume, Motion::restart}.at(below(3))});
        if (pick > 12) propose_to_all({Motion::level, std::array{"", "1-1", "1-2", content::kDashId}.at(below(4))});
    }

    void play(Time span) {
        for (const Time end = lan_.now() + span; lan_.now() < end;) {
            for (Process* game : games()) {
                if (below(3) == 0) game->keys = {static_cast<sim::Keys>(below(32)), static_cast<sim::Keys>(below(32))};
            }
            lan_.run(50ms);
            for (Process* game : games()) {
                check_seats(*game);
                if (game->client().ending()) game->quit();
            }
        }
    }

    void check_world(const sim::World& world) {
        for (const sim::Player& player : world.players) {
            require(world.find_bubble(player.id) == nullptr, "nobody is both in a bubble and out of it");
            for (const sim::Player& other : world.players) {
                const bool are_solid = player.presence == sim::Presence::here && other.presence == sim::Presence::here;
                require(
                    &other == &player || (other.id != player.id && !(are_solid && other.box().overlaps(player.box()))),
                    "nobody overlaps");
            }
        }
        if (hashes_) hashes_->insert(sim::hash(world));
    }

    static void check_seats(Process& game) {
        const wire::Roster& roster = game.client().roster();
        std::set<std::string> names;
        std::set<sim::PlayerId> ids;
        for (const wire::Member& member : roster.members) {
            require(ids.insert(member.id).second, "a seat has one player");
            require(roster.is_twin(member.id) || names.insert(member.nickname).second, "a player has one seat");
        }
    }

    /// Two halves stay two parties only if neither host misses most of its successors, or they have lost track of each
    /// other.
    void check_rivals() {
        for (Process* host : games(true)) {
            const std::vector<wire::Successor>& successors = successions_.at(host).successors();
            const bool is_deserted =
                2 * std::ranges::count(successors, true, &wire::Successor::away) > std::ssize(successors);
            for (Process* rival : games(true)) {
                const auto is_rival = [&](const wire::Successor& successor) {
                    return successor.address.port == beacon_of(rival);
                };
                require(rival == host || !is_deserted || std::ranges::none_of(successors, is_rival),
                        "a host whom most have left gives way when the links heal");
            }
        }
        ++lasting_splits;
    }

    /// A host is the first of its own successors.
    std::uint16_t beacon_of(Process* host) const { return successions_.at(host).successors().at(0).address.port; }

    void heal() {
        for (Computer* computer : computers_) computer->side = 0;
        for (Process* game : games()) game->asleep = false;
        play(7s);
        for (Process* game : games()) game->keys = {};
        hashes_.emplace();
        lan_.run(2s);
        for (Process* game : games()) {
            // One who joined a moment before its host died had not yet heard of the others.
            if (games(true).empty() || game->client().ending()) continue;
            require(game->is_in_party(), "everyone is back when the links heal");
            require(hashes_->contains(sim::hash(*game->client().confirmed_world())),
                    "hashes agree when the links heal");
        }
        if (games(true).size() > 1) check_rivals();
        if (games(true).size() != 1)
            for (Process* game : games()) game->quit();
        hashes_.reset();
        for (Process& process : lan_.processes)
            std::ranges::move(std::exchange(process.played, {}), std::back_inserter(unchecked_));
        for (const content::Played& played : std::exchange(unchecked_, {})) content::verify(played.replay);
    }

    std::map<Process*, wire::Succession> successions_;
    std::vector<content::Played> unchecked_;
    SimulatedLan lan_;
    std::mt19937 dice_;
    std::vector<Computer*> computers_;
    std::optional<std::set<std::uint64_t>> hashes_;
};

int setting(const char* name, int otherwise) {
    const char* text = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): there is one thread
    return text != nullptr ? std::stoi(text) : otherwise;
}

TEST(Evening, SurvivesAnything) {
    const int first = setting("EVENING_SEED", 1);
    const int minutes = setting("EVENING_MINUTES", 1);
    const int seeds = setting("EVENING_SEEDS", sweep_size(3, 100));
    int lasting_splits = 0;
    for (int seed = first; seed < first + seeds; ++seed) {
        try {
            Evening evening(seed);
            evening.run(minutes * 1min);
            lasting_splits += evening.lasting_splits;
        } catch (const std::exception& broken) {
            ADD_FAILURE() << broken.what() << ": repeat with EVENING_SEED=" << seed
                          << " EVENING_SEEDS=1 EVENING_MINUTES=" << minutes;
        }
    }
    std::cout << lasting_splits << " splits left two parties\n";
    EXPECT_LE(lasting_splits, 1 + seeds * minutes / 600) << "one in ten hours of misfortune is the most allowed";
}

}  // namespace
}  // namespace piggyback::tests
