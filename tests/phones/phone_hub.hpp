// A hub in simulated time, and what phones say to it.
#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <random>

#include "phones/hub.hpp"

namespace piggyback::phones {

using Texts = std::vector<std::string>;

class PhoneHub : public testing::Test {
protected:
    ConnectionId open(const std::string& address = "10.0.0.2") {
        hub.handle_open(++last, address, now);
        return last;
    }

    /// "welcome", or why not.
    std::string hello(nlohmann::json fields, const std::string& address = "10.0.0.2") {
        fields["type"] = "hello";
        hub.handle_message(open(address), fields.dump(), now);
        return answer_to(last);
    }

    std::string answer_to(ConnectionId id) {
        const Outgoing outgoing = hub.poll_message(id).value_or(Outgoing{R"({"type":"nothing"})"});
        const auto answer = nlohmann::json::parse(outgoing.text);
        EXPECT_EQ(outgoing.is_last, answer["type"] == "refused");
        if (answer.contains("pass")) pass = answer["pass"];
        return answer.value("why", answer["type"].get<std::string>());
    }

    ConnectionId join() {
        EXPECT_EQ(hello({{"secret", hub.secret()}}), "welcome");
        return last;
    }

    void hold(ConnectionId id, int held) {
        hub.handle_message(id, R"({"type":"keys","held":)" + std::to_string(held) + "}", now);
    }

    void slide(ConnectionId id, nlohmann::json fields) {
        fields["type"] = "slide";
        hub.handle_message(id, fields.dump(), now);
    }

    void press(ConnectionId id, int pressed) {
        hub.handle_message(id, R"({"type":"keys","held":0,"pressed":)" + std::to_string(pressed) + "}", now);
    }

    /// Wakes the hub only when it asks to be.
    void wait(Time span) {
        const Time end = now + span;
        while (hub.deadline() <= end) hub.handle_time(now = std::max(now, hub.deadline()));
        now = end;
    }

    Texts sent_to(ConnectionId id) {
        Texts texts;
        while (const auto outgoing = hub.poll_message(id)) texts.push_back(outgoing->text);
        return texts;
    }

    std::string wrong_code() const { return hub.code() == "000000" ? "000001" : "000000"; }

    std::mt19937 random{1};
    Hub hub{[this] { return static_cast<std::uint32_t>(random()); }};
    Time now = std::chrono::hours(1);
    ConnectionId last = 0;
    std::string pass;
};

}  // namespace piggyback::phones
