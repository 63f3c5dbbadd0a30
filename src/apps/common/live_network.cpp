#include "common/live_network.hpp"

#include <atomic>
#include <map>
#include <random>

#include "common/level_watcher.hpp"
#include "common/levels.hpp"
#include "common/score_keeper.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/net/beacon.hpp"
#include "piggyback/net/detail/probe_port.hpp"
#include "piggyback/net/dialer.hpp"
#include "piggyback/net/finder.hpp"
#include "piggyback/net/listener.hpp"
#include "piggyback/net/system.hpp"
#include "piggyback/server/server.hpp"

namespace piggyback::apps {
namespace {

std::uint64_t unguessable() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>(1)(device);
}

server::Config config_for(const wire::PartySettings& party, const ServerOptions& options, wire::Token host_key,
                          ScoreKeeper& score_keeper) {
    server::Config config{.name = party.name,
                          .password = party.password,
                          .max_players = options.max_players,
                          .campaign = open_level_source(),
                          .dash = options.dash ? options.dash : open_dash(""),
                          .level = options.level.empty() ? nullptr
                                                         : std::make_shared<content::Level>(content::open_level_file(
                                                               options.level, campaign_folder())),
                          .mode = options.mode == kCampaign ? server::Opening::campaign : server::Opening::playground,
                          .host_key = host_key,
                          .random = unguessable,
                          .first_id = options.mode == kCampaign ? "" : options.mode};
    if (!options.playlist.empty()) config.list = open_own_playlist(options.playlist);
    config.post_score_job() = [&score_keeper](server::ScoreJob job) { score_keeper.take(std::move(job)); };
    return config;
}

class LiveHosting final : public client::Hosting {
public:
    using MakeServer = std::function<std::unique_ptr<server::Server>(server::Config)>;

    LiveHosting(const wire::PartySettings& party, const ServerOptions& options, const net::ListenOptions& where,
                const MakeServer& make)
        : host_key_(options.dedicated ? 0 : unguessable()),
          score_keeper_(options.writer, std::bind_front(&LiveHosting::pass_on, this)),
          listener_(noted(make(config_for(party, options, host_key_, score_keeper_))), where) {
        if (!options.level.empty()) watch(options.level, true);
    }

    ~LiveHosting() override { score_keeper_.stop_answering(); }

    void play_file(const std::string& path) override { watch(path, false); }
    void play_level(const content::SharedLevel& level) override {
        instead_of_files([this, level] { server_->handle_level({level}); });
    }
    void play_list(const std::vector<content::SharedLevel>& levels) override {
        instead_of_files([this, levels] { server_->handle_list(levels); });
    }
    void give_way() override {
        listener_.post([this] { server_->handle_superseded(); });
    }
    std::uint16_t port() const override { return listener_.port(); }
    wire::Token host_key() const override { return host_key_; }

    std::vector<wire::Address> addresses() const override {
        std::vector<wire::Address> addresses;
        for (std::string& host : listener_.addresses()) addresses.push_back({std::move(host), port()});
        return addresses;
    }

private:
    std::unique_ptr<server::Server> noted(std::unique_ptr<server::Server> server) {
        server_ = server.get();
        return server;
    }

    void pass_on(wire::ConnectionId asker, wire::ServerMessage answer) {
        listener_.post([this, asker, held = std::move(answer)] { server_->handle_answer(asker, held); });
    }

    /// A later save of a file that was played before must not replace what `play` starts.
    void instead_of_files(std::function<void()> play) {
        watchers_.clear();
        listener_.post(std::move(play));
    }

    /// The file that is being played stays watched until the new one has been read.
    void watch(const std::string& path, bool is_playing) {
        std::erase_if(watchers_, [this](const auto& entry) { return entry.first != playing_; });
        const int serial = ++last_serial_;
        if (is_playing) playing_ = serial;
        watchers_.try_emplace(serial, path, is_playing, [this, serial](server::LevelFile file) {
            listener_.post([this, serial, held = std::move(file)] { deliver(serial, held); });
        });
    }

