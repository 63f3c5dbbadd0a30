// Prediction and drawing in levels.
#include <gtest/gtest.h>

#include <cmath>

#include "piggyback/client/bot.hpp"
#include "support/simulated_party.hpp"
#include "support/small_level.hpp"

namespace piggyback::tests {
namespace {

constexpr client::Impairment kWifi{.lag = 100ms, .jitter = 20ms, .loss = 0.05};

struct Ride {
    const char* name;
    const char* kind;
    TiledProperties properties;
};

std::ostream& operator<<(std::ostream& out, const Ride& ride) {
    return out << ride.name;
}

class Riding : public testing::TestWithParam<Ride> {};

INSTANTIATE_TEST_SUITE_P(
    , Riding,
    testing::Values(Ride{"Platform", "platform", {{"travel_x", "12"}, {"travel_y", "-4"}, {"speed", "5"}}},
                    Ride{"Lift", "lift", {{"travel_y", "-4"}, {"on", "2"}, {"off", "3"}}},
                    Ride{"SinkingGate", "gate", {{"facing", "down"}, {"speed", "2"}, {"on", "0.7"}, {"off", "0.8"}}},
                    Ride{"RisingBridge", "bridge", {{"facing", "up"}, {"speed", "2"}, {"on", "1"}, {"off", "0.7"}}}),
    testing::PrintToStringParamName());

TEST_P(Riding, IsDrawnWithinAPixelFromNearAndFar) {
    SimulatedParty party({.level = small_level()});
    Machine& rider = party.add(native_login("Rider"), kWifi);
    party.run(1s);
    Machine& walker = party.add(native_login("Walker"), kWifi);
    Machine& watcher = party.add(spectator_login(), kWifi);
    party.run(1s);
    party.hold(walker, {sim::kRight}, 2s);
    // A level that is edited puts whoever is in the way on top.
    const std::string vehicle = tiled_prop(GetParam().kind, {1, 8, 6, 2}, GetParam().properties);
    party.server().handle_level({.level = small_level(vehicle), .is_revision = true});
    party.run(2s);

    const sim::Box under = sim::box_of(*rider.client->view().pieces.at(0).prop, party.world().props[0]);
    const double place = sim::to_pixels(party.player(1).x - under.left);
    double worst = 0;
    double lowest = 0;
    double highest = -1000;
    for (Machine* machine : {&rider, &walker, &watcher}) {
        machine->on_frame = [&](const Machine& self) {
            const client::Rect& box = self.client->view().pieces.at(0).box;
            worst = std::max(worst, std::hypot(self.body(1).x - box.left - place, self.body(1).y - box.top));
            lowest = std::min(lowest, box.top);
            highest = std::max(highest, box.top);
        };
    }
    for (int i = 0; i < 10; ++i) party.hold(walker, {i % 2 == 0 ? sim::kLeft : sim::kRight}, 1200ms);
    EXPECT_LE(worst, 1);
    EXPECT_GT(highest - lowest, 50);
}

TEST(InALevel, ALoneWalkerNeedsNoCorrectionsOnACleanLink) {
    const std::string props = tiled_prop("crate", {7, 9, 1, 1}) +
                              tiled_prop("spring", {5, 9, 1, 1}, {{"height", "2"}}) +
                              tiled_prop("ledge", {4, 7, 3, 1}, {{"travel_x", "5"}}) +
                              tiled_prop("fan", {0, 0, 20, 10}, {{"facing", "right"}, {"on", "1"}, {"off", "2"}});
    for (const Time lag : {0ms, 100ms}) {
        SimulatedParty party({.level = small_level(props)});
        Machine& machine = party.add(native_login("Mina"), {.lag = lag});
        party.run(2s);
        const int before = machine.client->tuning().corrections;
        machine.before_frame = [&party, bot = client::Bot(1)](Machine& self) mutable {
            party.set_keys(self, {bot.keys(party.now())});
        };
        party.run(30s);
        EXPECT_EQ(machine.client->tuning().corrections, before);
        EXPECT_NE(party.world().props[0].x, 0);
    }
}

TEST(InALevel, PropsAnswerBeforeTheServerHasHeard) {
    const std::string props = tiled_prop("crate", {5, 9, 1, 1}) +
                              tiled_prop("switch", {6, 9, 1, 1}, {{"target", "3"}}) + tiled_prop("gate", {8, 6, 1, 4});
    SimulatedParty party({.level = small_level(props)});
    Machine& machine = party.add(native_login("Mina"), {.lag = 400ms});
    party.run(3s);
    const std::vector<client::Piece> before = machine.client->view().pieces;
    party.set_keys(machine, {0, 0, 0, sim::kRight});
    ASSERT_TRUE(
        party.run_until([&] { return machine.client->view().pieces[2].box.bottom > before[2].box.bottom; }, 2s));
    const std::vector<client::Piece>& pieces = machine.client->view().pieces;
    EXPECT_GT(pieces[0].box.left, before[0].box.left);
    EXPECT_NEAR(pieces[0].box.left, machine.body(2).x + sim::kBodyPixels, 1);
    EXPECT_TRUE(pieces[1].state.on);
    EXPECT_FALSE(party.world().props[1].on);
}

TEST(InALevel, AFriendsPigletThatOneSteersAnswersAtOnceAndIsPredictedExactly) {
    SimulatedParty party({.level = level_in_legs(tiled_prop("jinx", {0, 0, 60, 10}, {{"rule", "swap"}}) + far_door())});
    Machine& mina = party.add(native_login("Mina"), {.lag = 200ms});
    Machine& jo = party.add(native_login("Jo"), {.lag = 200ms});
    party.run(3s);
    party.set_keys(mina, {sim::kJump});
    party.run(80ms);
    EXPECT_GT(mina.body(jo.own()).y, mina.body(mina.own()).y + 5);
    EXPECT_TRUE(party.world().find(jo.own())->supported);
    party.run(2s);
    party.set_keys(mina, {sim::kRight});
    party.set_keys(jo, {sim::kLeft});
    party.run(500ms);
    const int before = mina.client->tuning().corrections;
    party.run(2s);
    EXPECT_EQ(mina.client->tuning().corrections, before);
}

TEST(InALevel, NobodyIsShownOutOrClearBeforeTheServerSaysSo) {
    SimulatedParty party({.level = small_level(tiled_prop("spikes", {0, 9, 1, 1}) + door_at_spawn())});
    Machine& machine = party.add(native_login("Mina"), {.lag = 200ms});
    party.run(2s);
    party.set_keys(machine, {sim::kLeft});
    ASSERT_TRUE(party.run_until([&] { return machine.body(1).presence == sim::Presence::out; }, 2s));
    EXPECT_EQ(machine.client->confirmed_world()->find(1)->presence, sim::Presence::out);
    party.set_keys(machine, {sim::kUp, 0, 0, sim::kUp});
    ASSERT_TRUE(party.run_until([&] { return machine.client->view().cleared; }, 3s));
    EXPECT_TRUE(party.world().cleared);
}

TEST(InALevel, ASnapshotThatDoesNotFitDoesNoHarm) {
    const std::vector<std::function<void(wire::Snapshot&)>> misfits{
        [](wire::Snapshot& snapshot) { snapshot.world.props.clear(); },
        [](wire::Snapshot& snapshot) { snapshot.world.props.resize(9); },
        [](wire::Snapshot& snapshot) { snapshot.world.props[0].carrier = 999; },
        [](wire::Snapshot& snapshot) { snapshot.world.players[0].carrier = sim::kFirstProp + 1; },
        [](wire::Snapshot& snapshot) { snapshot.world.players[0].checkpoint = sim::kFirstProp + 1; },
        [](wire::Snapshot& snapshot) { snapshot.scene.level = 0; },
    };
    SimulatedParty party({.level = small_level()});
    Machine& machine = party.add(native_login("Mina"));
    party.run(1s);
    for (const auto& spoil : misfits) {
        wire::Snapshot snapshot{0, party.world(), {0, 0}, {1, machine.client->showing().take}};
        snapshot.world.step += 100'000;
        spoil(snapshot);
        machine.mailbox.put({party.now() + machine.clock_offset, snapshot});
        party.hold(machine, {0, 0, 0, sim::kRight}, 100ms);
        EXPECT_EQ(machine.client->confirmed_world()->players, party.world().players);
        EXPECT_EQ(machine.client->view().pieces.size(), 1U);
    }
}

}  // namespace
}  // namespace piggyback::tests
