#include "piggyback/content/plan.hpp"

#include <gmock/gmock.h>

#include "content/formula.hpp"
#include "content/plan/runner.hpp"
#include "draft.hpp"

namespace piggyback::content {
namespace {

using testing::ElementsAre;
using testing::StartsWith;
using testing::StrEq;
using testing::ThrowsMessage;

/// With n as 5, and twice(x).
double value_of(const std::string& text) {
    return Formula(text).value([](const std::string& name, std::span<const double> given) -> std::optional<double> {
        if (name == "twice" && given.size() == 1) return 2 * given[0];
        return name == "n" ? std::optional(5.0) : std::nullopt;
    });
}

TEST(Formula, FollowsTheUsualOrder) {
    const std::map<std::string, double> cases{
        {"1 + 2 * 3", 7},
        {"(1 + 2) * 3", 9},
        {"10 - 3 - 2", 5},
        {"-n % 3 - -.5", -1.5},
        {" CEIL(N / 2) + floor(n/2) ", 5},
        {"min(n, 3) * max(abs(-4), twice(1))", 12},
        {"(n < 5) + (n <= 5) + (n > 5) + (n >= 5) + (n = 5) + (n == 5) + (n != 5)", 4},
        {"true or true and false", 1},
        {"not n < 3 and n", 1},
    };
    for (const auto& [text, value] : cases) EXPECT_EQ(value_of(text), value) << text;
}

TEST(Formula, AsksOnlyForWhatItNeeds) {
    EXPECT_EQ(value_of("n or unknown"), 1);
    EXPECT_EQ(value_of("0 and unknown"), 0);
    EXPECT_EQ(value_of("if(n > 2, 7, unknown)"), 7);
    EXPECT_EQ(value_of("if(n < 2, unknown, 8)"), 8);
    EXPECT_THROW(value_of("0 or unknown"), BadMap);
    EXPECT_THROW(value_of("n and unknown"), BadMap);
}

TEST(Formula, SaysWhyItHasNoValue) {
    const std::map<std::string, std::string> cases{
        {"", "it ends too soon"},
        {"(1 + 2", "it ends too soon"},
        {"2 n", R"(it makes no sense from "n")"},
        {"1 + * 2", R"(it makes no sense from "* 2")"},
        {"nothing", R"("nothing" means nothing there)"},
        {"min(1)", R"("min" means nothing there)"},
        {"0 / 0", "it comes to no number, or to a huge one"},
        {"1e7", "it comes to no number, or to a huge one"},
        {std::string(201, '('), "it is over 200 characters long"},
    };
    for (const auto& bad : cases) EXPECT_THAT([&] { value_of(bad.first); }, ThrowsMessage<BadMap>(StrEq(bad.second)));
}

Level planned(const std::string& plan, Draft draft = {}) {
    draft.properties["plan"] = plan;
    return draft.load();
}

TEST(Plan, ThatCannotBeReadIsAProblemThatNamesItsLine) {
    const std::map<std::string, std::string> cases{
        {"walk 3", R"(it should be like "1..n: go 10")"},
        {"all: dance", R"("dance" is no action)"},
        {"all: move 3", R"("move" takes 2 values)"},
        {"all: hold left", R"("hold" needs an "until")"},
        {"all: hold fire until 1", R"("fire" is no key)"},
        {"1: walk 3 +", "it ends too soon"},
        {"number by age", "players are numbered from left, right, top or bottom, or by seat"},
        {"end", "there is nothing to end"},
        {"for k = 1..n", R"(it has no "end")"},
    };
    for (const auto& [line, cause] : cases) {
        const Level level = planned("# Comments and gaps count.\n\n" + line + "\nall: enter");
        EXPECT_THAT(level.problems, ElementsAre("mine.tmx: line 3 of its plan: " + cause));
        EXPECT_EQ(prove(level, 2).trouble, "it has no plan");
    }
    EXPECT_THAT(planned(std::string(65537, '#')).problems, ElementsAre("mine.tmx: its plan is over 64 KiB"));
}

TEST(Plan, ThatFailsSaysWhereAndWhy) {
    Draft draft;
    draft.things[7] = {"spikes", {14, 8, 1, 1}};
    const std::map<std::string, std::string> cases{
        {"all: walk moat", R"("moat" means nothing there)"},
        {"1: mount 3", "there is no player 3"},
        {"1: walk 16", "someone is out; 1 at 13.6 9.0 out, 2 at 0.5 9.0"},
        {"all: wait false", "it never ends; 1 at 1.7 9.0, 2 at 0.5 9.0"},
        {"for k = 1..9999\nend", "it goes round without doing anything"},
    };
    for (const auto& [line, cause] : cases) {
        const Proof proof = prove(planned("all: pause 0.1\n" + line + "\nall: enter", draft), 2);
        EXPECT_FALSE(proof.cleared);
        EXPECT_EQ(proof.trouble, "line 2 of its plan: " + cause);
    }
    EXPECT_THAT(prove(planned("1: enter"), 2).trouble, StartsWith("its plan ends too soon; 1 at 18.1 9.0 indoors"));
}

/// Everyone's number and place when a plan that does not clear the level has run out.
std::string outcome(const std::string& plan, int players) {
    const std::string trouble = prove(planned(plan), players).trouble;
    return trouble.substr(trouble.find("; ") + 2);
}

TEST(Plan, GivesEachPlayerTheFirstPartThatNamesIt) {
    EXPECT_EQ(outcome("1: walk 12.05 | others: walk 10.05 - 2 * i", 3), "1 at 12.0 9.0, 2 at 6.0 9.0, 3 at 4.0 9.0");
}

TEST(Plan, RepeatsSkipsRemembersAndRenumbers) {
    const std::string plan = R"(let far = 16.05
                                for k = 1..n
                                  if k != 3
                                    k: walk far - 2 * k
                                  end
                                end
                                number from left)";
    EXPECT_EQ(outcome(plan, 3), "1 at 0.5 9.0, 2 at 12.0 9.0, 3 at 14.0 9.0");
}

TEST(Plan, ActsOnlyWhileAndUntilItsTestsSay) {
    EXPECT_EQ(outcome("1: hold right while time < 0.5 until time >= 1 | 2: walk 9 until x > 1", 2),
              "1 at 4.7 9.0, 2 at 1.0 9.0");
}

TEST(Plan, GoesOverAFriendWhoStaysInTheWay) {
    EXPECT_EQ(outcome("2: go 6.05", 2), "1 at 1.7 9.0, 2 at 6.0 9.0");
}

TEST(PlanRunner, LetsEachPlayerJudgeByItsOwnViewThatItIsDone) {
    const Level level = planned("1: walk 10\nall: wait false");
    const sim::World start = sim::begin(level.rules, std::vector<sim::PlayerId>{1, 2});
    const sim::PlayerId walker = std::ranges::max(start.players, {}, &sim::Player::x).id;
    sim::World arrived = start;
    arrived.players[walker - 1].x = 19 * sim::kBodySize / 2;
    arrived.players[walker - 1].supported = true;
    PlanRunner plan(level, start);
    const auto others_see_it = [&](sim::PlayerId id) -> const sim::World& { return id == walker ? start : arrived; };
    plan.steer({others_see_it, others_see_it});
    EXPECT_EQ(plan.line(), 1);
    const auto it_sees_it = [&](sim::PlayerId id) -> const sim::World& { return id == walker ? arrived : start; };
    plan.steer({it_sees_it, it_sees_it});
    EXPECT_EQ(plan.line(), 2);
}

TEST(PlanRunner, KeepsEnteringUntilThatIsConfirmed) {
    const Level level = planned("all: enter");
    const sim::World outside = sim::begin(level.rules, std::vector<sim::PlayerId>{1, 2});
    sim::World indoors = outside;
    for (sim::Player& player : indoors.players) player.presence = sim::Presence::indoors;
    PlanRunner plan(level, outside);
    EXPECT_EQ(plan.steer({Views::always(indoors), Views::always(outside)}), sim::Inputs{});
    EXPECT_NE(plan.steer(Views::all_of(outside)), sim::Inputs{});
    plan.steer(Views::all_of(indoors));
    EXPECT_EQ(plan.line(), 0);
}

TEST(Plan, ClearsWithATowerWhatRushingCannot) {
    Draft draft;
    EXPECT_TRUE(is_cleared_by_rushing(draft.load(), 2));
    draft.things[4] = {"block", {12, 7, 8, 2}, {{"grow_up", "n - 1.5"}}, "wall"};
    draft.things[2].properties = {{"shift_y", "-n - 0.5"}};
    draft.things[5] = {"switch", {13, 6, 1, 1}, {{"shift_y", "1.5 - n"}, {"mode", "once"}, {"target", "steps"}}};
    draft.things[6] = {"ladder", {11, 7, 1, 2}, {{"grow_up", "n - 1.5"}}, "steps"};
    const Level level = planned(R"(all: tower
                                   n: walk wall.left - 0.5
                                   1: jump 13.5; enter
                                   for k = 2..n
                                     k: move steps, wall.top; enter
                                   end)",
                                draft);
    for (int players = 2; players <= 8; ++players) {
        const Proof proof = prove(level, players);
        EXPECT_TRUE(proof.cleared) << players << ": " << proof.trouble;
    }
    draft.things.erase(6);
    EXPECT_FALSE(is_cleared_by_rushing(draft.load(), 2));
}

}  // namespace
}  // namespace piggyback::content
