// Games, bots and cups, through real clients and a real server.
#include "support/versus.hpp"

#include <gmock/gmock.h>

#include "support/simulated_party.hpp"

namespace piggyback::tests {
namespace {

using wire::Motion;

class VersusParty : public testing::Test {
protected:
    explicit VersusParty(server::Config config = {.campaign = versus_source(), .host_key = kHostKey})
        : party(std::move(config)) {}

    /// It draws few frames, which is all that a cup's minutes need.
    Machine& add(const wire::LoginRequest& login) {
        Machine& machine = party.add(login);
        machine.fps = 10;
        party.run(300ms);
        return machine;
    }

    Machine& add_old_game() {
        wire::LoginRequest login = native_login("Gran");
        login.rules = 1;
        return add(login);
    }

    void pick(const Machine& machine, const std::string& id) {
        machine.propose(Motion::level, id);
        party.run(500ms);
    }

    void add_bots(const Machine& machine, int count) {
        for (int added = 0; added < count; ++added) machine.client->request(wire::BotRequest{0, 2});
        party.run(500ms);
    }

    /// As far as the first step of play.
    void get_ready(const std::vector<Machine*>& machines) {
        for (Machine* machine : machines) party.hold(*machine, {sim::kUp}, 200ms);
        ASSERT_TRUE(
            party.run_until([&] { return sim::versus::phase_of(party.world()) == sim::versus::Phase::play; }, 5s));
    }

    static std::ptrdiff_t bots_seen_by(const Machine& machine) {
        return std::ranges::count_if(machine.client->roster().members,
                                     [](const wire::Member& member) { return member.skill > 0; });
    }

