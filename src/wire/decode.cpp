#include <algorithm>

#include "bits.hpp"
#include "journals.hpp"
#include "json_fields.hpp"
#include "message_types.hpp"
#include "piggyback/wire/messages.hpp"
#include "piggyback/wire/text.hpp"
#include "successions.hpp"

namespace piggyback::wire {
namespace {

constexpr std::size_t kReasonLimit = 400;
constexpr std::size_t kLevelIdLimit = 16;

/// A server's text is only shown, so it is tidied and not refused.
std::string shown_nickname(const Fields& fields) {
    return printable(fields.text("Nickname"), kNicknameLimit);
}

std::string any_json(ByteView body) {
    check_shape(body, body.size() + 1);
    if (!ParsedJson::accept(body)) throw Malformed("a message is not valid JSON in UTF-8");
    return std::string(body);
}

Reason read_reason(const Fields& fields) {
    return {printable(fields.text("Code"), kReasonLimit), printable(fields.text("Reason"), kReasonLimit)};
}

LoginRequest read_login(const Fields& fields) {
    LoginRequest login{fields.needed<std::string>("Nickname"), fields.text("Password"), fields.maybe<int>("Native"),
                       fields.flag("Spectate"), fields.maybe<Token>("HostKey").value_or(0)};
    if (login.native != kNativeVersion) return login;
    login.beacon = fields.maybe<std::uint16_t>("Beacon").value_or(0);
    if (const std::optional<Fields> claim = fields.object("Claim")) login.claim = read_claim(*claim);
    return login;
}

LoginResponse read_welcome(const Fields& fields) {
    LoginResponse response{fields.needed<int>("Id"), fields.maybe<int>("Native")};
    if (!response.native) return response;
    response.token = fields.maybe<Token>("Token").value_or(0);
    response.pass = fields.maybe<Token>("Pass").value_or(0);
    return response;
}

PlainInput read_input(const Fields& fields) {
    PlainInput input;
    for (const auto& [name, key] : kKeyNames) {
        if (fields.flag(name)) input.keys |= key;
    }
    return input;
}

PlainState read_state(const Fields& fields) {
    const auto number = [&](const char* name) { return fields.maybe<double>(name).value_or(0); };
    return {fields.needed<int>("Id"), shown_nickname(fields),  number("x"), number("y"), number("vy"),
            fields.flag("IsJumping"), fields.flag("IsLeaving")};
}

StateShort read_states(const ParsedJson& list) {
    if (!list.is_array()) throw Malformed("STATE_SHORT is not a JSON array");
    StateShort state;
    for (const ParsedJson& entry : list) state.players.push_back(read_state(Fields(entry)));
    return state;
}

std::vector<Member> read_members(const ParsedJson& list) {
    std::vector<Member> members;
    for (const ParsedJson& entry : list) {
        const Fields member(entry);
        members.push_back({member.needed<int>("Id"), shown_nickname(member), member.maybe<int>("Ping"),
                           member.flag("Host"), member.flag("Away")});
    }
    return members;
}

Roster read_roster(const Fields& fields) {
    Roster roster{printable(fields.text("Party"), kPartyNameLimit), fields.flag("Locked"),
                  read_members(fields.list("Members")), read_members(fields.list("Watchers"))};
    const ParsedJson& seats = fields.list("Seats");
    for (std::size_t slot = 0; slot < std::min(seats.size(), roster.seats.size()); ++slot) {
        if (!seats[slot].is_number_unsigned() || seats[slot].get<Token>() > sim::kMaxPlayers) {
            throw Malformed("a seat is not a player's id");
        }
        roster.seats[slot] = seats[slot].get<int>();
    }
    roster.twin = fields.number("Twin");
    return roster;
}

SeatRequest read_seat_request(const Fields& fields) {
    SeatRequest request{fields.needed<int>("Slot"), fields.maybe<std::string>("Nickname")};
    if (request.slot < 0 || request.slot >= sim::kCouchSlots) throw Malformed("there is no such slot");
    return request;
}

/// Like an unknown type, an unknown kind or emote is ignored.
std::optional<Signal> read_signal(const Fields& fields) {
    const auto kind = fields.choice<Signal::Kind>("Kind", kSignalNames);
    const int emote = fields.number("Emote");
    if (!kind || emote < 0 || emote >= kEmoteCount) return std::nullopt;
    return Signal{*kind, fields.number("Id"), shown_nickname(fields), fields.text("Text"),
                  emote, fields.number("x"),  fields.number("y")};
}

PartySettings read_party_settings(const Fields& fields) {
    return {fields.needed<std::string>("Name"), fields.text("Password")};
}

std::optional<Proposal> read_proposal(const Fields& fields) {
    const auto motion = fields.choice<Motion>("Motion", kMotionNames);
    if (!motion) return std::nullopt;
    return Proposal{*motion, *motion == Motion::level ? printable(fields.text("Level"), kLevelIdLimit) : ""};
}

Status read_status(const Fields& fields) {
    Status status{.hold = fields.choice<Hold>("Hold", kHoldNames).value_or(Hold::none),
                  .error = printable(fields.text("Error"), kReasonLimit),
                  .hosted = fields.flag("Hosted")};
    const std::optional<Fields> vote = fields.object("Vote");
    if (!vote) return status;
    const auto count = [&](const char* name) { return std::clamp(vote->number(name), 0, sim::kMaxPlayers); };
    const auto step = [&](const char* name) {
        return static_cast<sim::Step>(vote->maybe<Token>(name).value_or(0) % (Token{1} << 45));
    };
    if (const std::optional<Proposal> proposal = read_proposal(*vote)) {
        status.vote = Vote{*proposal,       shown_nickname(*vote), count("Yes"), count("No"),
                           count("Voters"), step("Began"),         step("Ends"), vote->flag("Asked")};
    }
    return status;
}

BoardRequest read_board_request(const Fields& fields) {
    const std::optional<Token> id = fields.maybe<Token>("Replay");
    return {id ? std::optional(static_cast<std::int64_t>(*id)) : std::nullopt};
}

Board read_board(const Fields& fields) {
    Board board{printable(fields.text("Tables"), kLevelIdLimit)};
    for (const ParsedJson& entry : fields.list("Lines")) {
        if (std::ssize(board.lines) == sim::kBoardSize) break;
        const Fields line(entry);
        const auto up_to = [&](const char* name, std::int64_t most) {
            return static_cast<std::int64_t>(std::min<Token>(line.needed<Token>(name), most));
        };
        board.lines.push_back({up_to("Id", sim::kTopScore), up_to("Score", sim::kTopScore), line.number("Stage"),
                               up_to("Steps", sim::kMostTicks), line.number("Players"),
                               printable(line.text("Names"), kChatLimit)});
    }
    return board;
}

LevelPart read_level_part(ByteView body) {
    BitReader header(body);
    LevelPart part{static_cast<LevelSerial>(header.fixed(32)), header.fixed(32)};
    if (!header.ok() || part.serial <= 0) throw Malformed("a part of a level cannot be read");
    if (part.total > kPackedLevelLimit) throw Malformed("a level is too large");
    part.bytes = body.substr(8);
    return part;
}

}  // namespace

std::optional<ClientMessage> decode_from_client(const Frame& frame) {
    const auto read = [&frame](auto reader) { return reader(Fields(parse_json(frame.body))); };
    switch (frame.type) {
        case kLoginRequest:
            return read(read_login);
        case kInput:
            return read(read_input);
        case kPing:
            return Ping{any_json(frame.body)};
        case kBye:
            return Bye{read(read_reason)};
        case kTunnelled:
            return Tunnelled{Bytes(frame.body)};
        case kRosterRequest:
            return RosterRequest{};
        case kSeatRequest:
            return read(read_seat_request);
        case kSignal:
            return read(read_signal);
        case kKick:
            return read([](const Fields& fields) { return Kick{fields.needed<int>("Id")}; });
        case kPartySettings:
            return read(read_party_settings);
        case kProposal:
            return read(read_proposal);
        case kBallot:
            return read([](const Fields& fields) { return Ballot{fields.needed<bool>("Yes")}; });
        case kBoardRequest:
            return read(read_board_request);
        case kReplayFile:
            return ReplayFile{Bytes(frame.body)};
        default:
            return std::nullopt;
    }
}

std::optional<ServerMessage> decode_from_server(const Frame& frame) {
    const auto read = [&frame](auto reader) { return reader(Fields(parse_json(frame.body))); };
    switch (frame.type) {
        case kLoginResponse:
            return read(read_welcome);
        case kStateShort:
            return read_states(parse_json(frame.body));
        case kStateLong:
            return StateLong{read(read_state)};
        case kPong:
            return Pong{any_json(frame.body)};
        case kBye:
            return Bye{read(read_reason)};
        case kTunnelled:
            return Tunnelled{Bytes(frame.body)};
        case kRoster:
            return read(read_roster);
        case kSignal: {
            std::optional<Signal> signal = read(read_signal);
            if (signal) signal->text = printable(signal->text, kChatLimit);
            return signal;
        }
        case kRefusal:
            return Refusal{read(read_reason)};
        case kLevelPart:
            return read_level_part(frame.body);
        case kStatus:
            return read(read_status);
        case kJournal:
            return unpack_journal(frame.body);
        case kBoard:
            return read(read_board);
        case kReplayFile:
            return ReplayFile{Bytes(frame.body)};
        case kSuccession:
            return read(read_succession);
        case kAcceptance:
            return read([](const Fields& fields) { return Acceptance{fields.number("Rank")}; });
        default:
            return std::nullopt;
    }
}

bool is_plain_input(std::int32_t type) {
    return type == kInput;
}

bool is_native_type(std::int32_t type) {
    return type >= kTunnelled;
}

}  // namespace piggyback::wire
