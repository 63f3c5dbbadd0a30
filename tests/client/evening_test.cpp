// A whole party through random misfortune. docs/developing.md says how to run more seeds.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "piggyback/content/detail/versus.hpp"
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
    const auto open_level = [](const std::string& id) {
        const std::string props = tiled_prop("key", {4, 9, 1, 1}) + tiled_prop("crate", {13, 9, 1, 1}) +
                                  tiled_prop("spikes", {15, 9, 1, 1}) + door_at_spawn();
        return id == "1-1" ? small_level(props, id) : level_in_legs(props + tiled_prop("checkpoint", {9, 7, 2, 3}));
    };
    const auto open = [open_level](const std::string& id) -> content::SharedLevel {
        if (const sim::Mode* game = content::game_of(id)) return small_arena(std::string(game->name));
        const std::optional<std::string> raced = content::raced_id(id);
        return raced ? std::make_shared<content::Level>(content::as_race(*open_level(*raced))) : open_level(id);
    };
    return {.password = "sesame",
            .campaign = {.ids = {"1-1", "1-2"},
                         .open = open,
                         .pools = {{"firework", {"firework-1"}}, {"paint", {"paint-1"}}},
                         .cups = {{"cup", 2, {"firework", "paint"}}}},
            .dash = small_dash()};
}

class Evening {
public:
    explicit Evening(std::uint32_t seed) : lan_(evening_config(), seed), dice_(seed) {
        lan_.frame_period = 50ms;
        lan_.on_step = [this](const sim::World& world) { check_world(world); };
        lan_.on_run = [this](const content::Played& played) { unchecked_.push_back(played); };
        for (int count = 0; count < 5; ++count) {
            Computer& computer = *computers_.emplace_back(&lan_.add_computer());
            computer.is_silent = below(4) != 0;
            // The first stays open, so that a party can begin.
            usual_faults_.push_back({.firewalled = count > 0 && below(2) == 0});
        }
        mend_links();
    }

    void run(Time length) {
        for (const Time end = lan_.now() + length; lan_.now() < end;) {
            for (int count = 0; count < 10 && games().size() < 3; ++count) add_game();
            for (int count = 0; count < 12; ++count) {
                pick_misfortune();
                play(below(3) == 0 ? below(300) * 1ms : below(3000) * 1ms);
            }
            heal();
        }
    }

    /// A line for each game, with what its server last said of the party.
    std::string describe() {
        std::string text;
        for (Process* game : games()) {
            const wire::Succession& told = successions_[game];
            text += fmt::format("\n{}{}{}: key {}, term {} of {}, gap {}, successors", game->computer.address,
                                game->computer.firewalled ? " firewalled" : "", game->is_hosting() ? " hosting" : "",
                                told.own, told.epoch().term, told.epoch().host, static_cast<int>(game->visit->gap()));
            for (const wire::Successor& each : told.successors())
                text += fmt::format(" {}{}", each.key, each.away ? "?" : "");
        }
        return text;
    }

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

    void mend_links() {
        for (std::size_t index = 0; index < computers_.size(); ++index) computers_[index]->set(usual_faults_[index]);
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
            watch(lan_.start_host(*computers_[0], name));
        } else if (!hosts.empty()) {
            watch(lan_.start_guest(any_computer(), name, lan_.address_of(*hosts[below(hosts.size())]),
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
        const int pick = below(26);
        if (pick < 3 && games().size() < 7) add_game();
        if (pick == 3) game.asleep ? game.kill() : game.quit();
        if (pick == 4) game.kill();
        if (pick == 5 || pick == 6) any_computer().side = below(3);
        if (pick == 7) mend_links();
        if (pick == 8) game.asleep = !game.asleep;
        if (pick == 9 && !game.asleep)
            game.visit->request(wire::SeatRequest{
                1 + 7 * below(3),
                below(2) == 0 ? std::optional("+" + std::to_string(lan_.now().count() / 1000)) : std::nullopt});
        if (pick == 10 || pick == 11) propose_to_all({Motion::rewind});
        if (pick == 12)
            propose_to_all(
                {std::array{Motion::pause, Motion::resume, Motion::restart, Motion::retry, Motion::skip_leg}.at(
                    below(5))});
        if (pick == 13) any_computer().firewalled = true;
        if (pick == 14) game.computer.cannot_receive = true;
        if (pick == 15) game.computer.cannot_send = true;
        if (pick == 16) game.computer.delay = below(350) * 1ms;
        if (pick == 17) game.computer.has_bursts = true;
        if (pick == 18 && !game.asleep) game.visit->request(wire::SitOut{below(2), below(3) != 0});
        if (pick == 19 && !game.asleep) {
            game.visit->request(wire::Profile{below(2), "=" + std::to_string(lan_.now().count() / 1000), below(3),
                                              below(3), below(3) == 0});
        }
        if (pick == 20 && !game.asleep) game.visit->request(wire::BotRequest{below(2) * below(8), below(4)});
        if (pick > 20)
            propose_to_all({Motion::level,
                            std::array{"", "1-1", "1-2", content::kDashId, "cup", "paint", "race-1-1"}.at(below(7))});
    }

    void play(Time span) {
        for (const Time end = lan_.now() + span; lan_.now() < end;) {
            for (Process* game : games()) {
                if (below(3) == 0) game->keys = {static_cast<sim::Keys>(below(32)), static_cast<sim::Keys>(below(32))};
            }
            lan_.run(50ms);
            for (Process* game : games()) {
                check_seats(*game);
                if (!game->client().ending()) continue;
                require(!game->client().can_hand_over(), "a game that has played is never left without a party");
                game->quit();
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

    void expect_one_party() {
        for (Process* game : games()) game->keys = {};
        hashes_.emplace();
        lan_.run(2s);
        require(games(true).size() <= 1, "a split that heals leaves one party");
        for (Process* game : games()) {
            // One who joined a moment before its host died had not yet been sent a world.
            if (games(true).empty() && !game->client().can_hand_over()) continue;
            require(game->is_in_party(), "everyone is back when the links heal");
            require(hashes_->contains(sim::hash(*game->client().confirmed_world())),
                    "hashes agree when the links heal");
        }
        hashes_.reset();
    }

    void heal() {
        mend_links();
        for (Process* game : games()) game->asleep = false;
        play(10s);
        const auto could_host = [](Process* game) {
            return !game->computer.firewalled && game->client().can_hand_over();
        };
        if (std::ranges::none_of(games(), could_host)) {
            for (Computer* computer : computers_) computer->firewalled = false;
            play(7s);
        }
        expect_one_party();
        mend_links();
        if (games(true).empty() || games(true)[0]->computer.firewalled)
            for (Process* game : games()) game->quit();
        for (Process& process : lan_.processes)
            std::ranges::move(std::exchange(process.played, {}), std::back_inserter(unchecked_));
        for (const content::Played& played : std::exchange(unchecked_, {})) content::verify(played.replay);
    }

    std::map<Process*, wire::Succession> successions_;
    std::vector<content::Played> unchecked_;
    SimulatedLan lan_;
    std::mt19937 dice_;
    std::vector<Computer*> computers_;
    std::vector<LinkFaults> usual_faults_;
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
    for (int seed = first; seed < first + seeds; ++seed) {
        Evening evening(seed);
        try {
            evening.run(minutes * 1min);
        } catch (const std::exception& broken) {
            ADD_FAILURE() << broken.what() << ": repeat with EVENING_SEED=" << seed
                          << " EVENING_SEEDS=1 EVENING_MINUTES=" << minutes << evening.describe();
        }
    }
}

}  // namespace
}  // namespace piggyback::tests