    SimulatedParty party;
};

TEST_F(VersusParty, SomeoneAloneGetsABotWhoLeavesForAFriendButNotInMidRound) {
    Machine& host = add(host_login());
    pick(host, "crown");
    EXPECT_THAT(host.client->showing().level.id, testing::StartsWith("crown-"));
    EXPECT_EQ(bots_seen_by(host), 1);
    party.run(10s);
    EXPECT_EQ(sim::versus::phase_of(party.world()), sim::versus::Phase::warm_up) << "a bot hurries nobody";
    get_ready({&host});
    const Machine& pal = add(native_login("Friend"));
    EXPECT_EQ(bots_seen_by(host), 1);
    EXPECT_TRUE(sim::versus::is_on_cloud(party.player(pal.own())));
    const std::string first = host.client->showing().level.id;
    ASSERT_TRUE(party.run_until([&] { return host.client->showing().level.id != first; }, 65s));
    party.run(500ms);
    EXPECT_THAT(party.playing(), testing::ElementsAre(host.own(), pal.own()));
}

TEST_F(VersusParty, BotsAreTheHostsToAddPlayOnlyVersusAndMakeRoomForPeople) {
    const Machine& host = add(host_login());
    const Machine& guest = add(native_login("Guest"));
    add_bots(guest, 1);
    EXPECT_THAT(guest.refusals(), testing::ElementsAre("not_host"));
    add_bots(host, 15);
    EXPECT_THAT(host.refusals(), testing::ElementsAre("no_room"));
    EXPECT_THAT(party.playing(), testing::SizeIs(2));
    pick(host, "raft");
    EXPECT_THAT(party.playing(), testing::SizeIs(16));
    EXPECT_NE(party.world().find(add(native_login("Third")).own()), nullptr);
    EXPECT_EQ(bots_seen_by(guest), 13);
    host.client->request(wire::BotRequest{3, 0});
    pick(host, "1-1");
    EXPECT_EQ(bots_seen_by(guest), 12);
    EXPECT_THAT(party.playing(), testing::SizeIs(3));
}

TEST_F(VersusParty, ABotStandsInForWhoeverIsAwayUntilTheyAreBack) {
    Machine& host = add(host_login());
    Machine& guest = add(native_login("Guest"));
    pick(host, "paint-1");
    get_ready({&host, &guest});
    const auto painted = [&] { return sim::versus::score_of(party.world(), party.player(guest.own())); };
    guest.client->request(wire::Profile{.nickname = "Guest", .is_away = true});
    party.run(8s);
    EXPECT_TRUE(host.client->member(guest.own())->away);
    EXPECT_GT(painted(), 10);
    guest.client->request(wire::Profile{.nickname = "Guest"});
    party.run(2s);
    const int when_back = painted();
    party.run(3s);
    EXPECT_EQ(painted(), when_back);
}

TEST_F(VersusParty, AnOldGameKeepsThePartyFromWhatItCannotPlayAndIsToldToUpdateInMidGame) {
    const Machine& host = add(host_login());
    Machine& old = add_old_game();
    add_bots(host, 1);
    EXPECT_EQ(host.client->member(old.own())->rules, 1);
    EXPECT_EQ(bots_seen_by(old), 0);
    for (const char* id : {"crown", "cup", "race-1-1"}) pick(host, id);
    party.server().handle_level({.level = game_level("tug-1")});
    party.run(500ms);
    EXPECT_THAT(host.refusals(), testing::AllOf(testing::SizeIs(4), testing::Each("must_update")));
    EXPECT_THAT(seen_by<wire::Refusal>(host).at(0).reason.text, testing::StartsWith("Gran must update"));
    pick(host, "1-1");
    EXPECT_EQ(old.client->showing().level.id, "1-1");
    party.leave(old);
    pick(host, "cup");
    EXPECT_EQ(add_old_game().client->ending().value().code, "update_game");
}

TEST_F(VersusParty, ARaceTakesFourFollowsTheCampaignAndBecomesALevelWhenTooFewAreLeft) {
    const Machine& host = add(host_login());
    std::vector<Machine*> guests{&add(native_login("B")), &add(native_login("C"))};
    pick(host, "race-1-1");
    EXPECT_THAT(host.refusals(), testing::ElementsAre("too_few"));
    guests.push_back(&add(native_login("D")));
    pick(host, "race-1-1");
    for (const Machine* guest : guests) guest->propose(Motion::skip);
    party.run(1s);
    EXPECT_EQ(host.client->showing().level.id, "race-1-2");
    party.leave(*guests[0]);
    party.run(1s);
    EXPECT_EQ(host.client->showing().level.id, "1-2");
}

TEST_F(VersusParty, TwelveRaceAtOnceInColoursThatDifferWithinEachTeam) {
    const Machine& host = add(host_login());
    for (int guest = 1; guest < 12; ++guest) add(native_login("Guest"));
    pick(host, "race-1-1");
    std::set<std::pair<int, int>> colours;
    for (const sim::Player& player : party.world().players)
        colours.emplace(player.team,
                        host.client->member(player.id)->colour.value_or(sim::default_look(player.id).colour));
    EXPECT_EQ(colours.size(), 12U);
    EXPECT_THAT(host.client->roster().bench, testing::IsEmpty());
}

class DedicatedCup : public VersusParty {
protected:
    DedicatedCup() : VersusParty({.campaign = versus_source(), .first_id = "cup-short"}) {}
};

TEST_F(DedicatedCup, RepeatsNoGameUntilAllWerePlayed) {
    const Machine& machine = add(native_login("Ann"));
    std::vector<std::string> games;
    for (int round = 0; round < 22; ++round) {
        games.emplace_back(content::mode_of(*machine.client->showing().level.content).name);
        machine.propose(Motion::skip);
        party.run(500ms);
    }
    EXPECT_THAT(std::span(games).first(11), testing::UnorderedElementsAreArray(game_ids()));
    EXPECT_THAT(std::span(games).last(11), testing::UnorderedElementsAreArray(game_ids()));
    EXPECT_NE(games[10], games[11]);
}

TEST_F(DedicatedCup, IsPlayedToItsEndWithALatecomerAndReplaysThatVerifyAndBeginsAgain) {
    Machine& ann = add(native_login("Ann"));
    add_bots(ann, 2);
    const sim::Cup& cup = ann.client->cup();
    const auto play_round = [&](const std::vector<Machine*>& machines) {
        const int played = cup.played;
        ASSERT_TRUE(party.run_until([&] { return !party.world().cleared; }, 16s));
        party.run(500ms);
        get_ready(machines);
        ASSERT_TRUE(party.run_until([&] { return cup.played > played; }, 120s));
        party.run(500ms);
        const std::vector<content::Played> kept = ann.client->poll_played();
        ASSERT_EQ(kept.size(), 1U);
        EXPECT_EQ(content::verify(content::read_replay(content::write_replay(kept[0].replay))).world.players,
                  party.world().players);
    };
    play_round({&ann});
    int sum = 0;
    for (const sim::CupEntry& entry : cup.entries) sum += entry.points;
    Machine& late = add(native_login("Late"));
    EXPECT_EQ(late.client->cup().find(late.own())->points, sum / 4);
    while (!cup.is_over && !HasFatalFailure()) play_round({&ann, &late});
    EXPECT_GE(cup.played, 3);
    EXPECT_TRUE(sim::standings_of(cup).front().entry->is_bot) << "the people stood still";
    EXPECT_GT(cup.find(ann.own())->feats[static_cast<int>(sim::Feat::resting)], 3 * sim::versus::kShortestRound / 2);
    const std::uint32_t key = cup.key;
    EXPECT_TRUE(party.run_until([&] { return cup.key != key && cup.played == 0; }, 35s));
}

}  // namespace
}  // namespace piggyback::tests