    void deliver(int serial, const server::LevelFile& file) {
        if (file.is_revision && serial != playing_) return;
        if (file.level) playing_ = serial;
        server_->handle_level(file);
    }

    wire::Token host_key_;
    /// The listener owns it, and only its thread may use it.
    server::Server* server_ = nullptr;
    /// The serial of the watcher whose file is being played, and the last serial given to a watcher.
    std::atomic<int> playing_ = 0;
    int last_serial_ = 0;
    /// Outlives the server, which may report a run as it stops.
    ScoreKeeper score_keeper_;
    net::Listener listener_;
    std::map<int, LevelWatcher> watchers_;
};

std::unique_ptr<client::Link> with_impairment(std::unique_ptr<client::Link> link, client::Impairment impairment) {
    if (impairment.lag + impairment.jitter == wire::Time{} && impairment.loss == 0) return link;
    impairment.seed = static_cast<std::uint32_t>(unguessable());
    return client::impair(std::move(link), impairment);
}

class LiveConnection final : public client::Connection {
public:
    LiveConnection(const wire::Address& address, const wire::LoginRequest& login, const client::Impairment& impairment,
                   bool loopback)
        : link_(with_impairment(client::make_link(login, mailbox_, net::now()), impairment)),
          dialer_(*link_, address, loopback) {}

    void send(client::Outgoing outgoing) override {
        dialer_.post([this, held = std::move(outgoing)](wire::Time now) { link_->send(held, now); });
    }

    std::deque<client::News> take_news() override { return mailbox_.take(); }

private:
    client::Mailbox mailbox_;
    std::unique_ptr<client::Link> link_;
    net::Dialer dialer_;
};

class LiveBeacon final : public client::Beacon {
public:
    explicit LiveBeacon(bool loopback) : beacon_(loopback) {}

    std::uint16_t port() const override { return beacon_.port(); }
    void send(const wire::Address& to, wire::ByteView bytes) override { beacon_.send(to, bytes); }
    std::vector<std::pair<wire::Address, wire::Bytes>> take() override { return beacon_.take(); }

private:
    net::Beacon beacon_;
};

class LiveProbeListener final : public client::ProbeListener {
public:
    explicit LiveProbeListener(bool loopback) : port_(loopback) {}

    std::uint16_t port() const override { return port_.port(); }
    bool was_reached() override { return port_.was_reached(); }

private:
    net::ProbePort port_;
};

class LiveSearch final : public client::Search {
public:
    explicit LiveSearch(bool loopback) : finder_(loopback) {}
    std::vector<wire::FoundParty> parties() const override { return finder_.parties(); }

private:
    net::Finder finder_;
};

}  // namespace

std::unique_ptr<client::Hosting> LiveNetwork::host(const wire::PartySettings& party) {
    return std::make_unique<LiveHosting>(party, options_, net::ListenOptions{options_.port, loopback_, !options_.port},
                                         server::make_server);
}

std::unique_ptr<client::Hosting> LiveNetwork::succeed(const wire::HandoverSnapshot& handover) {
    const ServerOptions options{.dash = options_.dash, .writer = options_.writer};
    const auto make = [&handover](server::Config config) {
        return server::make_successor(std::move(config), handover);
    };
    return std::make_unique<LiveHosting>(wire::PartySettings{}, options,
                                         net::ListenOptions{options_.port, loopback_, true}, make);
}

std::unique_ptr<client::Beacon> LiveNetwork::beacon() {
    return std::make_unique<LiveBeacon>(loopback_);
}

std::unique_ptr<client::Connection> LiveNetwork::join(const wire::Address& address, const wire::LoginRequest& login,
                                                      const client::Impairment& impairment) {
    return std::make_unique<LiveConnection>(address, login, impairment, loopback_);
}

std::unique_ptr<client::ProbeListener> LiveNetwork::listen_for_probe() {
    try {
        return std::make_unique<LiveProbeListener>(loopback_);
    } catch (const std::system_error&) {
        return nullptr;
    }
}

std::unique_ptr<client::Search> LiveNetwork::search() {
    return std::make_unique<LiveSearch>(loopback_);
}

}  // namespace piggyback::apps
