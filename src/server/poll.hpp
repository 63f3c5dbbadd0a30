#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "piggyback/wire/ends.hpp"

namespace piggyback::server {

using Voters = std::set<sim::PlayerId>;

/// One vote. It counts only those who are voters now, so nobody who has left can hold it up.
class Poll {
public:
    Poll(wire::Proposal proposal, sim::PlayerId by, std::string nickname, sim::Step now)
        : vote_{.proposal = std::move(proposal), .nickname = std::move(nickname), .began = now, .by = by} {
        const wire::Motion motion = vote_.proposal.motion;
        const bool is_urgent =
            motion == wire::Motion::rewind || motion == wire::Motion::pause || motion == wire::Motion::retry;
        vote_.ends = now + (is_urgent ? kQuickVote : kSlowVote);
    }

    /// Takes on another server's vote. It is not counted until the guests have had time to come back and vote again.
    Poll(const wire::Vote& inherited, sim::Step now)
        : vote_{.proposal = inherited.proposal,
                .nickname = inherited.nickname,
                .began = inherited.began,
                .by = inherited.by},
          counts_from_(now + kTimeToReturn) {
        vote_.ends = std::clamp(inherited.ends, now + kQuickVote / 2, now + kSlowVote) + kTimeToReturn;
    }

    const wire::Proposal& proposal() const { return vote_.proposal; }
    sim::PlayerId by() const { return vote_.by; }
    void cast(sim::PlayerId voter, bool yes) { ballots_[voter] = yes; }

    wire::Vote as_seen_by(const sim::SlotSeats& receiver, const Voters& voters) const {
        wire::Vote vote = vote_;
        vote.voters = static_cast<int>(voters.size());
        for (const auto& [voter, yes] : ballots_) (yes ? vote.yes : vote.no) += voters.contains(voter) ? 1 : 0;
        for (int slot = 0; slot < sim::kSlots; ++slot) {
            if (voters.contains(receiver[slot]) && !ballots_.contains(receiver[slot])) vote.asked_slots |= 1 << slot;
        }
        vote.asked = vote.asked_slots != 0;
        return vote;
    }

    /// A majority carries it at once. When time is up, so does half, if nobody objects.
    std::optional<bool> outcome(const Voters& voters, sim::Step now) const {
        if (now < counts_from_) return std::nullopt;
        const wire::Vote vote = as_seen_by({}, voters);
        if (2 * vote.yes > vote.voters) return true;
        if (2 * vote.no >= vote.voters) return false;
        if (now < vote.ends) return std::nullopt;
        return 2 * vote.yes == vote.voters && vote.no == 0;
    }

private:
    static constexpr sim::Step kQuickVote = 400;
    static constexpr sim::Step kSlowVote = 1000;
    static constexpr sim::Step kTimeToReturn = 150;

    wire::Vote vote_;
    sim::Step counts_from_ = 0;
    std::map<sim::PlayerId, bool> ballots_;
};

}  // namespace piggyback::server
