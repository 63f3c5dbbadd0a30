#include "support/simulated_lan.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace piggyback::tests {
namespace {

constexpr Time kTick = 5ms;
constexpr const char* kLoopback = "127.0.0.1";

}  // namespace

/// A TCP connection, and the datagrams between its ends.
struct Pipe {
    wire::ConnectionId id = 0;
    Process* dialer = nullptr;
    /// The addresses of its two ends.
    std::string from;
    wire::Address to;
    /// Null once that end is closed.
    client::Link* link = nullptr;
    LanHosting* hosting = nullptr;
    Time next_syn{};
    bool is_open = false;
    bool is_accepted = false;
    wire::Bytes up;
    wire::Bytes down;
    std::vector<wire::Bytes> datagrams_down;
};

class LanHosting final : public client::Hosting {
public:
    LanHosting(Process& owner, server::Config config, const wire::HandoverSnapshot* handover, bool dedicated)
        : process(owner) {
        SimulatedLan& lan = process.lan;
        const auto is_taken = [&](const LanHosting* other) {
            return &other->process.computer == &process.computer && other->port_ == port_;
        };
        while (std::ranges::any_of(lan.hostings_, is_taken)) ++port_;
        config.host_key = key_ = dedicated ? 0 : lan.dice_();
        config.random = std::ref(lan.dice_);
        config.post_score_job() = [&lan](const server::ScoreJob& job) {
            if (lan.on_run && job.asker == 0) lan.on_run(std::get<content::Played>(job.what));
        };
        server = handover != nullptr ? server::make_successor(config, *handover) : server::make_server(config);
        lan.hostings_.push_back(this);
    }

    ~LanHosting() override {
        if (!process.killed) server->handle_stop(process.lan.now_);
        for (auto& [id, pipe] : process.lan.pipes_) {
            if (pipe->hosting != this) continue;
            if (pipe->is_accepted && !process.killed) pipe->down += server->poll_stream(id);
            pipe->hosting = nullptr;
        }
        std::erase(process.lan.hostings_, this);
    }

    std::uint16_t port() const override { return port_; }
    wire::Token host_key() const override { return key_; }
    std::vector<wire::Address> addresses() const override { return {{process.computer.address, port_}}; }
    void play_file(const std::string& /*path*/) override {}

    Process& process;
    std::unique_ptr<server::Server> server;

private:
    std::uint16_t port_ = wire::kFirstPort;
    wire::Token key_ = 0;
};

class LanBeacon final : public client::Beacon {
public:
    explicit LanBeacon(Process& owner)
        : process_(owner), port_(static_cast<std::uint16_t>(10'000 + ++owner.lan.last_number_ % 50'000)) {
        process_.lan.beacons_.push_back(this);
    }
    ~LanBeacon() override { std::erase(process_.lan.beacons_, this); }

    std::uint16_t port() const override { return port_; }
    std::vector<std::pair<wire::Address, wire::Bytes>> take() override { return std::exchange(heard_, {}); }

    void send(const wire::Address& to, wire::ByteView bytes) override {
        const Computer* target = process_.lan.find(to.host, process_.computer);
        for (LanBeacon* other : process_.lan.beacons_) {
            if (&other->process_.computer != target || other->port_ != to.port || other->heard_.size() >= 200) continue;
            other->heard_.emplace_back(wire::Address{to.is_loopback() ? kLoopback : process_.computer.address, port_},
                                       bytes);
        }
    }

private:
    Process& process_;
    std::uint16_t port_;
    std::vector<std::pair<wire::Address, wire::Bytes>> heard_;
};

class LanConnection final : public client::Connection {
public:
    LanConnection(Process& owner, const wire::Address& address, const wire::LoginRequest& login,
                  const client::Impairment& impairment)
        : lan_(owner.lan), link_(client::impair(client::make_link(login, mailbox_, lan_.now_), impairment)) {
        *pipe_ = {static_cast<wire::ConnectionId>(++lan_.last_number_), &owner,
                  address.is_loopback() ? kLoopback : owner.computer.address, address, link_.get()};
        lan_.pipes_[pipe_->id] = pipe_;
    }

