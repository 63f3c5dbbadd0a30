// The messages by which a party builds a level together.
#pragma once

#include <map>
#include <optional>

#include "piggyback/sim/detail/edits.hpp"
#include "piggyback/sim/keys.hpp"
#include "piggyback/wire/detail/format.hpp"
#include "piggyback/wire/levels.hpp"
#include "piggyback/wire/succession.hpp"

namespace piggyback::wire {

/// Names one stay in the workshop, through any change of host. Each return from a trial begins another.
using DraftId = std::uint32_t;

/// Changes that one machine asks for, to be made together.
struct Edit {
    DraftId draft = 0;
    /// Counts that machine's edits, so that one which is sent again is not made twice.
    std::int64_t serial = 0;
    sim::edit::Changes changes;
};

/// The next edit, in the order in which everyone makes them. One that was refused has no changes.
struct Edited {
    /// Counts everyone's edits, so that a gap shows.
    std::int64_t number = 0;
    GuestKey author = 0;
    Edit edit;
};

/// All that has been done to the level on which the workshop was opened. It is sent before that level.
struct DraftState {
    DraftId draft = 0;
    LevelSerial level = 0;
    /// See content::workshop_level.
    std::string key;
    /// Of the last edit that is in it.
    std::int64_t number = 0;
    /// The receiver's.
    GuestKey receiver = 0;
    /// Only the host's machine may edit.
    bool is_locked = false;
    /// For each machine, the serial of its last edit that is in it.
    std::map<GuestKey, std::int64_t> serials;
    sim::edit::Changes changes;
};

/// Asks for the DraftState.
struct DraftRequest {
    /// From the host, this locks or unlocks the workshop first.
    std::optional<bool> lock;
};

/// Where a player points, or stands while trying the level. The server checks `id`, and sends it to the others.
struct Cursor {
    sim::PlayerId id = 0;
    /// As in a sim::edit::Place.
    int x = 0;
    int y = 0;
    /// The object that it has selected, or 0.
    int selected = 0;
    bool is_trying = false;
    /// Of its piglet.
    sim::Keys keys = 0;
    sim::Length vy = 0;

    bool operator==(const Cursor&) const = default;
};

template <>
struct Format<Edit> {
    static constexpr MessageInfo kInfo{38, "EDIT"};

    static Bytes pack(const Edit& edit);
    static Edit unpack(ByteView body);
};

template <>
struct Format<Edited> {
    static constexpr MessageInfo kInfo{.type = 39, .name = "EDITED", .lasts = true};

    static Bytes pack(const Edited& edited);
    static Edited unpack(ByteView body);
};

template <>
struct Format<DraftState> {
    static constexpr MessageInfo kInfo{.type = 40, .name = "DRAFT", .lasts = true};
    static constexpr std::size_t kLongestKey = 64;

    static Bytes pack(const DraftState& state);
    static DraftState unpack(ByteView body);
};

template <>
struct Format<DraftRequest> {
    static constexpr MessageInfo kInfo{41, "DRAFT_REQ"};

    static void fields(auto& io, auto& request) { io.sparse("Lock", request.lock); }
};

template <>
struct Format<Cursor> {
    static constexpr MessageInfo kInfo{42, ""};

    static Bytes pack(const Cursor& cursor);
    static Cursor unpack(ByteView body);
};

}  // namespace piggyback::wire
