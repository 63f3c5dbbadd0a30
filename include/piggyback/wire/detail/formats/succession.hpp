// The native messages about hand-over.
#pragma once

#include "piggyback/wire/detail/format.hpp"
#include "piggyback/wire/messages.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::wire {

inline constexpr std::size_t kLongestHost = 64;

/// For keys and terms, which must stay far from overflowing however many more follow.
void counter_field(auto& io, std::string_view name, auto& count) {
    io.field(name, count);
    io.require(count >= 0 && count < 1 << 30, "a key or a term is out of range");
}

template <>
struct Format<Epoch> {
    static void fields(auto& io, auto& epoch) {
        counter_field(io, "Term", epoch.term);
        counter_field(io, "Host", epoch.host);
    }
};

template <>
struct Format<SeatClaim> {
    static void fields(auto& io, auto& claim) {
        io.needed("Pass", claim.pass);
        io.field("Attempt", claim.attempt);
        io.field("Party", claim.party);
        io.inline_fields(claim.epoch());
    }
};

template <>
struct Format<Successor> {
    static void fields(auto& io, auto& successor) {
        counter_field(io, "Key", successor.key);
        io.shown("Address", successor.address.host, kLongestHost);
        io.needed("Port", successor.address.port);
        io.field("Away", successor.away);
    }
};

template <>
struct Format<GuestRecord> {
    static void fields(auto& io, auto& guest) {
        counter_field(io, "Key", guest.key);
        io.shown("Nickname", guest.nickname, kNicknameLimit);
        io.needed("Seal", guest.pass_hash());
        io.list("Seats", guest.seats, sim::kCouchSlots);
        io.list("Names", guest.names, sim::kCouchSlots);
        for (auto& name : guest.names) io.tidy(name, kNicknameLimit);
        io.sparse_list("MoreSeats", guest.more_seats, sim::kMoreSlots);
        io.sparse_list("MoreNames", guest.more_names, sim::kMoreSlots);
        for (auto& name : guest.more_names) io.tidy(name, kNicknameLimit);
    }
};

template <>
struct Format<PlayerRecord> {
    static void fields(auto& io, auto& player) {
        io.clamped("Id", player.id, 0, sim::kMaxPlayers);
        look_fields(io, player);
        choice_field(io, "KeptColour", player.kept_colour, sim::kColourCount);
        io.sparse("SitsOut", player.sits_out);
        io.sparse("Away", player.is_out_while_away);
    }
};

template <>
struct Format<BotRecord> {
    static void fields(auto& io, auto& bot) {
        io.clamped("Id", bot.id, 1, sim::kMaxPlayers);
        io.shown("Nickname", bot.name, kNicknameLimit);
        io.clamped("Skill", bot.skill, 1, kBestBotSkill);
        io.sparse("Filler", bot.is_filler);
    }
};

template <>
struct Format<PartyState> {
    static constexpr std::size_t kMostGuests = 128;

    static void fields(auto& io, auto& state) {
        io.shown("Name", state.settings.name, kPartyNameLimit);
        io.field("Password", state.settings.password);
        io.clamped("MaxPlayers", state.max_players, 1, sim::kMaxPlayers);
        io.field("Twin", state.twin);
        io.list("Queue", state.queue, sim::kMaxPlayers);
        io.list("Holders", state.guests(), kMostGuests);
        io.files("Tables", state.tables);
        io.sparse_list("Players", state.players, sim::kMaxPlayers);
        io.sparse_list("Bots", state.bots, sim::kMaxPlayers);
    }
};

template <>
struct Format<Succession> {
    static constexpr MessageInfo kInfo{.type = 33, .name = "SUCCESSION", .lasts = true};

    static void fields(auto& io, auto& succession) {
        io.needed("Party", succession.party);
        io.inline_fields(succession.epoch());
        counter_field(io, "Key", succession.own);
        io.list("Heirs", succession.successors(), kMostSuccessors + 1);
        io.sparse("Estate", succession.party_state());
    }
};

}  // namespace piggyback::wire
