// Mix, and a campaign of which a 1.0.0 game can play only a part.
#include <gmock/gmock.h>

#include "client/gathering.hpp"
#include "support/simulated_party.hpp"
#include "support/versus.hpp"

namespace piggyback::tests {
namespace {

/// The short ones have a prop that 1.0.0 lacks. Up clears any of them.
server::LevelSource mixed_source() {
    const auto open = [](const std::string& id) {
        if (const sim::Mode* game = content::game_of(id)) return small_arena(std::string(game->name));
        return id.starts_with("short") ? level_in_legs(door_at_spawn() + tiled_prop("slab", {30, 5, 2, 1}))
                                       : small_level(door_at_spawn(), id);
    };
    return {.ids = {"old-a", "short-a", "short-b", "old-b"},
            .open = open,
            .pools = {{"crown", {"crown-1"}}, {"raft", {"raft-1"}}},
            .short_ids = {"short-a", "short-b"}};
}

class MixParty : public testing::Test {
protected:
    void add_old_game() {
        wire::LoginRequest login = native_login("Gran");
        login.rules = 1;
        old = &party.add(login);
    }

    std::string ask(wire::Motion motion, const std::string& id = "") {
        party.run(300ms);
        host.propose(motion, id);
        party.run(100ms);
        if (old != nullptr) old->client->request(wire::Ballot{true});
        party.run(300ms);
        return playing();
    }

    std::string playing() const { return host.client->showing().level.id; }

    SimulatedParty party{{.campaign = mixed_source(), .dash = small_dash(), .host_key = kHostKey}};
    Machine& host = party.add(host_login());
    Machine* old = nullptr;
};

TEST_F(MixParty, PlaysShortLevelsAndGamesInTurnWithoutRepeatsUntilSomethingElseIsPicked) {
    std::vector turns{ask(wire::Motion::level, "mix")};
    while (turns.size() < 8) {
        turns.push_back(ask(wire::Motion::skip));
        EXPECT_EQ(party.world().players.size(), 2U) << "someone alone has a twin or a bot in " << turns.back();
    }
    for (std::size_t at = 0; at + 4 <= turns.size(); at += 2) {
        EXPECT_THAT((std::array{turns[at], turns[at + 2]}), testing::UnorderedElementsAre("short-a", "short-b"));
        EXPECT_THAT((std::array{turns[at + 1], turns[at + 3]}), testing::UnorderedElementsAre("crown-1", "raft-1"));
    }
    ask(wire::Motion::level, "short-a");
    EXPECT_EQ(ask(wire::Motion::skip), "short-b");
}

TEST_F(MixParty, GoesOnByItselfAfterAClear) {
    ask(wire::Motion::level, "mix");
    party.hold(host, {sim::kUp, sim::kUp, sim::kUp, sim::kUp}, 1s);
    ASSERT_TRUE(party.world().cleared);
    EXPECT_TRUE(party.run_until([&] { return content::game_of(playing()) != nullptr; }, 8s));
}

TEST_F(MixParty, WithAnOlderGameIsTheLevelsThatItKnowsAndDash) {
    add_old_game();
    const std::vector turns{ask(wire::Motion::level, "mix"), ask(wire::Motion::skip), ask(wire::Motion::skip)};
    EXPECT_THAT(turns, testing::UnorderedElementsAre("old-a", "dash", "old-b"));
    EXPECT_EQ(turns[1], "dash");
    EXPECT_THAT(host.refusals(), testing::IsEmpty());
}

TEST_F(MixParty, TheCampaignPassesOverWhatAnOlderGameCannotPlayAndSaysWhy) {
    add_old_game();
    ask(wire::Motion::level, "old-a");
    EXPECT_EQ(ask(wire::Motion::skip), "old-b");
    EXPECT_THAT(host.refusals(), testing::ElementsAre("must_update"));
}

class MixOnALan : public Gathering {
protected:
    MixOnALan() : Gathering({.campaign = mixed_source(), .first_id = "mix"}) {}
};

TEST_F(MixOnALan, GoesOnUnderANewHost) {
    gather(3);
    const client::SentLevel& shown = games[2]->client().showing().level;
    const std::string first = shown.id;
    games[0]->quit();
    ASSERT_TRUE(play_within(5s, 1, 1));
    const auto skip = [&] {
        for (const int game : {1, 2}) games[game]->visit->request(wire::Proposal{wire::Motion::skip});
        lan.run(1s);
        return shown.id;
    };
    EXPECT_THAT(skip(), testing::AnyOf("crown-1", "raft-1"));
    EXPECT_THAT((std::array{first, skip()}), testing::UnorderedElementsAre("short-a", "short-b"));
}

}  // namespace
}  // namespace piggyback::tests
