#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>
#include <nlohmann/json.hpp>

#include "piggyback/content/runner.hpp"
#include "replay/replay_player.hpp"
#include "support/small_tables.hpp"

namespace piggyback::content {
namespace {

using Json = nlohmann::json;

const std::string& honest() {
    static const std::string kText = write_replay(run_dash(tests::small_dash(), 5, 2500, 2).replay);
    return kText;
}

std::string verdict_on(const std::string& text, const Checks& checks = {tests::small_dash()}) {
    try {
        verify(read_replay(text), checks);
    } catch (const BadReplay& error) {
        return error.code;
    }
    return "ok";
}

void add_to(Json& value, double more) {
    value = value.is_number_integer() && more == std::floor(more) ? Json(value.get<std::int64_t>() + std::llround(more))
                                                                  : Json(value.get<double>() + more);
}

TEST(Replay, ReadsBackAsItWasWritten) {
    const Played played = run_dash(tests::small_dash(), ~std::uint64_t{0}, 1500, 3);
    const Replay read = read_replay(write_replay(played.replay));
    EXPECT_EQ(read.recording, played.replay.recording);
    EXPECT_EQ(verify(read).world, played.world);
    EXPECT_EQ(high_score_of(played).names, "Bot 1, Bot 2, Bot 3");
    EXPECT_EQ(verdict_on("\xef\xbb\xbf" + Json::parse(honest()).dump(2)), "ok");
}

TEST(Replay, IsRefusedForEachKindOfTampering) {
    const auto add_event = [](Json& j, const Json& event) { j["events"].push_back(event); };
    const std::vector<std::pair<std::string, std::function<void(Json&)>>> tamperings{
        {"wrong_total", [](Json& j) { add_to(j["score"], 1); }},
        {"wrong_total", [](Json& j) { add_to(j["score"], -1e-8); }},
        {"other_tables", [](Json& j) { j["tables"]["item"]["data"][1]["score"] = 500; }},
        {"unknown_stage", [](Json& j) { j["stage"] = 99; }},
        {"unknown_stage", [](Json& j) { j["stages"][0]["id"] = 99; }},
        {"wrong_stage", [](Json& j) { j["stage"] = 12; }},
        {"wrong_time", [](Json& j) { add_to(j["steps"], 100); }},
        {"wrong_time", [](Json& j) { add_to(j["stages"][1]["steps"], 50), add_to(j["score"], 1); }},
        {"wrong_time", [](Json& j) { add_to(j["steps"], 5000), add_to(j["ticks"], 5000); }},
        {"wrong_time", [](Json& j) { j["events"].erase(j["events"].begin() + 5, j["events"].end()); }},
        {"wrong_time", [](Json& j) { j["seed"] = 6; }},
        {"wrong_item", [](Json& j) { add_to(j["items"][0]["count"], 1), add_to(j["score"], 1); }},
        {"wrong_item",
         [](Json& j) {
             j["items"].push_back({{"id", 2}, {"count", 1}});
         }},
        {"damaged",
         [&](Json& j) {
             add_event(j, {2500, "rewind", 100});
         }},
        {"damaged",
         [&](Json& j) {
             add_event(j, {2500, "begin"});
         }},
        {"damaged",
         [&](Json& j) {
             add_event(j, {2500, "join", 1});
         }},
        {"damaged",
         [&](Json& j) {
             add_event(j, {2500, "keys", 65, 1});
         }},
        {"damaged",
         [&](Json& j) {
             add_event(j, {2500, "fly", 1});
         }},
        {"damaged",
         [&](Json& j) {
             add_event(j, {3, "keys", 1, 1});
         }},
        {"damaged", [](Json& j) { j["hash"] = "0"; }},
        {"damaged", [](Json& j) { j["score"] = "lots"; }},
        {"damaged", [](Json& j) { j.erase("seed"); }},
        {"damaged", [](Json& j) { j["tables"]["stage"]["data"][0]["score"] = 5; }},
        {"too_long", [](Json& j) { j["ticks"] = 1'000'000'000; }},
        {"newer", [](Json& j) { j["rules"] = 1000; }},
        {"newer", [](Json& j) {
             j = {{"version", 1000}};
         }}};
    ASSERT_EQ(verdict_on(honest()), "ok");
    for (const auto& tampering : tamperings) {
        Json json = Json::parse(honest());
        tampering.second(json);
        EXPECT_EQ(verdict_on(json.dump()), tampering.first) << "number " << &tampering - tamperings.data();
    }
    for (const std::string& text : {honest().substr(0, honest().size() / 2), std::string(), std::string("[]")}) {
        EXPECT_EQ(verdict_on(text), "damaged");
    }
}

TEST(Replay, IsCheckedOnlyWithinTheLimits) {
    EXPECT_EQ(verdict_on(honest(), {.most_work = 5000}), "too_long");
    EXPECT_EQ(verdict_on(honest(), {.is_called_off = [] { return true; }}), "too_long");
}

RC_GTEST_PROP(ChangedReplay, NeverEarnsAnotherScore, ()) {
    std::string text = honest();
    text[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()))] =
        *rc::gen::elementOf(std::string("019-.,\"]x"));
    if (verdict_on(text) == "ok") RC_ASSERT(read_replay(text).claim == read_replay(honest()).claim);
}

Replay stored(const std::string& name) {
    return load_replay(PIGGYBACK_TESTS_DIR "/content/replays/" + name);
}

// If this fails, so will players' replays. Raise kRulesVersion, and keep the old rules for them.
TEST(Replay, StoredOnesStillPlay) {
    EXPECT_EQ(score_text(verify(stored("dash.json")).world.dash->tally.score), "936.655");
    EXPECT_TRUE(verify(stored("level.json")).world.cleared);
}

TEST(ReplayPlayer, ShowsTheSameWhereverItSeeksFrom) {
    const auto replay = std::make_shared<Replay>(stored("level.json"));
    game::ReplayPlayer straight(replay);
    game::ReplayPlayer leaping(replay);
    const auto settle = [](game::ReplayPlayer& player) {
        for (int frame = 0; frame < 20; ++frame) player.advance(0);
    };
    straight.speed = 8;
    for (const sim::Step detour : {leaping.length(), sim::Step{0}, sim::Step{1700}, sim::Step{250}}) {
        straight.advance(0.5);
        settle(straight);
        straight.seek(straight.position());
        leaping.seek(detour);
        settle(leaping);
        leaping.seek(straight.position());
        settle(leaping);
        settle(straight);
        EXPECT_EQ(leaping.view().clock, straight.view().clock);
        EXPECT_EQ(leaping.view().bodies.at(0).x, straight.view().bodies.at(0).x);
    }
    EXPECT_EQ(straight.position(), 1600);
    EXPECT_LT(straight.view().clock, 1500) << "it has a rewind";
    straight.toggle_pause();
    straight.advance(1);
    EXPECT_EQ(straight.position(), 1600);
    EXPECT_EQ(straight.name_of(2), "Zoë");
}

}  // namespace
}  // namespace piggyback::content
