#pragma once

#include <optional>

#include "piggyback/client/network.hpp"
#include "piggyback/net/detail/sleep_meter.hpp"
#include "piggyback/server/server.hpp"
#include "piggyback/store/detail/writer.hpp"

namespace piggyback::apps {

inline constexpr const char* kCampaign = "campaign";

struct ServerOptions {
    std::optional<std::uint16_t> port;
    int max_players = sim::kMaxPlayers;
    /// What is played first: kCampaign, or a mode's name. Empty for the playground.
    std::string mode;
    /// A file to play and to watch, or empty.
    std::string level;
    /// No player is its host, so levels are voted for.
    bool dedicated = false;
    /// Null for the game's own tables.
    content::SharedLevel dash;
    /// Keeps the high scores. If null, there are none.
    std::shared_ptr<store::Writer> writer;
    /// A list of levels to play, or a folder of them; or empty.
    std::string playlist;
};

/// Joins the server and the client to real sockets and threads.
class LiveNetwork final : public client::Network {
public:
    explicit LiveNetwork(bool loopback, ServerOptions options = {})
        : loopback_(loopback), options_(std::move(options)) {}

    std::unique_ptr<client::Hosting> host(const wire::PartySettings& party) override;
    std::unique_ptr<client::Hosting> succeed(const wire::HandoverSnapshot& handover) override;
    std::unique_ptr<client::Beacon> beacon() override;
    std::unique_ptr<client::Connection> join(const wire::Address& address, const wire::LoginRequest& login,
                                             const client::Impairment& impairment) override;
    std::unique_ptr<client::Search> search() override;
    std::unique_ptr<client::ProbeListener> listen_for_probe() override;
    bool poll_suspended() override { return std::exchange(slept_, sleep_.total()) != sleep_.total(); }

private:
    bool loopback_;
    ServerOptions options_;
    net::SleepMeter sleep_;
    wire::Time slept_{};
};

}  // namespace piggyback::apps
