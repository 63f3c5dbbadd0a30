#include <gmock/gmock.h>

#include <fstream>

#include "draft.hpp"
#include "piggyback/sim/world.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::content {
namespace {

using namespace std::string_literals;
using sim::kBodySize;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::StrEq;
using testing::ThrowsMessage;
using tests::picture_layer;

/// From tiles as Tiled counts them.
sim::Box tiles(int x, int y, int w, int h) {
    return {x * kBodySize, -(y + h) * kBodySize, (x + w) * kBodySize, -y * kBodySize};
}

Draft draft_with(const Draft::Thing& thing) {
    Draft draft;
    draft.things[7] = thing;
    return draft;
}

Draft::Thing thing(const std::string& kind, const Properties& properties = {}) {
    return {.kind = kind, .properties = properties};
}

auto is_refused(const std::string& message) {
    return ThrowsMessage<BadMap>(StrEq(message));
}

TEST(LevelFile, GivesItsViewSpawnWallsAndPit) {
    const Level level = Draft{}.load();
    EXPECT_THAT(level.problems, IsEmpty());
    EXPECT_EQ(level.look, "meadow");
    EXPECT_EQ(level.rules.view, tiles(0, 0, 20, 10));
    EXPECT_EQ(level.rules.spawn, tiles(0, 9, 9, 0));
    const sim::Ground& ground = level.rules.ground;
    EXPECT_TRUE(ground.overlaps(tiles(-1, -5, 1, 1)) && ground.overlaps(tiles(20, -5, 1, 1)));
    EXPECT_FALSE(ground.overlaps(tiles(0, 0, 20, 9)) || ground.overlaps(tiles(0, 10, 20, 9)));
}

TEST(LevelFile, HasATitleInAnyLanguage) {
    Draft draft;
    EXPECT_EQ(draft.load().title("ko"), "mine");
    draft.properties["Title"] = "Mud";
    EXPECT_EQ(draft.load().title("ko"), "Mud");
    draft.properties["title_ko"] = "진흙";
    EXPECT_EQ(draft.load().title("ko"), "진흙");
    EXPECT_EQ(draft.load().title("en"), "Mud");
}

TEST(LevelFile, CountsInTilesAndSecondsWithDownPositive) {
    const Level level =
        draft_with(thing("Lift", {{"travel_y", "-3"}, {"Speed", "4"}, {"seconds", "0.25"}, {"note", "hi"}})).load();
    EXPECT_THAT(level.problems, IsEmpty());
    EXPECT_THAT(level.prop_objects, ElementsAre(2, 7));
    const sim::Prop& lift = level.rules.props(2)[1];
    EXPECT_EQ(lift.kind, sim::Kind::lift);
    EXPECT_EQ(lift.box, tiles(10, 8, 1, 1));
    EXPECT_EQ(lift.travel_y, 3 * kBodySize);
    EXPECT_EQ(lift.speed, 2 * sim::kPixel);
    EXPECT_EQ(lift.duration, 25);
}

TEST(LevelFile, IsLaidOutForEachSizeOfParty) {
    const Properties growing{{"need", "n / 2"}, {"when", "n >= 3"}, {"shift_x", "-n"}, {"grow_up", "n - 2"}};
    const Level level = draft_with(thing("crate", growing)).load();
    for (int n = 2; n <= 8; ++n) {
        const sim::Prop& crate = level.rules.props(n)[1];
        EXPECT_EQ(crate.present, n >= 3);
        EXPECT_EQ(crate.need, (n + 1) / 2);
        EXPECT_EQ(crate.box, tiles(10 - n, 10 - n, 1, n - 1));
    }
}

TEST(LevelFile, WiresByIdOrNameAndLeavesOutWhatIsAbsent) {
    Draft draft;
    draft.things[4] = thing("coin", {{"target", "6"}});
    draft.things[5] = thing("coin", {{"target2", "Clock"}, {"when", "n > 2"}});
    draft.things[6] = {.kind = "timer", .properties = {{"target", "2"}}, .name = "clock"};
    const Level level = draft.load();
    EXPECT_THAT(level.problems, IsEmpty());
    EXPECT_THAT(level.rules.props(2)[0].sources, ElementsAre(3));
    EXPECT_THAT(level.rules.props(2)[3].sources, ElementsAre(1));
    EXPECT_THAT(level.rules.props(3)[3].sources, ElementsAre(1, 2));
    EXPECT_EQ(level.rules.props(3)[3].signals, 2);
}

TEST(LevelProblems, NameTheFileTheObjectAndTheCause) {
    const std::vector<std::pair<Draft::Thing, std::string>> cases{
        {thing("switch"), "it is wired to nothing: set its target"},
        {thing("coin", {{"target", "0"}}), "it is wired to nothing: set its target"},
        {thing("switch", {{"target", "moat"}}), R"(its target is "moat", but no prop has that id or name)"},
        {thing("crate", {{"target", "2"}}), "only a switch, a coin or a timer can have a target"},
        {thing("gate"), "nothing is wired to it"},
        {thing("fan", {{"on", "2"}}), R"(it needs both "on" and "off" to work in turns)"},
        {thing("lift"), "it goes nowhere: set its travel_y"},
        {thing("crate", {{"need", "3"}}), R"(it needs more pushers than a party can have: try "n")"},
        {thing("crate", {{"need", "2"}, {"owner", "1"}}), R"(it needs more pushers than a party can have: try "n")"},
        {thing("fan", {{"sped", "2"}}), R"(the game knows no property "sped")"},
        {thing("fan", {{"speed", "21"}}), R"(its speed is "21", but it must be from 0.1 to 20)"},
        {thing("fan", {{"speed", "m + 1"}}), R"(its speed is "m + 1", but "m" means nothing there)"},
        {thing("fan", {{"facing", "north"}}), R"(its facing is "north", but it must be one of left, right, up, down)"},
        {{"block", {10, 8, 0, 0}}, "it has no size"},
        {{"key", {10, 9, 1, 1}}, "it is in a wall"},
        {thing("crate", {{"shift_y", "if(n == 8, 0.5, 0)"}}), "it is in a wall"},
        {{"checkpoint", {10, -5, 1, 1}}, "it is outside the map"},
    };
    for (const auto& [bad, cause] : cases) {
        EXPECT_THAT(draft_with(bad).load().problems, ElementsAre("mine.tmx: object 7 (" + bad.kind + "): " + cause));
    }
}

TEST(LevelProblems, CallAnObjectByItsNameIfItHasOne) {
    Draft draft = draft_with({.kind = "gate", .properties = {{"signals", "2"}}, .name = "Exit"});
    draft.things[8] = thing("switch", {{"target", "exit"}});
    EXPECT_THAT(draft.load().problems,
                ElementsAre(R"(mine.tmx: object 7 (gate "exit"): it needs more signals than it has wires)"));
}

TEST(LevelProblems, OfTheSpawnOrTheDoorStillLeaveSomewhereToStand) {
    const auto problems = [](const Draft& draft) {
        const Level level = draft.load();
        EXPECT_EQ(level.rules.spawn.bottom, -9 * kBodySize);
        return level.problems;
    };
    Draft draft;
    draft.things[1].area = {0, 9, 10, 1};
    EXPECT_THAT(problems(draft), ElementsAre("mine.tmx: object 1 (spawn): it is in a wall"));
    draft.things[1].area = {0, 20, 10, 1};
    EXPECT_THAT(problems(draft), ElementsAre("mine.tmx: object 1 (spawn): it is outside the map"));
    draft.things.erase(1);
    draft.things.erase(2);
    EXPECT_THAT(problems(draft), ElementsAre("mine.tmx: it has no spawn", "mine.tmx: it has no door"));
}

TEST(LevelProblems, LeaveOutACrateThatIsOnlySlightlySunk) {
    const Level level = draft_with(thing("crate", {{"shift_y", "0.2"}})).load();
    EXPECT_THAT(level.problems, IsEmpty());
    EXPECT_EQ(level.rules.props(2)[1].box, tiles(10, 8, 1, 1));
}

TEST(LevelFile, IsRefusedForALaterFormatOrAnOddScale) {
    const auto with = [](const Properties& properties) { return [=] { Draft{properties}.load(); }; };
    EXPECT_THAT(with({{"piggyback", std::to_string(sim::kRulesVersion + 1)}}),
                is_refused("mine.tmx: it was made for a newer Piggyback. Update the game to play it"));
    EXPECT_THAT(with({{"piggyback", "new"}}),
                is_refused(R"(mine.tmx: its piggyback is "new", but "new" means nothing there)"));
    EXPECT_THAT(with({{"piggyback", "1"}, {"scale", "11"}}), is_refused("mine.tmx: its scale must be from 0.1 to 10"));
}

TEST(LevelFile, IsRefusedPastItsLimitsOnProps) {
    Draft draft;
    for (int id = 4; id < 4 + 510; ++id) draft.things[id] = thing("switch");
    EXPECT_EQ(draft.load().problems.size(), 200U);
    draft.things[1000] = thing("switch");
    EXPECT_THAT([&] { draft.load(); }, is_refused("mine.tmx: it has more than 512 props"));

    draft = draft_with(thing("key"));
    for (int i = 0; i < 65; ++i) draft.things[7].properties[std::to_string(i)] = "1";
    EXPECT_THAT([&] { draft.load(); }, is_refused("mine.tmx: object 7 (key) has over 64 properties"));
}

/// Only the header of a 64 x 16 GIF, which is all that loading looks at.
std::string sheet() {
    return "GIF89a\x40\0\x10\0\0\0\0"s;
}

std::string map_with(const std::string& inside) {
    return R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" width="8" height="8">)" + inside + "</map>";
}

Level load_from(const std::map<std::string, std::string>& disk) {
    return load_level("/home/me/maps/a.tmx", [&](const std::string& path, std::size_t /*limit*/) {
        if (!disk.contains(path)) throw BadMap("it is not there");
        return disk.at(path);
    });
}

constexpr const char* kTileset = R"(<tileset tilewidth="16" tileheight="16"><image source="art/x.gif"/></tileset>)";

TEST(LevelBundle, HoldsEveryFileByItsNameFromTheMapAndLoadsAlike) {
    const Level hosts = load_from({{"/home/me/maps/a.tmx", map_with(R"(<tileset firstgid="1" source="../../x.tsx"/>)")},
                                   {"/home/me/maps/../../x.tsx", kTileset},
                                   {"/home/me/maps/../../art/x.gif", sheet()}});
    EXPECT_EQ(hosts.bundle.map, "a.tmx");
    EXPECT_THAT(hosts.bundle.files, ElementsAre(Key("../../art/x.gif"), Key("../../x.tsx"), Key("a.tmx")));
    const Level guests = load_level(hosts.bundle);
    EXPECT_EQ(guests.bundle, hosts.bundle);
    EXPECT_EQ(guests.problems, hosts.problems);
    EXPECT_EQ(guests.rules.spawn, hosts.rules.spawn);
    EXPECT_EQ(guests.map.pictures.at(0).bytes, sheet());
}

TEST(LevelBundle, LeavesOutAFileThatIsOnlyCalledAPicture) {
    const Level level = load_from(
        {{"/home/me/maps/a.tmx", map_with(picture_layer("../diary"))}, {"/home/me/maps/../diary", "Dear diary"}});
    EXPECT_THAT(level.bundle.files, ElementsAre(Key("a.tmx")));
}

TEST(LevelBundle, KeepsAMapOrATilesetThatIsAlsoCalledAPicture) {
    const std::string map =
        map_with(R"(<tileset firstgid="1" source="x.tsx"/>)" + picture_layer("a.tmx") + picture_layer("x.tsx"));
    const Level level = load_from({{"/home/me/maps/a.tmx", map}, {"/home/me/maps/x.tsx", kTileset}});
    EXPECT_THAT(load_level(level.bundle).bundle.files, ElementsAre(Key("a.tmx"), Key("x.tsx")));
}

TEST(LevelBundle, NeverReadsOrWritesAFileThatItNames) {
    const tests::TempFolder folder;
    const std::string real = (folder.path / "x.gif").string();
    std::ofstream(real, std::ios::binary) << sheet();
    const std::string roundabout = std::filesystem::relative(real).string();
    for (const std::string& name : {real, roundabout}) {
        Bundle bundle{"a.tmx", {{"a.tmx", map_with(picture_layer(name))}}};
        EXPECT_THAT(load_level(bundle).problems.at(0), HasSubstr("x.gif: the host does not have it"));
        bundle.files[name] = sheet() + "other";
        EXPECT_EQ(load_level(bundle).map.pictures.at(0).bytes, sheet() + "other");
        EXPECT_THAT([&] { load_level(Bundle{name}); }, is_refused(name + ": the host does not have it"));
    }
    EXPECT_EQ(read_from_disk(real, 100), sheet());
}

TEST(LevelBundle, IsRefusedOver16MiB) {
    const Bundle bundle{"a.tmx", {{"a.tmx", map_with(picture_layer("x"))}, {"x", sheet() + std::string(16 << 20, 0)}}};
    EXPECT_THAT([&] { load_level(bundle); }, ThrowsMessage<BadMap>(HasSubstr("the map's files are over 16 MiB")));
}

}  // namespace
}  // namespace piggyback::content
