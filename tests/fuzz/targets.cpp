// The targets for what comes over the network.
#include "fuzz/targets.hpp"

#include <spdlog/spdlog.h>

#include "fuzz/shared.hpp"
#include "phones/hub.hpp"
#include "phones/site.hpp"
#include "piggyback/client/client.hpp"
#include "piggyback/client/link.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "piggyback/wire/discovery.hpp"
#include "support/small_level.hpp"
#include "support/small_tables.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::fuzz {
namespace {

using namespace std::chrono_literals;
using wire::Time;

constexpr wire::Token kToken = 7;

server::Config config(server::Mode mode) {
    static const content::SharedLevel kLevel = tests::level_of(busy_map("2"));
    static const content::SharedLevel kDash = tests::small_dash();
    static const content::SharedLevel kArena = tests::small_arena("paint");
    static const auto kWorkshop = std::make_shared<const content::Level>(content::workshop_level(kLevel->bundle, ""));
    spdlog::set_level(spdlog::level::off);
    return {.campaign = {.ids = {"1-1"},
                         .open =
                             [](const std::string& id) {
                                 return id == "paint-1" ? kArena : (id == content::kWorkshopId ? kWorkshop : kLevel);
                             },
                         .others = {content::kWorkshopId},
                         .pools = {{"paint", {"paint-1"}}},
                         .cups = {{"cup", 2, {"paint"}}}},
            .dash = kDash,
            .mode = mode,
            .host_key = 1,
            .random = [] { return kToken; }};
}

constexpr std::array kModes{server::Mode::playground, server::Mode::campaign, server::Mode::dash};

wire::Bytes login(const std::string& name, wire::Token host_key = 0) {
    wire::LoginRequest request{name, "", wire::kNativeVersion, false, host_key, 4000};
    request.rules = sim::kRulesVersion;
    return wire::encode_from_client(request);
}

/// The code of the BYE in what a server sent, unless it only answers the client's own goodbye.
Verdict verdict_of_server(const wire::Bytes& stream) {
    wire::FrameReader reader;
    reader.feed(stream);
    while (const auto frame = reader.next(wire::kBodyLimitFromServer)) {
        const auto message = wire::decode_from_server(*frame);
        const auto* bye = message ? std::get_if<wire::Bye>(&*message) : nullptr;
        if (bye != nullptr && bye->reason.code != "goodbye") return bye->reason.code;
    }
    return kAccepted;
}

/// To a server with one honest guest, in pieces.
Verdict frames_up(const std::string& bytes) {
    const auto server = server::make_server(config(kModes.at(bytes.size() % kModes.size())));
    Time now = 1h;
    for (const wire::ConnectionId id : {1, 2}) server->handle_open(id, "10.0.0.1", now);
    server->handle_stream(1, login("Mina"), now);
    wire::Bytes answers;
    for (std::size_t at = 0; at < bytes.size(); at += 64) {
        server->handle_stream(2, wire::ByteView(bytes).substr(at, 64), now);
        server->handle_time(now += 10ms);
        for (const wire::ConnectionId id : server->poll_ready()) {
            const wire::Bytes sent = server->poll_stream(id);
            if (id == 2) answers += sent;
        }
    }
    server->handle_closed(2);
    server->handle_time(now + 20ms);
    return verdict_of_server(answers);
}

/// A host's stay in the workshop, with a trial. A draft's id counts up from 1, as this server's dice are loaded.
std::vector<wire::ClientMessage> workshop_visit() {
    return {wire::Proposal{wire::Motion::level, content::kWorkshopId},
            wire::Edit{1, 1, some_changes()},
            wire::Cursor{.id = 2, .x = 300, .is_trying = true},
            wire::DraftRequest{true},
            wire::DraftRequest{},
            wire::Proposal{wire::Motion::level, content::kTrialId},
            wire::Proposal{wire::Motion::level, content::kWorkshopId},
            wire::Edit{3, 2, {sim::edit::Remove{70}}}};
}

Samples client_streams() {
    const wire::Input input{{{1, 0, {sim::kJump}}}};
    std::string native = login("Joon", 1);
    for (const wire::ClientMessage& message : std::vector<wire::ClientMessage>{
             wire::SeatRequest{1, "Couch"}, wire::Tunnelled{wire::pack({kToken, true, input})},
             wire::Signal{.text = "Hi"}, wire::Proposal{wire::Motion::rewind}, wire::Ballot{true},
             wire::Proposal{wire::Motion::level, "dash"}, wire::PartySettings{"Ours", "secret"}, wire::BoardRequest{1},
             wire::BotRequest{0, 2}, wire::Proposal{wire::Motion::level, "cup"}, wire::Kick{1}, wire::Bye{}}) {
        native += wire::encode_from_client(message);
    }
    std::string building = login("Joon", 1);
    for (const wire::ClientMessage& message : workshop_visit()) building += wire::encode_from_client(message);
    const wire::LoginRequest claim{
        .nickname = "Mina", .native = wire::kNativeVersion, .claim = wire::SeatClaim{kToken, 1}};
    return {native, building, wire::encode_from_client(claim),
            wire::encode_from_client(wire::LoginRequest{"Plain"}) +
                wire::encode_from_client(wire::PlainInput{sim::kLeft}) + wire::encode_from_client(wire::Ping{"[1]"})};
}

void take_over(const client::Client& client, const wire::Succession& succession) {
    wire::HandoverSnapshot handover = client.handover_snapshot();
    handover.succession = succession;
    try {
        const auto server = server::make_successor(config(server::Mode::playground), handover);
        server->handle_open(1, "10.0.0.1", 1h);
        server->handle_stream(1, login("Next", 1), 1h);
        for (Time now = 1h; now < 1h + 1400ms; now += 200ms) server->handle_time(now);
    } catch (const content::BadMap&) {
        return;  // The next successor tries.
    }
}

/// From a hostile server to a game, which draws what it is told, saves it, and then hosts it.
Verdict frames_down(const std::string& bytes) {
    client::Mailbox mailbox;
    client::Client client;
    wire::Succession succession;
    Time now = 1h;
    const auto link = client::make_link({.nickname = "Mina", .native = wire::kNativeVersion}, mailbox, now);
    link->handle_open(now);
    for (std::size_t at = 0; at < bytes.size(); at += 512) {
        link->handle_stream(wire::ByteView(bytes).substr(at, 512), now += 15ms);
        for (const client::News& news : mailbox.take()) {
            if (const auto* told = std::get_if<wire::Succession>(&news.content)) succession = *told;
            client.handle(news);
        }
        client.set_keys({static_cast<sim::Keys>(at / 512 % 32)}, now);
        client.frame(now);
    }
    if (succession.party_state() && client.can_hand_over()) take_over(client, succession);
    for (const content::Played& played : client.poll_played(true)) {
        content::write_replay(played.replay);
        content::high_score_of(played);
    }
    return client.ending().value_or(wire::Reason{kAccepted}).code;
}

/// What a guest hears of the first so many messages of that visit.
std::string workshop_stream(std::size_t messages) {
    const auto server = server::make_server(config(server::Mode::playground));
    for (const wire::ConnectionId id : {1, 2}) server->handle_open(id, "10.0.0.1", 1h);
    server->handle_stream(1, login("Mina"), 1h);
    server->handle_stream(2, login("Joon", 1), 1h);
    const std::vector<wire::ClientMessage> visit = workshop_visit();
    std::string stream;
    Time now = 1h;
    for (std::size_t index = 0; index < messages + 8; ++index, now += 50ms) {
        if (index < messages) server->handle_stream(2, wire::encode_from_client(visit.at(index)), now);
        server->handle_time(now);
        stream += server->poll_stream(1);
    }
    return stream;
}

Samples server_streams() {
    Samples streams;
    for (const char* first : {"", "1-1", content::kDashId, "cup"}) {
        server::Config starting = config(server::Mode::playground);
        starting.first_id = first;
        const auto server = server::make_server(starting);
        std::string& stream = streams.emplace_back();
        for (const wire::ConnectionId id : {1, 2}) {
            server->handle_open(id, "10.0.0.1", 1h);
            server->handle_stream(id, login("Mina", id), 1h);
        }
        for (Time now = 1h; now < 1h + 1150ms; now += 50ms) {
            server->handle_time(now);
            stream += server->poll_stream(2);
        }
    }
    streams.push_back(wire::encode_from_server(wire::LoginResponse{1}) +
                      wire::encode_from_server(wire::StateShort{{{1, "Mina", 5}}}));
    streams.push_back(streams[0] + wire::encode_from_server(wire::Board{"a", {{}}}) +
                      wire::encode_from_server(wire::Status{.vote = wire::Vote{}}));
    // The guest takes over in the workshop, in its trial, and after that.
    for (const std::size_t messages : {5, 6, 8}) streams.push_back(workshop_stream(messages));
    return streams;
}

std::vector<sim::Level> levels() {
    const server::Config all = config(server::Mode::playground);
    std::vector levels{all.playground, all.campaign.open("")->rules, all.dash->rules,
                       content::as_race(*all.campaign.open("")).rules};
    for (const sim::Mode* game : content::versus_games())
        levels.push_back(tests::small_arena(std::string(game->name))->rules);
    return levels;
}

Verdict datagrams(const std::string& bytes) {
    static const std::vector<sim::Level> kLevels = levels();
    const auto server = server::make_server(config(server::Mode::playground));
    server->handle_open(1, "10.0.0.1", 1h);
    server->handle_stream(1, login("Mina"), 1h);
    server->handle_datagram({}, bytes, 1h);
    server->handle_time(1h + 30ms);
    const std::optional<wire::ServerPacket> packet = wire::unpack_from_server(kToken, bytes);
    const auto* snapshot = packet ? std::get_if<wire::Snapshot>(&packet->content) : nullptr;
    for (const sim::Level& level : kLevels) {
        if (snapshot != nullptr && sim::belongs_to(snapshot->world, level)) play_a_little(snapshot->world, level);
    }
    return accepted_if(packet || wire::unpack_from_client(bytes));
}

Samples packets() {
    Samples samples{wire::pack({kToken, true, wire::Input{{{1, 5, {sim::kJump}}}}}),
                    wire::pack({kToken, true, wire::Probe{}}), wire::pack_echo(kToken, 0, {})};
    for (const sim::Level& level : levels()) {
        sim::World world = sim::begin(level, std::vector{1, 2, 3, 4});
        sim::drop_out(world, level, 4);
        for (int step = 0; step < 30; ++step) sim::step(world, level, {0, sim::kRight | sim::kJump});
        samples.push_back(wire::pack_snapshot(kToken, 0, 0, wire::pack_world(world, {0, 0, 0}, {1})));
    }
    return samples;
}

Verdict discovery(const std::string& bytes) {
    const auto advert = wire::unpack_advert(bytes);
    if (advert) wire::pack_advert(*advert);
    const auto datagram = wire::unpack_election_datagram(bytes);
    if (datagram) wire::pack_election_datagram(*datagram);
    return accepted_if(wire::unpack_query(bytes) || advert || datagram);
}

Samples adverts() {
    return {wire::pack_query(1s), wire::pack_advert({.name = "미나", .mode = "dash"}),
            wire::pack_election_datagram({.address = {"10.0.0.1"}})};
}

/// Each line is a phone's message. An empty line is a reload, and the first three lines are also a request's fields.
Verdict phone_messages(const std::string& bytes) {
    std::istringstream fields(bytes);
    phones::Request request{.method = "GET", .is_upgrade = bytes.size() % 2 == 0, .local_address = "10.0.0.1"};
    for (std::string* field : {&request.target, &request.host, &request.origin}) std::getline(fields, *field);
    phones::Site({{"/index.html", bytes}}).answer(request);

    // So the secret, the code and every pass are all zeros.
    phones::Hub hub([] { return 0U; });
    phones::ConnectionId id = 1;
    Time now = 1h;
    hub.handle_open(id, "10.0.0.2", now);
    Verdict verdict = kAccepted;
    std::istringstream lines(bytes);
    for (std::string line; std::getline(lines, line);) {
        hub.handle_time(now += line.size() * 2ms);
        if (line.empty()) hub.handle_open(++id, "10.0.0.2", now);
        if (!line.empty()) hub.handle_message(id, line, now);
        while (const auto outgoing = hub.poll_message(id)) {
            if (outgoing->is_last) verdict = kRefused;
        }
    }
    return verdict;
}

Samples phone_talks() {
    const std::string zeros(22, '0');
    return {R"({"type":"hello","code":"000000"}
{"type":"keys","held":6}
{"type":"command","what":"chat","text":"안녕","number":1}

{"type":"hello","pass":")" +
                zeros + R"("})",
            R"({"type":"hello","secret":")" + zeros + R"("})",
            R"({"type":"hello","code":"000000"}
{"type":"slide","x":0.0125,"y":-3e-4}
{"type":"keys","held":0,"pressed":1}
{"type":"slide","fingers":2,"x":-4,"y":0,"scale":1.5}
{"type":"command","what":"undo"})"};
}

constexpr std::array<Target, 5> kMessageTargets{{{"frames_up", frames_up, client_streams},
                                                 {"frames_down", frames_down, server_streams},
                                                 {"datagrams", datagrams, packets},
                                                 {"discovery", discovery, adverts},
                                                 {"phones", phone_messages, phone_talks}}};

}  // namespace

std::span<const Target> targets() {
    static const std::vector<Target> kAll = [] {
        std::vector all(kMessageTargets.begin(), kMessageTargets.end());
        all.insert(all.end(), file_targets().begin(), file_targets().end());
        return all;
    }();
    return kAll;
}

}  // namespace piggyback::fuzz