    ~LanConnection() override {
        if (!pipe_->dialer->killed) link_->handle_stop(lan_.now_);
        pipe_->up += link_->poll_stream();
        pipe_->link = nullptr;
    }

    void send(client::Outgoing outgoing) override { link_->send(outgoing, lan_.now_); }
    std::deque<client::News> take_news() override { return mailbox_.take(); }

private:
    SimulatedLan& lan_;
    client::Mailbox mailbox_;
    std::unique_ptr<client::Link> link_;
    std::shared_ptr<Pipe> pipe_ = std::make_shared<Pipe>();
};

std::unique_ptr<client::Hosting> Process::host(const wire::PartySettings& /*party*/) {
    return std::make_unique<LanHosting>(*this, lan.config_, nullptr, false);
}

std::unique_ptr<client::Hosting> Process::succeed(const wire::HandoverSnapshot& handover) {
    return std::make_unique<LanHosting>(*this, server::Config{.campaign = lan.config_.campaign}, &handover, false);
}

std::unique_ptr<client::Beacon> Process::beacon() {
    return std::make_unique<LanBeacon>(*this);
}

std::unique_ptr<client::Connection> Process::join(const wire::Address& address, const wire::LoginRequest& login,
                                                  const client::Impairment& impairment) {
    return std::make_unique<LanConnection>(*this, address, login, impairment);
}

void Process::quit() {
    visit.reset();
    service.reset();
}

void Process::kill() {
    killed = true;
    quit();
}

SimulatedLan::SimulatedLan(server::Config config, std::uint32_t seed) : config_(std::move(config)), dice_(seed) {}

SimulatedLan::~SimulatedLan() {
    for (Process& process : processes) process.kill();
}

Computer& SimulatedLan::add_computer() {
    renumber(computers_.emplace_back());
    return computers_.back();
}

void SimulatedLan::renumber(Computer& computer) {
    computer.address = "10.0.0." + std::to_string(++last_number_);
}

Process& SimulatedLan::start_server(Computer& computer) {
    Process& process = processes.emplace_back(*this, computer);
    process.service = std::make_unique<LanHosting>(process, config_, nullptr, true);
    return process;
}

Process& SimulatedLan::start_host(Computer& computer, const std::string& name) {
    Process& process = processes.emplace_back(*this, computer);
    std::unique_ptr<client::Hosting> hosting = process.host({});
    const client::Visit::Options options{{kLoopback, hosting->port()}, {name, config_.password, wire::kNativeVersion}};
    process.visit = std::make_unique<client::Visit>(process, options, std::move(hosting));
    return process;
}

Process& SimulatedLan::start_guest(Computer& computer, const std::string& name, const wire::Address& address,
                                   const client::Impairment& impairment) {
    Process& process = processes.emplace_back(*this, computer);
    const wire::Address near{address.host == computer.address ? kLoopback : address.host, address.port};
    process.visit = std::make_unique<client::Visit>(
        process, client::Visit::Options{near, {name, config_.password, wire::kNativeVersion}, impairment});
    return process;
}

server::Server* SimulatedLan::server_of(const Process& process) const {
    const auto found = std::ranges::find(hostings_, &process, [](const LanHosting* each) { return &each->process; });
    return found != hostings_.end() ? (*found)->server.get() : nullptr;
}

wire::Address SimulatedLan::address_of(const Process& process) const {
    return (process.service ? process.service.get() : process.visit->hosting())->addresses().at(0);
}

/// Null unless it can be reached.
Computer* SimulatedLan::find(const std::string& address, Computer& from) {
    if (address == kLoopback) return &from;
    const auto found = std::ranges::find(computers_, address, &Computer::address);
    return found != computers_.end() && found->side == from.side ? &*found : nullptr;
}

/// The system accepts or refuses, whether or not the server is awake.
void SimulatedLan::connect(Pipe& pipe) {
    pipe.next_syn = now_ + 1s;
    const Computer* target = find(pipe.to.host, pipe.dialer->computer);
    if (target == nullptr) return;
    for (LanHosting* hosting : hostings_) {
        if (&hosting->process.computer == target && hosting->port() == pipe.to.port) pipe.hosting = hosting;
    }
    if (pipe.dialer->computer.rejects) pipe.hosting = nullptr;
    pipe.is_open = pipe.hosting != nullptr;
    pipe.is_open ? pipe.link->handle_open(now_) : pipe.link->handle_closed({"refused"}, now_);
}

