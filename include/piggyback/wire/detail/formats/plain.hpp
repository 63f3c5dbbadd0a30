// The messages of the plain wire.
#pragma once

#include <array>

#include "piggyback/wire/detail/format.hpp"
#include "piggyback/wire/detail/formats/succession.hpp"
#include "piggyback/wire/messages.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::wire {

/// In code points.
inline constexpr std::size_t kReasonLimit = 400;

/// Returns the body, or throws Malformed.
Bytes require_json(ByteView body);

template <>
struct Format<LoginRequest> {
    static constexpr MessageInfo kInfo{1, "LOGIN_REQ"};

    static void fields(auto& io, auto& login) {
        io.needed("Nickname", login.nickname);
        io.sparse("Password", login.password);
        io.sparse("Native", login.native);
        io.sparse("Spectate", login.spectate);
        io.sparse("HostKey", login.host_key);
        // A plain client, or one of another version, may use the remaining fields for something else.
        if (io.is_reading() && login.native != kNativeVersion) return;
        io.sparse("Beacon", login.beacon);
        io.sparse("Claim", login.claim);
        io.sparse("Slots", login.slots);
        io.sparse("Rules", login.rules);
    }
};

template <>
struct Format<LoginResponse> {
    static constexpr MessageInfo kInfo{.type = 2, .name = "LOGIN_RES", .lasts = true};

    static void fields(auto& io, auto& response) {
        io.needed("Id", response.id);
        io.sparse("Native", response.native);
        if (!response.native) return;
        io.field("Token", response.token);
        io.field("Pass", response.pass);
    }
};

template <>
struct Format<PlainInput> {
    static constexpr MessageInfo kInfo{3, "INPUT"};
    static constexpr std::array<Named<sim::Keys>, sim::kKeyCount> kKeys{
        {{sim::kLeft, "Left"}, {sim::kRight, "Right"}, {sim::kJump, "Jump"}, {sim::kUp, "Up"}, {sim::kDown, "Down"}}};

    static void fields(auto& io, auto& input) {
        for (const auto& [key, name] : kKeys) {
            bool held = (input.keys & key) != 0;
            key == sim::kUp || key == sim::kDown ? io.sparse(name, held) : io.field(name, held);
            if (held) io.set(input.keys, static_cast<sim::Keys>(input.keys | key));
        }
    }
};

template <>
struct Format<PlainState> {
    static void fields(auto& io, auto& state) {
        io.needed("Id", state.id);
        io.shown("Nickname", state.nickname, kNicknameLimit);
        io.field("x", state.x);
        io.field("y", state.y);
        io.field("vy", state.vy);
        io.field("IsJumping", state.jumping);
        io.field("IsLeaving", state.leaving);
    }
};

template <>
struct Format<StateShort> {
    static constexpr MessageInfo kInfo{4, "STATE_SHORT"};

    static void fields(auto& io, auto& state) { io.as_list(state.players); }
};

template <>
struct Format<StateLong> {
    static constexpr MessageInfo kInfo{5, "STATE_LONG"};

    static void fields(auto& io, auto& state) { io.inline_fields(state.player); }
};

template <>
struct Format<Ping> : RawFormat<Ping, &Ping::json> {
    static constexpr MessageInfo kInfo{6, "PING"};

    static Ping unpack(ByteView body) { return {require_json(body)}; }
};

template <>
struct Format<Pong> : RawFormat<Pong, &Pong::json> {
    static constexpr MessageInfo kInfo{7, "PONG"};

    static Pong unpack(ByteView body) { return {require_json(body)}; }
};

template <>
struct Format<Reason> {
    static void fields(auto& io, auto& reason) {
        io.shown("Reason", reason.text, kReasonLimit);
        io.shown("Code", reason.code, kReasonLimit);
    }
};

template <>
struct Format<Bye> {
    static constexpr MessageInfo kInfo{8, "BYE"};

    static void fields(auto& io, auto& bye) { io.inline_fields(bye.reason); }
};

}  // namespace piggyback::wire
