#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "piggyback/sim/detail/cup.hpp"
#include "piggyback/wire/detail/format.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::wire {

/// In code points. It also limits the fingerprint of a set of tables.
inline constexpr std::size_t kLevelIdLimit = 16;
inline constexpr int kBestBotSkill = 3;

/// The cup as it stands. Every guest is sent all of it, so that any of them can go on with it as the host.
struct Standings {
    sim::Cup cup;
    /// The games, and the levels of Mix, that have been drawn since all were last played.
    std::vector<std::string> drawn;
    /// Mix is on, and so no cup is.
    bool is_mix = false;

    bool operator==(const Standings&) const = default;
};

/// Adds a bot, changes its skill, or with a skill of 0 takes it away.
struct BotRequest {
    /// 0 for a new one.
    sim::PlayerId id = 0;
    int skill = 0;
};

template <>
struct Format<sim::CupEntry> {
    static constexpr int kMostPoints = 1'000'000;

    static void fields(auto& io, auto& entry) {
        io.clamped("Id", entry.player, 0, sim::kMaxPlayers);
        io.shown("Nickname", entry.name, kNicknameLimit);
        io.sparse("Bot", entry.is_bot);
        io.clamped("Points", entry.points, 0, kMostPoints);
        io.clamped("Gained", entry.gained, 0, kMostPoints);
        io.clamped("Wins", entry.wins, 0, kMostPoints);
        io.sparse_list("Feats", entry.feats, entry.feats.size());
        for (auto& count : entry.feats) io.set(count, std::clamp(count, 0, sim::kMostOfFeat));
    }
};

template <>
struct Format<Standings> {
    static constexpr MessageInfo kInfo{.type = 36, .name = "STANDINGS", .lasts = true};
    static constexpr std::size_t kMostDrawn = 256;

    static void fields(auto& io, auto& standings) {
        auto& cup = standings.cup;
        io.shown("Cup", cup.id, kLevelIdLimit);
        io.field("Key", cup.key);
        io.clamped("Rounds", cup.rounds, 0, sim::kMostCupRounds);
        io.clamped("Played", cup.played, 0, sim::kMostCupRounds + sim::kMostDeciders);
        io.field("Counted", cup.counted);
        io.sparse("Over", cup.is_over);
        io.sparse("Mix", standings.is_mix);
        io.sparse_list("Entries", cup.entries, sim::kMostCupEntries);
        io.sparse_list("Drawn", standings.drawn, kMostDrawn);
        for (auto& id : standings.drawn) io.tidy(id, kLevelIdLimit);
    }
};

template <>
struct Format<BotRequest> {
    static constexpr MessageInfo kInfo{37, "BOT_REQ"};

    static void fields(auto& io, auto& request) {
        io.clamped("Id", request.id, 0, sim::kMaxPlayers);
        io.clamped("Skill", request.skill, 0, kBestBotSkill);
    }
};

}  // namespace piggyback::wire
