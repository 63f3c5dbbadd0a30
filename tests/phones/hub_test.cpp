// What phones send and are sent once they are in.
#include <array>

#include "phone_hub.hpp"

namespace piggyback::phones {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(PhoneHub, KeepsEveryTapAndCommandInOrder) {
    const ConnectionId phone = join();
    for (const int held : {2, 2, 1, 5, 1}) hold(phone, held);
    hub.handle_message(phone, R"({"type":"command","what":"chat","text":"<b>안녕","number":-3,"new":[]})", now);
    EXPECT_THAT(hub.take_events(),
                ElementsAre(Connected{1}, Button{1, 1, true}, Button{1, 1, false}, Button{1, 0, true},
                            Button{1, 2, true}, Button{1, 2, false}, Command{1, "chat", "<b>안녕", -3}));
}

TEST_F(PhoneHub, SilenceReleasesTheKeysAndTheNextWordBringsThemBack) {
    const ConnectionId phone = join();
    hold(phone, 2);
    hub.take_events();
    wait(249ms);
    hub.handle_control_frame(phone, now);
    EXPECT_THAT(hub.take_events(), IsEmpty());
    wait(1ms);
    EXPECT_THAT(hub.take_events(), ElementsAre(Button{1, 1, false}, Disconnected{1}));
    wait(4s);
    hold(phone, 2);
    EXPECT_THAT(hub.take_events(), ElementsAre(Connected{1}, Button{1, 1, true}));
    wait(5s);
    EXPECT_THAT(hub.poll_dropped(), ElementsAre(phone));
    EXPECT_EQ(hub.deadline(), wire::kNever);
    wait(3h);
    hub.take_events();
    EXPECT_EQ(hello({{"pass", pass}}), "welcome");
    EXPECT_THAT(hub.take_events(), ElementsAre(Connected{1}));
}

TEST_F(PhoneHub, BeatsFiveTimesASecondAndKeepsOnlyTheNewestForAPhoneThatDoesNotRead) {
    const ConnectionId phone = join();
    std::size_t beats = 0;
    for (int i = 0; i < 99; ++i) {
        wait(10ms);
        if (hub.poll_ready().contains(phone)) beats += sent_to(phone).size();
    }
    EXPECT_EQ(beats, 5U);
    for (int i = 0; i <= 1000; ++i) {
        EXPECT_TRUE(hub.show(1, std::to_string(i)));
        hold(phone, 0);
        wait(50ms);
    }
    EXPECT_FALSE(hub.show(1, "1000"));
    EXPECT_THAT(sent_to(phone), ElementsAre(R"({"type":"beat"})", R"({"type":"state","state":1000})"));
}

TEST_F(PhoneHub, RefusesWhatIsMalformed) {
    const std::string long_text = R"({"type":"command","what":"chat","text":")" + std::string(2048, 'a') + R"("})";
    for (const std::string& text :
         Texts{"", "[]", "7", "{", R"({"type":7})", R"({"type":"new"})", R"({"type":"hello"})", R"({"type":"keys"})",
               R"({"type":"keys","held":32})", R"({"type":"keys","held":-1})", R"({"type":"keys","held":"1"})",
               R"({"type":"keys","held":4294967297})", R"({"type":"keys","held":1e999})", R"({"type":"command"})",
               R"({"type":"command","what":"hat","number":0.5})", R"({"type":"command","what":"chat","text":[]})",
               R"({"type":"command","what":"chat","text":"\ud83d"})", std::string(2048, '['), long_text}) {
        hub.handle_message(join(), text, now);
        EXPECT_EQ(answer_to(last), "malformed") << text;
        EXPECT_EQ(hub.take_events().size(), 2U) << text;
    }
}

TEST_F(PhoneHub, TakesFastThumbsEvenAfterAStallButNoFlood) {
    const ConnectionId phone = join();
    for (int i = 0; i < 6000; ++i) {
        wait(10ms);
        hold(phone, i % 2);
        hub.take_events();
    }
    wait(4900ms);
    for (int i = 0; i < 600; ++i) hold(phone, 0);
    EXPECT_EQ(answer_to(phone), "beat");
    hold(phone, 0);
    EXPECT_EQ(answer_to(phone), "flood");
    wait(1s);
    EXPECT_THAT(hub.poll_dropped(), ElementsAre(phone));

    join();
    hub.take_events();
    for (int i = 0; i < 100; ++i) hub.handle_message(last, R"({"type":"command","what":"where"})", now);
    EXPECT_EQ(answer_to(last), "flood");
    EXPECT_EQ(hub.take_events().size(), 60U + 1);
}

TEST_F(PhoneHub, EventsDoNotPileUpForEverWhileTheWindowIsStuck) {
    const ConnectionId phone = join();
    for (int i = 0; i < 2000; ++i) {
        wait(10ms);
        hold(phone, i % 2);
    }
    EXPECT_EQ(hello({{"pass", pass}}), "flood");
    const std::vector<Event> events = hub.take_events();
    EXPECT_EQ(events.size(), kMostUntakenEvents + 2);
    EXPECT_EQ(events.back(), Event(Disconnected{1}));
    EXPECT_EQ(hello({{"pass", pass}}), "welcome");
}

TEST_F(PhoneHub, KeepsATouchpadsSlidesAndPressesExactAndInOrder) {
    const ConnectionId phone = join();
    slide(phone, {{"x", 1e-7}, {"y", -0.1}});
    press(phone, 1);
    press(phone, 1);
    slide(phone, {{"y", 4}});
    hold(phone, 0);
    slide(phone, {{"fingers", 2}, {"x", -4}, {"scale", 0.0625}});
    EXPECT_THAT(hub.take_events(),
                ElementsAre(Connected{1}, Slide{1, 1, 1e-7, -0.1}, Button{1, kTouchpadButton, true}, Slide{1, 1, 0, 4},
                            Button{1, kTouchpadButton, false}, Slide{1, 2, -4, 0, 0.0625}));
}

TEST_F(PhoneHub, SlidesAreASignOfLifeAndSilenceEndsAPress) {
    const ConnectionId phone = join();
    press(phone, 1);
    for (int i = 0; i < 5000; ++i) {
        hub.take_events();
        wait(7ms);
        slide(phone, {{"x", 0.001}});
        ASSERT_EQ(hub.waiting_events(), 1U);
    }
    wait(kReleaseTime);
    EXPECT_THAT(hub.take_events(), ElementsAre(Slide{1, 1, 0.001}, Button{1, kTouchpadButton, false}, Disconnected{1}));
    for (int i = 0; i <= 600; ++i) slide(phone, {{"x", 0.001}});
    EXPECT_EQ(answer_to(phone), "flood");
}

TEST_F(PhoneHub, RefusesATouchpadsMessagesPastTheirLimits) {
    for (const char* fields : {R"({"x":4.01})", R"({"y":-1e300})", R"({"x":"1"})", R"({"x":true})", R"({"fingers":0})",
                               R"({"fingers":3})", R"({"scale":2})", R"({"fingers":2,"scale":0})",
                               R"({"fingers":2,"scale":-1})", R"({"fingers":2,"scale":17})"}) {
        slide(join(), nlohmann::json::parse(fields));
        EXPECT_EQ(answer_to(last), "malformed") << fields;
        EXPECT_EQ(hub.take_events().size(), 2U) << fields;
    }
    for (const int pressed : {-1, 2}) {
        press(join(), pressed);
        EXPECT_EQ(answer_to(last), "malformed") << pressed;
    }
}

TEST_F(PhoneHub, AStuckWindowFindsEveryPressOfEachTouchpadWhereItWasMade) {
    // By phone: how far one finger and two had gone at each press and release. Powers of two add up exactly.
    using Way = std::array<double, 2>;
    std::map<PhoneId, Way> way;
    std::map<PhoneId, std::vector<Way>> made;
    const std::array connections{join(), join()};
    std::mt19937 dice(3);
    for (int i = 0; i < 3000; ++i) {
        wait(8ms);
        for (const PhoneId phone : {1, 2}) {
            const int fingers = 1 + i / 170 % 2;
            const double x = (static_cast<int>(dice() % 65) - 32) / 4096.0;
            slide(connections.at(phone - 1), {{"fingers", fingers}, {"x", x}});
            way[phone].at(fingers - 1) += x;
            if (dice() % 50 != 0) continue;
            made[phone].push_back(way[phone]);
            press(connections.at(phone - 1), static_cast<int>(made[phone].size() % 2));
        }
    }
    way.clear();
    std::map<PhoneId, std::vector<Way>> found;
    for (const Event& event : hub.take_events()) {
        if (const auto* slid = std::get_if<Slide>(&event)) way[slid->phone].at(slid->fingers - 1) += slid->x;
        if (const auto* button = std::get_if<Button>(&event)) found[button->phone].push_back(way[button->phone]);
    }
    ASSERT_GT(made[2].size(), 30U);
    EXPECT_EQ(found, made);
}

TEST_F(PhoneHub, WhateverHappensEventsAlternateAndNoKeyStaysDown) {
    std::mt19937 dice(2);
    Texts passes{""};
    for (int i = 0; i < 4000; ++i) {
        const ConnectionId id = last - dice() % 4;
        const auto roll = dice() % 40;
        if (roll < 2) hello({{"secret", hub.secret()}, {"pass", passes[dice() % passes.size()]}});
        if (roll < 2) passes.push_back(pass);
        if (roll == 2) hub.handle_closed(id);
        if (roll == 3) hub.remove(static_cast<PhoneId>(dice() % passes.size()), now);
        if (roll > 3) hold(id, static_cast<int>(dice() % 33));
        wait(dice() % 60 * 1ms);
    }
    wait(kReleaseTime);
    std::map<PhoneId, std::set<int>> down;
    const std::vector<Event> events = hub.take_events();
    ASSERT_GT(events.size(), 2000U);
    for (const Event& event : events) {
        if (const auto* came = std::get_if<Connected>(&event)) {
            ASSERT_TRUE(down.try_emplace(came->phone).second);
        } else if (const auto* key = std::get_if<Button>(&event)) {
            std::set<int>& buttons = down.at(key->phone);
            ASSERT_TRUE(key->down ? buttons.insert(key->button).second : buttons.erase(key->button) == 1);
        } else {
            ASSERT_THAT(down.at(std::get<Disconnected>(event).phone), IsEmpty());
            down.erase(std::get<Disconnected>(event).phone);
        }
    }
    EXPECT_THAT(down, IsEmpty());
}

}  // namespace
}  // namespace piggyback::phones
