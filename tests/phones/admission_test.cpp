// Which phones get in, and which are kept out.
#include "phone_hub.hpp"

namespace piggyback::phones {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::MatchesRegex;
using testing::Not;

TEST_F(PhoneHub, LetsInByTheSecretOrTheCodeAndByNothingElse) {
    EXPECT_THAT(hub.secret(), MatchesRegex("[0-9a-zA-Z]{22}"));
    EXPECT_THAT(hub.code(), MatchesRegex("[0-9]{6}"));
    for (const std::string& wrong : {std::string(), hub.secret().substr(1), hub.secret() + "a", hub.code()}) {
        EXPECT_EQ(hello({{"secret", wrong}}), "secret");
        EXPECT_EQ(hello({{"pass", wrong}}), "secret");
    }
    EXPECT_EQ(hello({{"code", wrong_code()}}), "code");
    hub.handle_message(last, R"({"type":"hello","code":")" + hub.code() + R"("})", now);
    EXPECT_THAT(hub.take_events(), IsEmpty()) << "a connection has one try";
    EXPECT_EQ(hello({{"secret", hub.secret()}, {"pass", "from last week"}}), "welcome");
    EXPECT_EQ(hello({{"code", hub.code()}, {"pass", nullptr}}), "welcome");
    EXPECT_THAT(hub.take_events(), ElementsAre(Connected{1}, Connected{2}));
}

TEST_F(PhoneHub, HearsNothingBeforeHello) {
    hold(open(), 1);
    EXPECT_EQ(answer_to(last), "malformed");
    EXPECT_THAT(hub.take_events(), IsEmpty());
}

TEST_F(PhoneHub, OneAddressThatGuessesLocksOutOnlyItself) {
    for (int i = 0; i < 5; ++i) EXPECT_EQ(hello({{"code", wrong_code()}}), "code");
    for (int i = 0; i < 100; ++i) EXPECT_EQ(hello({{"code", hub.code()}}), "tries");
    EXPECT_EQ(hello({{"code", hub.code()}}, "10.0.0.3"), "welcome");
    EXPECT_EQ(hello({{"secret", hub.secret()}}), "welcome");
    wait(15s);
    EXPECT_EQ(hello({{"code", hub.code()}}), "welcome");
}

TEST_F(PhoneHub, ManyAddressesGet740GuessesInAnHourAndANewCodeEndsTheLockOut) {
    int guesses = 0;
    for (int second = 0; second <= 3600; ++second) {
        if (second > 0) wait(1s);
        guesses += hello({{"code", wrong_code()}}, std::to_string(second)) == "code" ? 1 : 0;
    }
    EXPECT_EQ(guesses, 740);
    EXPECT_EQ(hello({{"code", hub.code()}}), "tries");
    hub.change_code();
    EXPECT_EQ(hello({{"code", hub.code()}}), "welcome");
}

TEST_F(PhoneHub, ANewCodeKeepsThoseWhoAreIn) {
    const std::string secret = hub.secret();
    const std::string code = hub.code();
    const ConnectionId phone = join();
    hub.change_code();
    EXPECT_EQ(hello({{"secret", secret}}), "secret");
    EXPECT_EQ(hello({{"code", code}}), "code");
    hub.handle_closed(phone);
    EXPECT_EQ(hello({{"secret", secret}, {"pass", pass}}), "welcome");
    EXPECT_THAT(hub.take_events(), ElementsAre(Connected{1}, Disconnected{1}, Connected{1}));
}

TEST_F(PhoneHub, ARemovedPhoneCannotComeBackWithAnythingThatItKnew) {
    const std::string secret = hub.secret();
    const std::string code = hub.code();
    const ConnectionId phone = join();
    hold(phone, 2);
    hub.remove(1, now);
    hold(phone, 4);
    EXPECT_EQ(answer_to(phone), "removed");
    EXPECT_EQ(hello({{"secret", secret}, {"pass", pass}}), "removed");
    EXPECT_EQ(hello({{"secret", secret}}), "secret");
    EXPECT_EQ(hello({{"code", code}}), "code");
    EXPECT_THAT(hub.take_events(), ElementsAre(Connected{1}, Button{1, 1, true}, Button{1, 1, false}, Disconnected{1}));
    EXPECT_EQ(hello({{"secret", hub.secret()}, {"pass", pass}}), "welcome");
    EXPECT_THAT(hub.take_events(), ElementsAre(Connected{2}));
}

TEST_F(PhoneHub, APhoneCanBeRemovedWhileItIsAway) {
    hub.handle_closed(join());
    hub.remove(1, now);
    EXPECT_EQ(hello({{"pass", pass}}), "removed");
}

TEST_F(PhoneHub, AReloadTakesOverAndIsShownTheState) {
    const ConnectionId before = join();
    hold(before, 1);
    hub.show(1, "{}");
    hub.take_events();
    EXPECT_EQ(hello({{"pass", pass}}), "welcome");
    EXPECT_THAT(sent_to(last), ElementsAre(R"({"type":"state","state":{}})"));
    EXPECT_EQ(answer_to(before), "replaced");
    hub.handle_closed(before);
    EXPECT_THAT(hub.take_events(), ElementsAre(Button{1, 0, false}, Disconnected{1}, Connected{1}));
}

TEST_F(PhoneHub, IsFullAt32ButStillTakesAReload) {
    for (std::size_t i = 0; i < kMostPhones; ++i) join();
    EXPECT_EQ(hello({{"secret", hub.secret()}}), "full");
    EXPECT_EQ(hello({{"pass", pass}}), "welcome");
    hub.handle_closed(last);
    join();
}

TEST_F(PhoneHub, ForgetsTheOldestPassThatIsNotInUse) {
    join();
    const std::string in_use = pass;
    Texts passes;
    for (std::size_t i = 0; i < kMostPasses; ++i) {
        hub.handle_closed(join());
        passes.push_back(pass);
        wait(1ms);
    }
    EXPECT_EQ(hello({{"pass", passes[0]}}), "secret");
    EXPECT_EQ(hello({{"pass", passes[1]}}), "welcome");
    EXPECT_EQ(hello({{"pass", in_use}}), "welcome");
}

TEST_F(PhoneHub, AnAddressThatOpensManyConnectionsPushesOutOnlyItsOwn) {
    const ConnectionId playing = join();
    const ConnectionId loading = open("10.0.0.3");
    for (int i = 0; i < 400; ++i) open();
    const std::vector<ConnectionId> dropped = hub.poll_dropped();
    EXPECT_EQ(dropped.size(), 401 - kMostStrangers);
    EXPECT_THAT(dropped, Not(Contains(testing::AnyOf(playing, loading))));
    EXPECT_EQ(dropped.front(), loading + 1);
    EXPECT_EQ(dropped.back(), last) << "it is past the rate";
    EXPECT_EQ(hello({{"secret", hub.secret()}}, "10.0.0.4"), "welcome");
    wait(9999ms);
    EXPECT_THAT(hub.poll_dropped(), Not(Contains(loading)));
    wait(1ms);
    EXPECT_THAT(hub.poll_dropped(), Contains(loading));
}

}  // namespace
}  // namespace piggyback::phones
