// The native messages about the level, votes, recordings and high scores.
#pragma once

#include <algorithm>
#include <array>

#include "piggyback/wire/detail/format.hpp"
#include "piggyback/wire/detail/formats/plain.hpp"
#include "piggyback/wire/messages.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::wire {

template <>
struct Format<LevelPart> {
    static constexpr MessageInfo kInfo{24, ""};

    static Bytes pack(const LevelPart& part);
    static LevelPart unpack(ByteView body);
};

template <>
struct Format<Proposal> {
    static constexpr MessageInfo kInfo{26, "PROPOSAL"};
    static constexpr std::array<Named<Motion>, 9> kMotions{{{Motion::rewind, "rewind"},
                                                            {Motion::pause, "pause"},
                                                            {Motion::resume, "resume"},
                                                            {Motion::restart, "restart"},
                                                            {Motion::skip, "skip"},
                                                            {Motion::hint, "hint"},
                                                            {Motion::level, "level"},
                                                            {Motion::retry, "retry"},
                                                            {Motion::skip_leg, "skipLeg"}}};

    static void fields(auto& io, auto& proposal) {
        io.ignore_unless(io.choice("Motion", proposal.motion, kMotions));
        io.shown("Level", proposal.level, kLevelIdLimit);
        if (proposal.motion != Motion::level) io.set(proposal.level, "");
        slot_field(io, proposal.slot);
        io.sparse("Leg", proposal.leg);
        io.set(proposal.leg, proposal.motion == Motion::level ? std::clamp(proposal.leg, 0, sim::kMostProps) : 0);
    }
};

template <>
struct Format<Vote> {
    /// The highest step number that a snapshot can carry.
    static constexpr sim::Step kLastStep = (sim::Step{1} << 45) - 1;

    static void fields(auto& io, auto& vote) {
        io.inline_fields(vote.proposal);
        io.shown("Nickname", vote.nickname, kNicknameLimit);
        io.clamped("Yes", vote.yes, 0, sim::kMaxPlayers);
        io.clamped("No", vote.no, 0, sim::kMaxPlayers);
        io.clamped("Voters", vote.voters, 0, sim::kMaxPlayers);
        io.clamped("Began", vote.began, 0, kLastStep);
        io.clamped("Ends", vote.ends, 0, kLastStep);
        io.field("Asked", vote.asked);
        io.sparse("AskedSlots", vote.asked_slots);
        io.sparse("By", vote.by);
    }
};

template <>
struct Format<Status> {
    static constexpr MessageInfo kInfo{.type = 25, .name = "STATUS", .lasts = true};
    static constexpr std::array<Named<Hold>, 4> kHolds{
        {{Hold::none, "none"}, {Hold::pause, "pause"}, {Hold::hint, "hint"}, {Hold::ready, "ready"}}};

    static void fields(auto& io, auto& status) {
        io.choice("Hold", status.hold, kHolds);
        io.field("Hosted", status.hosted);
        io.sparse("Untimed", status.is_untimed);
        io.sparse("Error", status.error);
        io.tidy(status.error, kReasonLimit);
        io.sparse("Vote", status.vote);
    }
};

template <>
struct Format<Ballot> {
    static constexpr MessageInfo kInfo{27, "BALLOT"};

    static void fields(auto& io, auto& ballot) {
        io.needed("Yes", ballot.yes);
        slot_field(io, ballot.slot);
    }
};

template <>
struct Format<RecordingPart> {
    static constexpr MessageInfo kInfo{.type = 28, .lasts = true};

    static Bytes pack(const RecordingPart& part);
    static RecordingPart unpack(ByteView body);
};

template <>
struct Format<BoardRequest> {
    static constexpr MessageInfo kInfo{29, "BOARD_REQ"};

    static void fields(auto& io, auto& request) { io.sparse("Replay", request.replay); }
};

template <>
struct Format<sim::HighScore> {
    static void fields(auto& io, auto& line) {
        io.clamped("Id", line.id, 0, sim::kTopScore);
        io.clamped("Score", line.score, 0, sim::kTopScore);
        io.field("Stage", line.stage);
        io.clamped("Steps", line.steps, 0, sim::kMostTicks);
        io.field("Players", line.players);
        io.shown("Names", line.names, kChatLimit);
    }
};

template <>
struct Format<Board> {
    static constexpr MessageInfo kInfo{30, "BOARD"};

    static void fields(auto& io, auto& board) {
        io.shown("Tables", board.tables, kLevelIdLimit);
        io.list_start("Lines", board.lines, sim::kBoardSize);
    }
};

template <>
struct Format<ReplayFile> : RawFormat<ReplayFile, &ReplayFile::text> {
    static constexpr MessageInfo kInfo{31, "REPLAY"};
};

template <>
struct Format<Acceptance> {
    static constexpr MessageInfo kInfo{32, "ACCEPTED"};

    static void fields(auto& io, auto& acceptance) { io.field("Rank", acceptance.rank); }
};

}  // namespace piggyback::wire