void SimulatedLan::carry_up(Pipe& pipe) {
    if (pipe.hosting == nullptr || pipe.hosting->process.asleep) return;
    server::Server& server = *pipe.hosting->server;
    if (!std::exchange(pipe.is_accepted, true)) server.handle_open(pipe.id, pipe.from, now_);
    if (!pipe.up.empty()) server.handle_stream(pipe.id, std::exchange(pipe.up, {}), now_);
    if (pipe.link != nullptr) return;
    server.handle_closed(pipe.id);
    pipe.hosting = nullptr;
}

void SimulatedLan::carry_down(Pipe& pipe) {
    if (pipe.link == nullptr || pipe.dialer->asleep) return;
    if (!pipe.down.empty()) pipe.link->handle_stream(std::exchange(pipe.down, {}), now_);
    for (const wire::Bytes& bytes : pipe.datagrams_down) pipe.link->handle_datagram(bytes, now_);
    if (pipe.hosting == nullptr) pipe.link->handle_closed({"lost"}, now_);
}

void SimulatedLan::tick() {
    for (LanHosting* hosting : hostings_) {
        if (hosting->process.asleep) continue;
        server::Server& server = *hosting->server;
        if (server.deadline() <= now_) {
            server.handle_time(now_);
            if (on_step) on_step(server.world());
        }
        for (wire::Datagram& datagram : server.poll_datagrams()) {
            wire::ConnectionId id = 0;
            std::memcpy(&id, datagram.to.data(), sizeof id);
            if (pipes_.contains(id)) pipes_[id]->datagrams_down.push_back(std::move(datagram.bytes));
        }
        for (const wire::ConnectionId id : server.poll_ready()) {
            if (!pipes_.contains(id) || pipes_[id]->hosting != hosting) continue;
            pipes_[id]->down += server.poll_stream(id);
            if (!server.is_finished(id)) continue;
            server.handle_closed(id);
            pipes_[id]->hosting = nullptr;
        }
    }
    for (auto& [id, pipe] : pipes_) {
        Computer& home = pipe->dialer->computer;
        const bool works =
            pipe->is_open && !home.rejects && find(pipe->from, home) == &home && find(pipe->to.host, home) != nullptr;
        if (pipe->link != nullptr && !pipe->dialer->asleep) {
            if (!pipe->is_open && now_ >= pipe->next_syn) connect(*pipe);
            if (pipe->link->deadline() <= now_) pipe->link->handle_time(now_);
            pipe->up += pipe->link->poll_stream();
            wire::Sender sender{};
            std::memcpy(sender.data(), &pipe->id, sizeof pipe->id);
            for (const wire::Bytes& bytes : pipe->link->poll_datagrams()) {
                if (works && pipe->hosting != nullptr && !pipe->hosting->process.asleep)
                    pipe->hosting->server->handle_datagram(sender, bytes, now_);
            }
        }
        if (works) {
            carry_up(*pipe);
            carry_down(*pipe);
        }
        pipe->datagrams_down.clear();
    }
    std::erase_if(pipes_, [](const auto& entry) {
        const Pipe& pipe = *entry.second;
        return pipe.link == nullptr && pipe.hosting == nullptr;
    });
}

void SimulatedLan::run(Time span) {
    for (const Time end = now_ + span; now_ < end; now_ += kTick) {
        tick();
        if (now_ < next_frame_) continue;
        next_frame_ = now_ + frame_period;
        for (Process& process : processes) {
            if (!process.visit || process.asleep) continue;
            process.visit->set_keys(process.keys, now_);
            process.visit->frame(now_);
            process.client().poll_happenings();
            std::ranges::move(process.client().poll_played(), std::back_inserter(process.played));
        }
    }
}

bool SimulatedLan::run_until(const std::function<bool()>& has_happened, Time limit) {
    for (const Time end = now_ + limit; !has_happened(); run(kTick)) {
        if (now_ >= end) return false;
    }
    return true;
}

}  // namespace piggyback::tests
