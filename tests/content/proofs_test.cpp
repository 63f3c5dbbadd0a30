#include "piggyback/content/detail/proofs.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>

#include "content/proof_text.hpp"
#include "draft.hpp"
#include "piggyback/content/detail/hints.hpp"
#include "piggyback/content/detail/map_properties.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "piggyback/sim/detail/prop_type.hpp"
#include "support/played_run.hpp"

namespace piggyback::content {
namespace {

using tests::PlayedRun;

Level changed_by(const Level& level, const Properties& changes) {
    Bundle bundle = level.bundle;
    bundle.files.at(bundle.map) = with_properties(bundle.files.at(bundle.map), changes);
    return load_level(bundle);
}

SharedLevel cleared_by(const SharedLevel& level, const std::vector<sim::PlayerId>& ids, int waiting = 0) {
    PlayedRun run(level, ids);
    run.hold(0, waiting);
    run.finish();
    return run.proven_level();
}

TEST(ContentKey, NeverChanges) {
    Draft draft;
    draft.properties["piggyback"] = "2";
    draft.things[4] = {.kind = "switch", .properties = {{"target", "5"}, {"need", "n - 1"}}};
    draft.things[5] = {.kind = "gate", .area = {14, 5, 1, 4}};
    draft.things[6] = {.kind = "checkpoint", .area = {16, 6, 1, 3}};
    EXPECT_EQ(content_key(draft.load()), "893e15ad342b686a");
}

TEST(ContentKey, IgnoresNamesLooksAndTheValuesOfIds) {
    Draft draft;
    draft.things[4] = {.kind = "switch", .properties = {{"target", "5"}}};
    draft.things[5] = {.kind = "gate", .area = {14, 5, 1, 4}};
    Draft other{{{"piggyback", "1"}, {"title", "Other"}, {"look", "moon"}, {"author", "Mina"}, {"plan", "all: enter"}},
                {}};
    for (const auto& [id, thing] : draft.things) other.things[10 * id] = thing;
    other.things[40].properties = {{"target", "way out"}, {"need", "1"}};
    other.things[50].name = "way out";
    EXPECT_EQ(content_key(other.load()), content_key(draft.load()));
}

TEST(ContentKey, GoesByTheSolidAreaHoweverItIsCut) {
    std::mt19937 random(1);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    for (int round = 0; round < 100; ++round) {
        std::vector<sim::Box> boxes;
        std::set<std::pair<int, int>> cells;
        for (int count = 1 + below(8); count > 0; --count) {
            const int left = below(8) - 4;
            const int bottom = below(8) - 4;
            const sim::Box box{left, bottom, left + 1 + below(4), bottom + 1 + below(4)};
            boxes.push_back(box);
            for (int x = box.left; x < box.right; ++x) {
                for (int y = box.bottom; y < box.top; ++y) cells.emplace(x, y);
            }
        }
        const auto key_of = [](std::vector<sim::Box> solids) {
            constexpr sim::Length kSide = 300 * sim::kPixel;
            for (sim::Box& box : solids)
                box = {box.left * kSide, box.bottom * kSide, box.right * kSide, box.top * kSide};
            return content_key({.rules = {.ground = sim::Ground(solids)}});
        };
        std::vector<sim::Box> squares;
        squares.reserve(cells.size());
        for (const auto& [x, y] : cells) squares.push_back({x, y, x + 1, y + 1});
        ASSERT_EQ(key_of(squares), key_of(boxes)) << round;
        squares.erase(squares.begin() + below(static_cast<int>(squares.size())));
        ASSERT_NE(key_of(squares), key_of(boxes)) << round;
    }
}

TEST(ContentKey, ChangesWithEveryPropertyOfEveryProp) {
    for (const sim::PropType* type : sim::all_prop_types()) {
        for (const sim::Property& property : type->properties) {
            const auto key_with = [&](double value) {
                Level level;
                property.store(level.rules.layouts.back().emplace_back(sim::Prop{.kind = type->kind, .speed = 500}),
                               value);
                return content_key(level);
            };
            const bool is_picked = !property.words.empty() || property.type == sim::Property::Type::flag;
            EXPECT_NE(key_with(is_picked ? 0 : property.least), key_with(is_picked ? 1 : property.most))
                << property.name << " of a " << type->name;
        }
    }
}

TEST(ContentKey, ChangesWithTheSpawnTheWiresAndTheRules) {
    std::vector<Draft> drafts(5);
    for (Draft& draft : drafts) {
        draft.things[4] = {.kind = "switch", .properties = {{"target", "5"}}};
        draft.things[5] = {.kind = "gate", .area = {14, 5, 1, 4}};
    }
    drafts[1].things[1].area.x = 1;
    drafts[2].things[4].properties["target"] = "2";
    drafts[3].things[5].properties["shift_x"] = "n == 7";
    drafts[4].properties["piggyback"] = "2";
    std::set<std::string> keys;
    for (const Draft& draft : drafts) keys.insert(content_key(draft.load()));
    EXPECT_EQ(keys.size(), drafts.size());
}

TEST(KeptRun, IsOneForEachSizeAndOnlyAQuickerOneReplacesIt) {
    const SharedLevel slow = cleared_by(cleared_by(tests::level_with_flags(), {4, 9, 11}), {1, 2}, 50);
    EXPECT_THAT(proven_sizes(*slow), testing::ElementsAre(2, 3));
    EXPECT_THAT(slow->problems, testing::IsEmpty());
    for (const int waiting : {49, 50, 51}) {
        PlayedRun run(slow, {1, 2});
        run.hold(0, waiting);
        run.finish();
        EXPECT_EQ(with_proof(run.played()).has_value(), waiting < 50) << waiting;
    }
    EXPECT_THAT(kept_runs(*slow).at(2).events(), testing::Each(testing::Field(&sim::RecordedEvent::name, "")));
}

TEST(KeptRun, OutlastsANewTitleButNotAnEditAndIsThenClearedAway) {
    const SharedLevel level = cleared_by(tests::level_with_flags(), {1, 2});
    EXPECT_THAT(proven_sizes(changed_by(*level, {{"title", "New"}, {"look", "moon"}})), testing::ElementsAre(2));
    std::string map = level->bundle.files.at(level->bundle.map);
    const SharedLevel edited = tests::level_of(map.replace(map.find("x='2750'"), 8, "x='2700'"));
    EXPECT_THAT(proven_sizes(*edited), testing::IsEmpty());
    EXPECT_THAT(edited->problems, testing::IsEmpty());
    EXPECT_FALSE(cleared_by(edited, {1, 2, 3})->map.properties.contains("proof_2"));
}

TEST(KeptRun, IsOnlyAClearFromTheStartByOneUnchangedParty) {
    using Event = sim::RecordedEvent;
    const auto counts = [](int steps, const std::vector<Event>& events) {
        PlayedRun run(tests::level_with_flags(), {1, 2, 3});
        run.hold(sim::kRight, steps);
        for (const Event& event : events) run.perform(event);
        EXPECT_FALSE(with_proof(run.played()));
        run.finish();
        EXPECT_TRUE(run.world().cleared);
        return with_proof(run.played()).has_value();
    };
    for (const Event& event :
         {Event{0, Event::What::join, 4}, {0, Event::What::leave, 2}, {0, Event::What::drop_out, 2}}) {
        EXPECT_TRUE(counts(0, {event}));
        EXPECT_FALSE(counts(1, {event}));
    }
    EXPECT_FALSE(counts(9, {{0, Event::What::drop_out, 2}, {0, Event::What::come_back, 2}}));
    EXPECT_FALSE(counts(0, {{.what = Event::What::go_to_leg, .value = 1}}));
    EXPECT_TRUE(counts(9, {{0, Event::What::retry, 1}, {0, Event::What::name, 2, 0, 0, "Renamed"}}));

    PlayedRun carried(tests::level_with_flags(), {1, 2}, Event::What::carry_over);
    carried.finish();
    EXPECT_TRUE(carried.world().cleared);
    EXPECT_FALSE(with_proof(carried.played()));
    PlayedRun round(tests::small_arena("crown"), {1, 2});
    Played ended = round.played();
    ended.world.cleared = true;
    EXPECT_FALSE(with_proof(ended));
}

TEST(KeptRun, LeadsStraightToTheSameEndAfterAnyRewindsAndRetries) {
    const SharedLevel level = tests::level_with_flags();
    for (unsigned seed = 0; seed < 12; ++seed) {
        std::mt19937 random(seed);
        PlayedRun run(level, {2, 5, 6});
        for (int turn = 0; turn < 40; ++turn) {
            sim::Inputs inputs{};
            for (const int id : {2, 5, 6}) inputs.at(id) = static_cast<sim::Keys>(random() % 8);
            for (auto steps = 1 + random() % 12; steps > 0; --steps) run.step(inputs);
            if (random() % 9 == 0) run.perform({.what = PlayedRun::What::retry, .id = 2});
            while (random() % 5 == 0) run.rewind_to(static_cast<sim::Step>(random() % run.ticks()));
        }
        run.finish();
        const sim::Recording kept = kept_runs(*run.proven_level()).at(3);
        EXPECT_EQ(kept.ticks, run.world().clock) << seed;
        sim::Playback playback(level->rules, kept);
        while (playback.step()) {
        }
        EXPECT_EQ(playback.world().players, run.world().players) << seed;
    }
}

TEST(KeptRun, IsIgnoredWhenDamagedForgedOrOfALaterVersion) {
    const SharedLevel level = cleared_by(tests::level_with_flags(), {1, 2});
    const std::string text = level->map.properties.at("proof_2");
    const auto is_ignored = [&](const Properties& changes) {
        const Level damaged = changed_by(*level, changes);
        return proven_sizes(damaged).empty() && damaged.problems.empty();
    };
    for (std::size_t at = 0; at + 4 < text.size(); at += 5) {
        EXPECT_TRUE(is_ignored({{"proof_2", text.substr(0, at)}})) << at;
        EXPECT_TRUE(is_ignored({{"proof_2", std::string(text).replace(at, 1, text[at] == '2' ? "x" : "2")}})) << at;
    }
    EXPECT_TRUE(is_ignored({{"proof_2", ""}, {"proof_3", text}}));

    const sim::Recording real = kept_runs(*level).at(2);
    std::vector forged(4, real);
    forged[0].ticks = forged[0].events().back().tick;
    forged[1].ticks += 1;
    forged[2].events().back().id = 1000;
    forged[3].events().insert(forged[3].events().begin() + 3, {.what = PlayedRun::What::go_to_leg, .value = 2});
    for (const sim::Recording& run : forged)
        EXPECT_TRUE(is_ignored({{"proof_2", write_proof(run, content_key(*level)).value()}}));

    const SharedLevel cheated =
        std::make_shared<Level>(changed_by(*level, {{"proof_2", write_proof(forged[0], content_key(*level)).value()}}));
    EXPECT_THAT(proven_sizes(*cleared_by(cheated, {1, 2}, 100)), testing::ElementsAre(2)) << "a real one replaces it";
}

TEST(KeptRun, HoldsTwentyBusyMinutesOfEightButNothingPastItsLimits) {
    const auto busy_run = [](unsigned steps_between_keys) {
        std::mt19937 random(1);
        sim::Recording run{.ticks = std::chrono::minutes(20) / sim::kStepTime};
        for (sim::Step tick = 0; tick < run.ticks; ++tick) {
            for (int id = 1; id <= 8; ++id) {
                if (random() % steps_between_keys == 0)
                    run.events().push_back({.tick = tick, .id = id, .value = static_cast<int>(random() % 8)});
            }
        }
        return run;
    };
    const sim::Recording run = busy_run(33);
    EXPECT_EQ(read_proof(write_proof(run, "key").value(), "key"), run);
    EXPECT_FALSE(write_proof(busy_run(15), "key"));
    EXPECT_FALSE(write_proof({.ticks = std::chrono::minutes(21) / sim::kStepTime}, "key"));
}

TEST(HintStretch, IsTheLastTryAtThePartysLeg) {
    const SharedLevel level = tests::level_with_flags();
    PlayedRun run(level, {1, 2});
    while (sim::leg_of(run.world(), level->rules) < 1) run.hold(sim::kRight, 1);
    const sim::Step first_done = run.ticks();
    run.hold(sim::kJump, 200);
    run.perform({.what = PlayedRun::What::retry, .id = 1});
    const sim::Step retried = run.ticks();
    while (sim::leg_of(run.world(), level->rules) < 2) run.hold(sim::kRight, 1);
    const sim::Step second_done = run.ticks();
    run.finish();
    sim::Recording kept = kept_runs(*run.proven_level()).at(2);
    const auto stretch_at = [&](int leg) {
        sim::Playback playback(level->rules, kept);
        const HintStretch stretch =
            stretch_for(sim::begin_at_leg(level->rules, std::vector{7, 8}, leg), level->rules, kept, playback)
                .value_or(HintStretch{-1, -1});
        return std::pair(stretch.from, stretch.to);
    };
    EXPECT_THAT(stretch_at(0), testing::Pair(0, first_done));
    EXPECT_THAT(stretch_at(1), testing::Pair(retried, second_done));
    EXPECT_THAT(stretch_at(2), testing::Pair(second_done, run.ticks()));
    kept.ticks = second_done + 1;
    EXPECT_THAT(stretch_at(2), testing::Pair(-1, -1));
}

TEST(HintStretch, WithoutLegsRunsFromTheLastPlayersCheckpointToTheDoor) {
    const SharedLevel level = tests::level_with_flags("1");
    PlayedRun run(level, {1, 2});
    while (run.world().players[1].checkpoint == 0) run.hold(sim::kRight, 1);
    const sim::Step reached = run.ticks();
    run.hold(sim::kRight, 60);
    const sim::World party = run.world();
    run.finish();
    const sim::Recording kept = kept_runs(*run.proven_level()).at(2);
    sim::Playback playback(level->rules, kept);
    EXPECT_THAT(stretch_for(party, level->rules, kept, playback).value(), testing::FieldsAre(reached, run.ticks()));
}

}  // namespace
}  // namespace piggyback::content
