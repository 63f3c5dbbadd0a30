// How a level reaches the party, and what follows it.
#include <gmock/gmock.h>

#include "support/simulated_party.hpp"
#include "support/small_level.hpp"

namespace piggyback::tests {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using wire::Motion;

std::string title_at(const Machine& machine) {
    const content::SharedLevel& level = machine.client->showing().level.content;
    return level ? level->title("en") : "playground";
}

content::SharedLevel heavy_level(const std::string& title) {
    return level_of(small_map(title, far_door(), picture_layer("../art/sky.gif")),
                    {{"../art/sky.gif", small_picture(6 << 20)}});
}

TEST(LevelTransfer, BringsEveryFileAndShowsProgressWithOrWithoutUdp) {
    const content::SharedLevel level = heavy_level("Heavy");
    for (const bool udp : {true, false}) {
        SimulatedParty party({.level = level});
        Machine& guest = party.add(native_login("Guest"));
        guest.udp_up = guest.udp_down = udp;
        std::vector<double> shares;
        guest.on_frame = [&](const Machine& self) {
            if (const std::optional<double> share = self.client->showing().download) shares.push_back(*share);
        };
        party.run(500ms);
        ASSERT_EQ(title_at(guest), "Heavy");
        const content::Level& copy = *guest.client->showing().level.content;
        EXPECT_TRUE(copy.bundle == level->bundle);
        EXPECT_GT(copy.map.pictures.at(0).bytes.size(), 6U << 20);
        ASSERT_GE(shares.size(), 2U);
        EXPECT_TRUE(std::ranges::is_sorted(shares) && shares.front() < shares.back() && shares.back() < 1);
        EXPECT_FALSE(guest.client->showing().download);
        EXPECT_EQ(guest.client->view().pieces.size(), 1U);
    }
}

TEST(LevelTransfer, GivesWayToANewerLevel) {
    SimulatedParty party({.level = heavy_level("Old")});
    const Machine& guest = party.add(native_login("Guest"));
    ASSERT_TRUE(party.run_until([&] { return guest.client->showing().download > 0.0; }, 1s));
    party.server().handle_level({small_level(far_door(), "New")});
    party.run(100ms);
    EXPECT_EQ(title_at(guest), "New");
}

TEST(LevelTransfer, WaitsForAWindowThatIsNotDrawing) {
    SimulatedParty party({.level = heavy_level("Heavy")});
    Machine& guest = party.add(native_login("Guest"));
    guest.rendering = false;
    party.run(120s);
    guest.rendering = true;
    party.run(50ms);
    EXPECT_EQ(title_at(guest), "Heavy");
    EXPECT_EQ(guest.client->bodies().size(), 2U);
}

TEST(LevelTransfer, NeverOpensAPathThatTheHostNames) {
    const std::string map = PIGGYBACK_BUILD_DIR "/share/piggyback/levels/2-1.tmx";
    ASSERT_NO_THROW(content::load_level(map));
    auto level = std::make_shared<content::Level>(*small_level());
    level->bundle = {map};
    SimulatedParty party({.level = level});
    const Machine& guest = party.add(native_login("Guest"));
    party.run(100ms);
    const wire::Reason ending = guest.client->ending().value_or(wire::Reason{});
    EXPECT_EQ(ending.code, "bad_level");
    EXPECT_THAT(ending.text, testing::HasSubstr("the host does not have it"));
}

class EditedLevel : public testing::Test {
protected:
    EditedLevel() { party.run(1s); }

    void save(server::LevelFile file) {
        file.is_revision = true;
        party.server().handle_level(file);
        party.run(500ms);
    }

