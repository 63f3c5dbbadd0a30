// The native messages about who is in the party, and what they say.
#pragma once

#include <array>

#include "piggyback/wire/detail/format.hpp"
#include "piggyback/wire/detail/formats/plain.hpp"
#include "piggyback/wire/messages.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::wire {

template <>
struct Format<Tunnelled> : RawFormat<Tunnelled, &Tunnelled::packet> {
    static constexpr MessageInfo kInfo{16, ""};
};

template <>
struct Format<Member> {
    static void fields(auto& io, auto& member) {
        io.needed("Id", member.id);
        io.shown("Nickname", member.nickname, kNicknameLimit);
        io.sparse("Ping", member.ping_ms);
        io.sparse("Host", member.host);
        io.sparse("Away", member.away);
        look_fields(io, member);
        io.sparse("SitsOut", member.sits_out);
        io.sparse("Skill", member.skill);
        io.set(member.skill, std::clamp(member.skill, 0, kBestBotSkill));
        io.sparse("Rules", member.rules);
    }
};

template <>
struct Format<Roster> {
    static constexpr MessageInfo kInfo{.type = 17, .name = "ROSTER", .lasts = true};

    static void fields(auto& io, auto& roster) {
        io.shown("Party", roster.party, kPartyNameLimit);
        io.field("Locked", roster.locked);
        io.list("Members", roster.members);
        io.list("Watchers", roster.watchers);
        io.list_start("Seats", roster.seats, roster.seats.size());
        io.field("Twin", roster.twin);
        io.sparse_list("MoreSeats", roster.more_seats, roster.more_seats.size());
        for (const sim::PlayerId id : sim::join_slots(roster.seats, roster.more_seats))
            io.require(id >= 0 && id <= sim::kMaxPlayers, "a seat is not a player's id");
        io.sparse("Slots", roster.slots);
        io.sparse_list("Bench", roster.bench, sim::kMaxPlayers);
    }
};

template <>
struct Format<RosterRequest> {
    static constexpr MessageInfo kInfo{18, "ROSTER_REQ"};

    static Bytes pack(const RosterRequest& /*request*/) { return "{}"; }
    static RosterRequest unpack(ByteView /*body*/) { return {}; }
};

template <>
struct Format<SeatRequest> {
    static constexpr MessageInfo kInfo{19, "SEAT_REQ"};

    static void fields(auto& io, auto& request) {
        io.needed("Slot", request.slot);
        io.require(request.slot >= 0 && request.slot < sim::kSlots, "there is no such slot");
        io.sparse("Nickname", request.nickname);
    }
};

template <>
struct Format<Signal> {
    static constexpr MessageInfo kInfo{20, "SIGNAL"};
    using Kind = Signal::Kind;
    static constexpr std::array<Named<Kind>, 4> kKinds{
        {{Kind::chat, "chat"}, {Kind::emote, "emote"}, {Kind::marker, "marker"}, {Kind::countdown, "countdown"}}};

    static void fields(auto& io, auto& signal) {
        io.ignore_unless(io.choice("Kind", signal.kind, kKinds));
        io.field("Id", signal.from);
        io.sparse("Nickname", signal.nickname);
        io.tidy(signal.nickname, kNicknameLimit);
        if (signal.kind == Kind::chat) io.field("Text", signal.text);
        if (signal.kind == Kind::emote) io.field("Emote", signal.emote);
        if (signal.kind == Kind::marker) {
            io.field("x", signal.x);
            io.field("y", signal.y);
        }
        io.ignore_unless(signal.emote >= 0 && signal.emote < kEmoteCount);
        // The server gets the text as it was typed, so that it can say what is wrong with it.
        if (io.is_from_server()) io.tidy(signal.text, kChatLimit);
    }
};

template <>
struct Format<Kick> {
    static constexpr MessageInfo kInfo{21, "KICK"};

    static void fields(auto& io, auto& kick) { io.needed("Id", kick.id); }
};

template <>
struct Format<PartySettings> {
    static constexpr MessageInfo kInfo{22, "PARTY"};

    static void fields(auto& io, auto& settings) {
        io.needed("Name", settings.name);
        io.field("Password", settings.password);
    }
};

template <>
struct Format<Refusal> {
    static constexpr MessageInfo kInfo{23, "REFUSAL"};

    static void fields(auto& io, auto& refusal) { io.inline_fields(refusal.reason); }
};

}  // namespace piggyback::wire
