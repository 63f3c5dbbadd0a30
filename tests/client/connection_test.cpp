#include <gmock/gmock.h>

#include <random>

#include "piggyback/client/bot.hpp"
#include "support/simulated_party.hpp"

namespace piggyback::tests {
namespace {

using testing::AllOf;
using testing::DoubleNear;
using testing::Each;
using testing::Ge;
using testing::Le;

class EitherWire : public testing::TestWithParam<bool> {
protected:
    Machine& join(const client::Impairment& impairment = {}) {
        Machine& machine = party.add(GetParam() ? native_login("Mina") : wire::LoginRequest{"Mina"}, impairment);
        party.run(2s);
        return machine;
    }

    SimulatedParty party{{.playground = tower_level(100)}};
};

INSTANTIATE_TEST_SUITE_P(, EitherWire, testing::Bool(),
                         [](const auto& wire) { return wire.param ? "Native" : "Plain"; });

TEST_P(EitherWire, MotionIsEvenAndJumpsAreAlikeAtAnyRefreshRate) {
    Machine& machine = join({.jitter = 25ms});
    sim::Keys heading = sim::kRight;
    for (const double fps : {30.0, 60.0, 75.0, 144.0}) {
        machine.fps = fps;
        party.set_keys(machine, {heading});
        party.run(500ms);
        std::vector<double> xs;
        machine.on_frame = [&](const Machine& self) { xs.push_back(self.body(1).x); };
        party.run(2s);
        std::vector<double> speeds;
        for (std::size_t i = 1; i < xs.size(); ++i) speeds.push_back(std::abs(xs[i] - xs[i - 1]) * fps);
        EXPECT_THAT(speeds, Each(DoubleNear(300, 36))) << fps;

        double apex = 0;
        machine.on_frame = [&](const Machine& self) { apex = std::max(apex, self.body(1).y); };
        party.set_keys(machine, {sim::kJump});
        party.run(1500ms);
        EXPECT_NEAR(apex, 88.4, 0.3) << fps;
        machine.on_frame = nullptr;
        heading ^= sim::kLeft | sim::kRight;
    }
}

TEST_P(EitherWire, InputGoesOutEachFrameWhileHeldAndFor200MsAfter) {
    Machine& machine = join();
    EXPECT_TRUE(machine.inputs_sent.empty());
    party.set_keys(machine, {sim::kRight});
    party.run(1s);
    EXPECT_NEAR(static_cast<double>(machine.inputs_sent.size()), 60, 1);
    party.set_keys(machine, {});
    const Time released = party.now();
    party.run(3s);
    EXPECT_THAT(machine.inputs_sent.back() - released, AllOf(Ge(180ms), Le(201ms)));

    machine.inputs_sent.clear();
    machine.fps = 500;
    party.set_keys(machine, {sim::kRight});
    party.run(1s);
    EXPECT_LE(machine.inputs_sent.size(), 101U);
}

TEST_P(EitherWire, ATapShorterThanAFrameCounts) {
    Machine& machine = join();
    party.set_keys(machine, {sim::kJump});
    party.set_keys(machine, {});
    party.run(150ms);
    EXPECT_GT(party.player(1).y, 0);
}

TEST_P(EitherWire, TenIdleMinutesDropNobody) {
    Machine& machine = join();
    machine.fps = 5;
    party.run(10min);
    EXPECT_FALSE(machine.client->ending());
    machine.fps = 60;
    party.set_keys(machine, {sim::kRight});
    party.run(1s);
    EXPECT_GT(machine.body(1).x, 300);
}

TEST_P(EitherWire, ABlockedRenderLoopDropsNobodyAndMissesNoArrival) {
    Machine& blocked = join();
    blocked.rendering = false;
    Machine& other = join();
    client::Bot bot(1);
    for (int i = 0; i < 300; ++i) {
        party.set_keys(other, {bot.keys(party.now())});
        party.run(100ms);
    }
    party.set_keys(other, {});
    blocked.rendering = true;
    party.run(2s);
    EXPECT_FALSE(blocked.client->ending());
    EXPECT_NEAR(blocked.body(2).x, sim::to_pixels(party.player(2).x), 0.01);
}

TEST_P(EitherWire, ACutUplinkStopsTheCharacterWithin300Ms) {
    Machine& machine = join();
    party.set_keys(machine, {sim::kRight});
    party.run(500ms);
    machine.udp_up = machine.tcp_up = false;
    party.set_keys(machine, {});
    party.run(300ms);
    EXPECT_EQ(party.player(1).held, 0);
}

TEST_P(EitherWire, ASilentServerIsReported) {
    const Machine& machine = join();
    party.server_awake = false;
    party.run(800ms);
    EXPECT_TRUE(machine.client->is_link_poor(party.now() + machine.clock_offset));
    EXPECT_FALSE(machine.client->ending());
    party.run(machine.client->is_native() ? 500ms : 4300ms);
    EXPECT_EQ(machine.client->ending().value_or(wire::Reason{}).code, "lost");
}

TEST_P(EitherWire, PlaysOnAfterTheServerStalls) {
    Machine& machine = join();
    party.server_awake = false;
    party.run(machine.client->is_native() ? 800ms : 2s);
    party.server_awake = true;
    party.run(2s);
    party.set_keys(machine, {sim::kRight});
    party.run(100ms);
    EXPECT_GE(party.player(1).x, 124 * sim::kPixel);
    EXPECT_NEAR(machine.body(1).x, sim::to_pixels(party.player(1).x), 30);
}

TEST_P(EitherWire, ARidersFeetAreStill) {
    Machine& carrier = join();
    const Machine& rider = join();
    party.set_keys(carrier, {sim::kRight});
    party.run(500ms);
    EXPECT_TRUE(rider.body(1).walking);
    EXPECT_FALSE(rider.body(2).walking);
    EXPECT_EQ(rider.body(2).carrier, 1);
    party.set_keys(carrier, {sim::kLeft});
    party.run(200ms);
    party.set_keys(carrier, {});
    party.run(500ms);
    EXPECT_TRUE(rider.body(1).facing_left);
}

TEST(NativeWire, FallsBackToTcpAndReturnsToUdp) {
    for (const bool block_up : {true, false}) {
        SimulatedParty party({.playground = tower_level(100)});
        Machine& machine = party.add(native_login("Mina"));
        double expected_x = 100;
        for (const bool works : {false, true, false}) {
            (block_up ? machine.udp_up : machine.udp_down) = works;
            party.run(1500ms);
            EXPECT_EQ(machine.client->link().udp, works);
            party.set_keys(machine, {sim::kRight});
            party.run(500ms);
            party.set_keys(machine, {});
            party.run(100ms);
            EXPECT_NEAR(sim::to_pixels(machine.client->confirmed_world()->players[0].x), expected_x += 150, 9);
        }
    }
}

TEST(NativeWire, StaysWithinItsBytesWhenIdleAndWhenMoving) {
    SimulatedParty party;
    std::vector<Machine*> machines(8);
    for (Machine*& machine : machines) machine = &party.add(native_login("P"));
    const auto bytes_per_second = [&] {
        party.run(3s);
        const client::LinkReport before = machines[0]->client->link();
        party.run(10s);
        const client::LinkReport after = machines[0]->client->link();
        return std::pair((after.bytes_down - before.bytes_down) / 10, (after.bytes_up - before.bytes_up) / 10);
    };
    const auto [idle_down, idle_up] = bytes_per_second();
    EXPECT_LT(idle_down, 300U);
    EXPECT_LT(idle_up, 300U);
    for (Machine* machine : machines) {
        machine->on_frame = [&, bot = client::Bot(static_cast<std::uint32_t>(machine->id))](Machine& self) mutable {
            party.set_keys(self, {bot.keys(party.now())});
        };
    }
    EXPECT_THAT(bytes_per_second().first, AllOf(Ge(1000U), Le(4500U)));
}

TEST(Link, EndsInWordsWhenTheOtherEndIsNoParty) {
    const auto ending_after = [](const wire::Bytes& answer) {
        client::Mailbox mailbox;
        const auto link = client::make_link(native_login("Mina"), mailbox, 0s);
        link->handle_open(0s);
        link->handle_stream(answer, 1s);
        link->handle_time(5s);
        return std::get<wire::Bye>(mailbox.take().back().content).reason.code;
    };
    EXPECT_EQ(ending_after("HTTP/1.1 400 Bad Request\r\n"), "not_piggyback");
    EXPECT_EQ(ending_after(""), "no_answer");
    EXPECT_EQ(ending_after(wire::encode_from_server(wire::LoginResponse{1, wire::kNativeVersion + 1})), "update_game");
}

}  // namespace
}  // namespace piggyback::tests
