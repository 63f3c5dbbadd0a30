// Real sockets and threads on loopback. These also run under the thread sanitizer.
#include "common/live_network.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "apps/visitor.hpp"

namespace piggyback::apps {
namespace {

using tests::eventually;

wire::Address address_of(const game::Hosting& hosting) {
    return hosting.addresses().at(0);
}

TEST(LiveNetwork, CarriesAPartyOfPlainAndNativeClients) {
    LiveNetwork network(true, {.port = 0});
    auto hosting = network.host({"Party"});
    Visitor native(network, address_of(*hosting));
    ASSERT_TRUE(eventually([&] { return native.frame().link().udp; }));
    Visitor plain(network, {"localhost", hosting->port()}, false);
    const auto sees_jump = [](const client::Client& client, std::size_t index) {
        return client.bodies().size() == 2 && client.bodies()[index].y > 20;
    };
    ASSERT_TRUE(eventually([&] { return plain.frame().bodies().size() == 2; }));
    EXPECT_TRUE(eventually([&] { return native.frame(sim::kJump), sees_jump(plain.frame(), 0); }));
    EXPECT_TRUE(eventually([&] { return plain.frame(sim::kJump), sees_jump(native.frame(), 1); }));
    hosting.reset();
    EXPECT_EQ(native.ending(), "host_left");
    EXPECT_EQ(plain.ending(), "host_left");
}

TEST(LiveNetwork, HostsAndLeavesTwentyTimesOnOnePortWithoutLeaking) {
    const auto descriptors = [] { return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {}); };
    const std::uint16_t port = LiveNetwork(true, {.port = 0}).host({"Scout"})->port();
    const auto before = descriptors();
    LiveNetwork network(true, {.port = port});
    for (int i = 0; i < 20; ++i) {
        const auto search = network.search();
        const auto hosting = network.host({"Party"});
        Visitor visitor(network, address_of(*hosting));
        ASSERT_TRUE(eventually([&] { return visitor.frame().has_joined(); }));
    }
    EXPECT_EQ(descriptors(), before);
}

TEST(LiveNetwork, ListsTwoHostsOfOneNameEachOnItsOwnPort) {
    LiveNetwork network(true);
    const auto first = network.host({"Twins"});
    const auto second = network.host({"Twins", "oink"});
    const auto search = network.search();
    std::map<std::uint16_t, bool> locked;
    ASSERT_TRUE(eventually([&] {
        for (const wire::FoundParty& party : search->parties()) {
            if (party.advert.name == "Twins") locked[party.port] = party.advert.locked;
        }
        return locked.size() == 2;
    }));
    EXPECT_FALSE(locked.at(first->port()));
    EXPECT_TRUE(locked.at(second->port()));
    EXPECT_THAT([&] { LiveNetwork(true, {.port = first->port()}).host({"Third"}); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("already in use")));
}

TEST(LiveNetwork, SaysWhyItCannotConnect) {
    LiveNetwork network(true, {.port = 0});
    const wire::Address closed = address_of(*network.host({"Gone"}));
    EXPECT_EQ(Visitor(network, closed).ending(), "refused");
}

}  // namespace
}  // namespace piggyback::apps
