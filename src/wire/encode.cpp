#include "bits.hpp"
#include "journals.hpp"
#include "json_fields.hpp"
#include "message_types.hpp"
#include "piggyback/wire/messages.hpp"
#include "successions.hpp"

namespace piggyback::wire {
namespace {

Bytes frame(MessageType type, const Json& body) {
    return encode_frame({type, to_bytes(body)});
}

Json to_json(const PlainState& state) {
    return {{"Id", state.id},
            {"Nickname", state.nickname},
            {"x", state.x},
            {"y", state.y},
            {"vy", state.vy},
            {"IsJumping", state.jumping},
            {"IsLeaving", state.leaving}};
}

Json to_json(const Reason& reason) {
    return {{"Reason", reason.text}, {"Code", reason.code}};
}

Json to_json(const std::vector<Member>& members) {
    Json list = Json::array();
    for (const Member& member : members) {
        Json& entry = list.emplace_back(Json{{"Id", member.id}, {"Nickname", member.nickname}});
        if (member.ping_ms) entry["Ping"] = *member.ping_ms;
        if (member.host) entry["Host"] = true;
        if (member.away) entry["Away"] = true;
    }
    return list;
}

Json to_json(const Proposal& proposal) {
    return {{"Motion", kMotionNames.at(static_cast<std::size_t>(proposal.motion))}, {"Level", proposal.level}};
}

Bytes encode(const LoginRequest& login) {
    Json body{{"Nickname", login.nickname}};
    if (!login.password.empty()) body["Password"] = login.password;
    if (login.native) body["Native"] = *login.native;
    if (login.spectate) body["Spectate"] = true;
    if (login.host_key != 0) body["HostKey"] = login.host_key;
    if (login.beacon != 0) body["Beacon"] = login.beacon;
    if (login.claim) body["Claim"] = write_claim(*login.claim);
    return frame(kLoginRequest, body);
}

Bytes encode(const LoginResponse& response) {
    Json body{{"Id", response.id}};
    if (response.native)
        body.update({{"Native", *response.native}, {"Token", response.token}, {"Pass", response.pass}});
    return frame(kLoginResponse, body);
}

Bytes encode(const PlainInput& input) {
    Json body = Json::object();
    for (const auto& [name, key] : kKeyNames) {
        const bool held = (input.keys & key) != 0;
        if (held || key <= sim::kJump) body[name] = held;
    }
    return frame(kInput, body);
}

Bytes encode(const StateShort& state) {
    Json body = Json::array();
    for (const PlainState& player : state.players) body.push_back(to_json(player));
    return frame(kStateShort, body);
}

Bytes encode(const StateLong& state) {
    return frame(kStateLong, to_json(state.player));
}

Bytes encode(const Ping& ping) {
    return encode_frame({kPing, ping.json});
}

Bytes encode(const Pong& pong) {
    return encode_frame({kPong, pong.json});
}

Bytes encode(const Bye& bye) {
    return frame(kBye, to_json(bye.reason));
}

Bytes encode(const Refusal& refusal) {
    return frame(kRefusal, to_json(refusal.reason));
}

Bytes encode(const Tunnelled& tunnelled) {
    return encode_frame({kTunnelled, tunnelled.packet});
}

Bytes encode(const Roster& roster) {
    return frame(kRoster, {{"Party", roster.party},
                           {"Locked", roster.locked},
                           {"Members", to_json(roster.members)},
                           {"Watchers", to_json(roster.watchers)},
                           {"Seats", roster.seats},
                           {"Twin", roster.twin}});
}

Bytes encode(const RosterRequest& /*request*/) {
    return frame(kRosterRequest, Json::object());
}

Bytes encode(const SeatRequest& request) {
    Json body{{"Slot", request.slot}};
    if (request.nickname) body["Nickname"] = *request.nickname;
    return frame(kSeatRequest, body);
}

Bytes encode(const Signal& signal) {
    Json body{{"Kind", kSignalNames.at(static_cast<std::size_t>(signal.kind))}, {"Id", signal.from}};
    if (!signal.nickname.empty()) body["Nickname"] = signal.nickname;
    if (signal.kind == Signal::Kind::chat) body["Text"] = signal.text;
    if (signal.kind == Signal::Kind::emote) body["Emote"] = signal.emote;
    if (signal.kind == Signal::Kind::marker) body.update({{"x", signal.x}, {"y", signal.y}});
    return frame(kSignal, body);
}

Bytes encode(const Kick& kick) {
    return frame(kKick, {{"Id", kick.id}});
}

Bytes encode(const PartySettings& settings) {
    return frame(kPartySettings, {{"Name", settings.name}, {"Password", settings.password}});
}

Bytes encode(const LevelPart& part) {
    BitWriter header;
    header.fixed(part.serial, 32);
    header.fixed(part.total, 32);
    return encode_frame({kLevelPart, header.finish() + part.bytes});
}

Bytes encode(const Status& status) {
    Json body{{"Hold", kHoldNames.at(static_cast<std::size_t>(status.hold))}, {"Hosted", status.hosted}};
    if (!status.error.empty()) body["Error"] = status.error;
    if (const std::optional<Vote>& vote = status.vote) {
        body["Vote"] = to_json(vote->proposal);
        body["Vote"].update({{"Nickname", vote->nickname},
                             {"Yes", vote->yes},
                             {"No", vote->no},
                             {"Voters", vote->voters},
                             {"Began", vote->began},
                             {"Ends", vote->ends},
                             {"Asked", vote->asked}});
    }
    return frame(kStatus, body);
}

Bytes encode(const Proposal& proposal) {
    return frame(kProposal, to_json(proposal));
}

Bytes encode(const Ballot& ballot) {
    return frame(kBallot, {{"Yes", ballot.yes}});
}

Bytes encode(const Journal& journal) {
    return encode_frame({kJournal, pack_journal(journal)});
}

Bytes encode(const BoardRequest& request) {
    return frame(kBoardRequest, request.replay ? Json{{"Replay", *request.replay}} : Json::object());
}

Bytes encode(const Board& board) {
    Json lines = Json::array();
    for (const sim::HighScore& line : board.lines) {
        lines.push_back({{"Id", line.id},
                         {"Score", line.score},
                         {"Stage", line.stage},
                         {"Steps", line.steps},
                         {"Players", line.players},
                         {"Names", line.names}});
    }
    return frame(kBoard, {{"Tables", board.tables}, {"Lines", lines}});
}

Bytes encode(const ReplayFile& replay) {
    return encode_frame({kReplayFile, replay.text});
}

Bytes encode(const Succession& succession) {
    return frame(kSuccession, write_succession(succession));
}

Bytes encode(const Acceptance& acceptance) {
    return frame(kAcceptance, {{"Rank", acceptance.rank}});
}

}  // namespace

Bytes encode_from_client(const ClientMessage& message) {
    return std::visit([](const auto& content) { return encode(content); }, message);
}

Bytes encode_from_server(const ServerMessage& message) {
    return std::visit([](const auto& content) { return encode(content); }, message);
}

}  // namespace piggyback::wire
