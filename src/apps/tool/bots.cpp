#include <fmt/core.h>

#include <algorithm>
#include <list>
#include <thread>
#include <utility>

#include "commands.hpp"
#include "piggyback/client/bot.hpp"
#include "piggyback/client/detail/remote_rival.hpp"
#include "piggyback/client/visit.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "piggyback/net/system.hpp"

namespace piggyback::apps {
namespace {

constexpr wire::Time kFramePeriod{16'667};

struct Player {
    Player(client::Network& network, client::Visit::Options options, std::uint32_t seed)
        : visit(network, std::move(options)), bot(seed), rival(seed) {}

    void frame(wire::Time now, const BotOptions& options) {
        // Skill 0 adds no more than being ready.
        const sim::Keys own = rival_keys && options.skill > 0 ? 0 : bot.keys(now);
        if (!options.idle) visit.set_keys({static_cast<sim::Keys>(own | rival_keys.value_or(0))}, now);
        visit.frame(now);
        rival_keys = rival.keys(client, options.skill);
        client.poll_happenings();
        client.poll_played();
        const content::SharedLevel& level = client.showing().level.content;
        const bool run_is_over = level && content::mode_of(*level).is_scored && client.view().cleared;
        if (!std::exchange(has_asked_again, run_is_over) && run_is_over)
            visit.request(wire::Proposal{wire::Motion::restart});
    }

    client::Visit visit;
    client::Client& client = visit.client();
    client::Bot bot;
    client::RemoteRival rival;
    std::optional<sim::Keys> rival_keys;
    bool has_asked_again = false;
};

}  // namespace

void run_bots(client::Network& network, const BotOptions& options, bool json) {
    std::list<Player> players;
    for (int i = 1; i <= options.count; ++i) {
        const wire::LoginRequest login{fmt::format("Bot {}", i), options.password, wire::kNativeVersion};
        players.emplace_back(network,
                             client::Visit::Options{options.address.value_or(wire::Address{}), login, {}, false}, i);
    }
    const auto has_ended = [](const Player& player) { return player.client.ending().has_value(); };
    const auto end = net::now() + std::chrono::duration<double>(options.seconds);
    for (wire::Time due = net::now(); due < end && !std::ranges::all_of(players, has_ended);) {
        for (Player& player : players) player.frame(due, options);
        due = std::max(due + kFramePeriod, net::now());
        std::this_thread::sleep_until(std::chrono::steady_clock::time_point(due));
    }

    int joined = 0;
    int dropped = 0;
    for (const Player& player : players) {
        joined += player.client.has_joined() ? 1 : 0;
        const bool is_cut_off = has_ended(player) || player.visit.gap() != client::Visit::Gap::none;
        dropped += player.client.has_joined() && is_cut_off ? 1 : 0;
    }
    fmt::print(fmt::runtime(json ? "{{\"joined\":{},\"dropped\":{}}}\n" : "{} joined, {} dropped\n"), joined, dropped);
    if (joined > 0) return;
    throw std::runtime_error("no bot joined: " +
                             players.front().client.ending().value_or(wire::Reason{"", "Nobody answered"}).text);
}

}  // namespace piggyback::apps
