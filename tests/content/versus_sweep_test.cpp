// Bots check that each game is fair, takes skill, and ends. `scripts/test full` plays the whole sweeps.
#include <gmock/gmock.h>

#include <cmath>

#include "support/sweep.hpp"
#include "support/versus.hpp"

namespace piggyback::tests {
namespace {

class VersusSweep : public testing::TestWithParam<std::string> {
protected:
    VersusSweep() {
        for (const std::string& id : content::arena_ids(kGameAssets, GetParam())) arenas.push_back(game_level(id));
    }

    /// The arenas take turns, as in `piggyback-tool match`.
    content::Played play(int seed, const std::vector<int>& skills) const {
        return content::play_with_rivals("", arenas[seed % arenas.size()], seed, skills);
    }

    std::vector<int> places(int seed, const std::vector<int>& skills) const {
        return places_in(play(seed, skills).world, *arenas[0]);
    }

    /// The share of duels that the better one wins, from either seat.
    double share_won(int better, int worse) const {
        const int duels = sweep_size(24, 300);
        int won = 0;
        for (int seed = 1; seed <= duels; ++seed) {
            const int seat = seed % 2;
            const std::vector<int> result =
                places(seed, seat == 0 ? std::vector{better, worse} : std::vector{worse, better});
            won += result[seat] < result[1 - seat] ? 1 : 0;
        }
        return 1.0 * won / duels;
    }

    std::vector<content::SharedLevel> arenas;
};

TEST_P(VersusSweep, NoSeatHasAnEdge) {
    // A shorter sample scatters more, by the square root.
    const int rounds = sweep_size(30, 120);
    std::array<double, 4> means{};
    for (int seed = 1; seed <= rounds; ++seed) {
        const std::vector<int> result = places(seed, {2, 2, 2, 2});
        for (std::size_t seat = 0; seat < means.size(); ++seat) means.at(seat) += 1.0 * result.at(seat) / rounds;
    }
    EXPECT_LE(std::ranges::max(means) - std::ranges::min(means), 0.5 * std::sqrt(120.0 / rounds))
        << testing::PrintToString(means);
}

TEST_P(VersusSweep, SkillWinsAndStandingStillLoses) {
    EXPECT_GE(share_won(3, 1), 0.7);
    EXPECT_GE(share_won(2, 0), 0.7);
}

TEST_P(VersusSweep, EverySizeEndsInTimeEvenIfNobodyMoves) {
    for (int players = 2; players <= sim::versus::kMostPlayers; players += sweep_size(7, 1)) {
        for (int seed = players; seed < players + sweep_size(1, 6); ++seed) {
            for (const int skill : {0, 1 + seed % 3}) {
                SCOPED_TRACE(testing::Message() << players << " players of skill " << skill << ", seed " << seed);
                const content::Played played = play(seed, std::vector(players, skill));
                EXPECT_GE(sim::versus::time_of(played.world), 15 * sim::kStepsInSecond);
                EXPECT_LE(played.world.clock, 120 * sim::kStepsInSecond);
                EXPECT_THAT(places_in(played.world, *arenas[0]),
                            testing::AllOf(testing::SizeIs(players), testing::Contains(1)));
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, VersusSweep, testing::ValuesIn(game_ids()), [](const auto& test) { return test.param; });

class TeamSweep : public VersusSweep {};

TEST_P(TeamSweep, TheSmallerTeamWinsAboutHalf) {
    const int rounds = sweep_size(30, 150);
    for (int players = 3; players <= sweep_size(5, 15); players += 2) {
        double won = 0;
        for (int seed = 1; seed <= rounds; ++seed) {
            const sim::World world = play(seed, std::vector(players, 2)).world;
            const int smaller = sim::versus::team_size(world, 1) < sim::versus::team_size(world, 2) ? 1 : 2;
            const int lead = sim::versus::team_score(world, smaller) - sim::versus::team_score(world, 3 - smaller);
            won += (lead > 0 ? 1 : lead == 0 ? 0.5 : 0) / rounds;
        }
        // A tenth of imbalance, and two and a half times the scatter of a fair coin.
        EXPECT_NEAR(won, 0.5, 0.1 + 1.25 / std::sqrt(rounds)) << players << " players";
    }
}

INSTANTIATE_TEST_SUITE_P(, TeamSweep, testing::Values("paint", "tower", "volley", "tug"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace piggyback::tests