    SimulatedParty party{{.campaign = small_campaign(), .level = small_level(door_at_spawn()), .host_key = kHostKey}};
    Machine& host = party.add(host_login());
    Machine& guest = party.add(native_login("Guest"), {.lag = 100ms, .loss = 0.05});
};

TEST_F(EditedLevel, ShowsEverywhereWithEveryoneWhereTheyStood) {
    party.hold(guest, {sim::kRight}, 1s);
    party.run(300ms);
    const sim::Length x = party.player(guest.own()).x;
    save({small_level(far_door() + tiled_prop("crate", {30, 9, 1, 1}), "Edited")});
    for (const Machine* machine : {&host, &guest}) {
        EXPECT_EQ(title_at(*machine), "Edited");
        EXPECT_EQ(machine->client->view().pieces.size(), 2U);
        EXPECT_EQ(machine->body(guest.own()).x, sim::to_pixels(x));
    }
}

TEST_F(EditedLevel, StaysAsItWasAfterABrokenSaveWhoseErrorLastsUntilItIsMended) {
    const wire::LevelSerial serial = guest.client->showing().level.serial;
    save({.error = "small.tmx: line 3"});
    const Machine& late = party.add(native_login("Late"));
    party.run(100ms);
    EXPECT_EQ(guest.client->status().error, "small.tmx: line 3");
    EXPECT_EQ(late.client->status().error, "small.tmx: line 3");
    EXPECT_EQ(title_at(late), "Small");
    save({small_level(door_at_spawn())});
    EXPECT_EQ(guest.client->status().error, "");
    EXPECT_EQ(guest.client->showing().level.serial, serial);
}

TEST_F(EditedLevel, StartsAgainWhenClearedWithNoSecondTransferAndItsErrorStillShown) {
    save({.error = "broken"});
    const wire::LevelSerial serial = guest.client->showing().level.serial;
    for (Machine* machine : {&host, &guest}) party.hold(*machine, {sim::kUp}, 300ms);
    ASSERT_TRUE(party.world().cleared);
    party.run(8s);
    EXPECT_FALSE(guest.client->view().cleared);
    EXPECT_EQ(guest.client->showing().level.serial, serial);
    EXPECT_EQ(guest.client->status().error, "broken");
}

TEST_F(EditedLevel, IsForgottenOnceThePartyHasMovedOn) {
    for (const auto& [id, title] : {std::pair{"1-2", "1-2"}, {"", "playground"}}) {
        host.propose(Motion::level, id);
        party.run(100ms);
        save({small_level()});
        save({.error = "broken"});
        EXPECT_EQ(title_at(guest), title);
        EXPECT_EQ(guest.client->status().error, "");
    }
}

TEST_F(EditedLevel, StaysWhenAnotherFileCannotBeRead) {
    party.server().handle_level({.error = "cat.png: it is no map"});
    party.run(100ms);
    EXPECT_THAT(host.refusals(), ElementsAre("bad_level"));
    EXPECT_EQ(title_at(host), "Small");
}

TEST(Progress, LeadsFromLevelToLevelAndThenToThePlayground) {
    SimulatedParty party({.campaign = small_campaign(), .mode = server::Opening::campaign});
    Machine& machine = party.add(native_login("Mina"));
    party.run(100ms);
    for (const char* id : {"1-1", "1-2"}) {
        EXPECT_EQ(machine.client->showing().level.id, id);
        party.hold(machine, {sim::kUp, 0, 0, sim::kUp}, 100ms);
        party.run(6s);
        EXPECT_TRUE(machine.client->view().cleared);
        party.run(1100ms);
    }
    EXPECT_EQ(title_at(machine), "playground");
    EXPECT_THAT(machine.client->view().pieces, IsEmpty());
    EXPECT_EQ(machine.client->bodies().size(), 1U);
}

TEST(Progress, WaitsLongerAfterTheLastLevelOfAWorld) {
    server::LevelSource campaign = small_campaign();
    campaign.last_ids = {"1-1"};
    SimulatedParty party({.campaign = campaign, .mode = server::Opening::campaign});
    Machine& machine = party.add(native_login("Mina"));
    party.run(100ms);
    party.hold(machine, {sim::kUp, 0, 0, sim::kUp}, 100ms);
    party.run(10s);
    EXPECT_EQ(title_at(machine), "1-1");
    party.run(1100ms);
    EXPECT_EQ(title_at(machine), "1-2");
}

TEST(Progress, EndsInThePlaygroundIfTheNextLevelCannotBeRead) {
    const auto open = [](const std::string& id) {
        return id == "1-1" ? small_level(door_at_spawn()) : level_of("<map");
    };
    SimulatedParty party({.campaign = {{"1-1", "1-2"}, open}, .mode = server::Opening::campaign});
    Machine& machine = party.add(native_login("Mina"));
    party.run(100ms);
    party.hold(machine, {sim::kUp, 0, 0, sim::kUp}, 100ms);
    party.run(8s);
    EXPECT_THAT(machine.refusals(), ElementsAre("bad_level"));
    EXPECT_EQ(title_at(machine), "playground");
}

TEST(Progress, HasItsLevelsPickedByTheHostAlone) {
    SimulatedParty party({.campaign = small_campaign(), .host_key = kHostKey});
    const Machine& host = party.add(host_login());
    const Machine& guest = party.add(native_login("Guest"));
    party.run(100ms);
    guest.propose(Motion::level, "1-1");
    host.propose(Motion::level, "../1-1");
    party.run(100ms);
    EXPECT_TRUE(guest.client->status().hosted);
    EXPECT_THAT(guest.refusals(), ElementsAre("not_host"));
    EXPECT_THAT(host.refusals(), ElementsAre("not_now"));
    host.propose(Motion::level, "1-2");
    party.run(100ms);
    EXPECT_EQ(title_at(guest), "1-2");
}

TEST(Progress, HasItsLevelsVotedForOnADedicatedServer) {
    SimulatedParty party({.campaign = small_campaign()});
    const Machine& first = party.add(native_login("First"));
    const Machine& second = party.add(native_login("Second"));
    party.run(100ms);
    first.propose(Motion::level, "1-2");
    party.run(100ms);
    EXPECT_EQ(title_at(first), "playground");
    EXPECT_EQ(second.client->status().vote.value_or(wire::Vote{}).proposal.level, "1-2");
    second.client->request(wire::Ballot{true});
    party.run(100ms);
    EXPECT_EQ(title_at(first), "1-2");
}

}  // namespace
}  // namespace piggyback::tests
