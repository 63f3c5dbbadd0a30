// How a message is declared: its struct, and a Format that says all that the rest of the game needs to know of it.
#pragma once

#include <cstdint>
#include <string_view>

#include "piggyback/wire/basics.hpp"

namespace piggyback::wire {

struct MessageInfo {
    /// In the frame's header. Those from kFirstNativeType up are used only between native ends.
    std::int32_t type = 0;
    /// For the diagnostics. Empty for what comes too often to be listed.
    std::string_view name;
    /// It gives a state and not an event, so the newest is kept however long the game takes to read it.
    bool lasts = false;
};

inline constexpr std::int32_t kFirstNativeType = 16;

/// Each message specialises this, with `kInfo` and one of these:
///
///     static void fields(auto& io, auto& message);   // a JSON body, both to write and to read: see wire/json_io.hpp
///     static Bytes pack(const Message&);             // any other, with an `unpack` that throws Malformed
///
/// A struct inside a message needs only `fields`.
template <typename Message>
struct Format;

/// An enumerator's name on the wire.
template <typename Enum>
struct Named {
    Enum value;
    std::string_view name;
};

/// For a message whose body is one of its members, as it is.
template <typename Message, Bytes Message::*kBody>
struct RawFormat {
    static Bytes pack(const Message& message) { return message.*kBody; }
    static Message unpack(ByteView body) { return {Bytes(body)}; }
};

}  // namespace piggyback::wire
