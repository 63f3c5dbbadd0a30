#include <gmock/gmock.h>

#include "draft.hpp"
#include "piggyback/sim/world.hpp"
#include "repeated.hpp"

namespace piggyback::content {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Another game's map, whose tiles of 60 pixels keep their size in the world.
Level foreign(const std::string& first_tile, const std::string& layers, int width = 4, int height = 2) {
    const std::string map = fmt::format(
        R"(<map orientation="orthogonal" tilewidth="60" tileheight="60" width="{}" height="{}">
           <tileset firstgid="1" tilewidth="60" tileheight="60"><image source="x.gif"/><tile id="0">{}</tile></tileset>
           {}</map>)",
        width, height, first_tile, layers);
    return load_level(Bundle{"a.tmx", {{"a.tmx", map}, {"x.gif", "GIF89a\x78\0\x3c\0\0\0\0"s}}});
}

std::string solids_layer(const std::string& name, const std::string& cells = "0,0,0,0,1,2,0,1",
                         const Properties& set = {}) {
    return fmt::format(R"(<layer name="{}" width="4" height="2">{}<data encoding="csv">{}</data></layer>)", name,
                       tiled_properties(set), cells);
}

std::string objects(const std::string& inside, const std::string& name = "") {
    return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, inside);
}

/// How many pixels of the bottom row are solid, a quarter of the way into each of its four tiles.
std::vector<int> depths(const Level& level) {
    std::vector<int> all(4);
    for (int column = 0; column < 4; ++column) {
        for (int y = 60; y < 120; ++y) {
            const sim::Box dot = sim::Box{0, 0, 1, 1}.moved((60 * column + 15) * sim::kPixel, -y * sim::kPixel - 1);
            all[column] += level.rules.ground.overlaps(dot) ? 1 : 0;
        }
    }
    return all;
}

TEST(ForeignGround, ComesFromATilesProperty) {
    for (const char* name : {"collides", "Solid"}) {
        EXPECT_THAT(depths(foreign(tiled_properties({{name, "true"}}), solids_layer("a"))), ElementsAre(60, 0, 0, 60));
        EXPECT_THAT(depths(foreign(tiled_properties({{name, "false"}}), solids_layer("a"))), ElementsAre(0, 0, 0, 0));
    }
}

TEST(ForeignGround, ComesFromCollisionShapesWhichFlipWithTheirTile) {
    const std::string left_foot = objects(R"(<object x="0" y="40" width="30" height="20"/>)");
    EXPECT_THAT(depths(foreign(left_foot, solids_layer("a", "0,0,0,0,1,2,2147483649,1"))), ElementsAre(20, 0, 0, 20));
}

TEST(ForeignGround, MakesASlopeIntoSteps) {
    const std::string slope = objects(R"(<object x="0" y="60"><polygon points="0,0 60,0 60,-60"/></object>)");
    EXPECT_THAT(depths(foreign(slope, solids_layer("a", "0,0,0,0,1,2147483649,0,0"))), ElementsAre(15, 45, 0, 0));
}

TEST(ForeignGround, ComesFromALayersNameOrProperty) {
    for (const std::string& marked : {solids_layer("Solids"), solids_layer("collision"),
                                      solids_layer("a", "0,0,0,0,1,2,0,1", {{"collides", "true"}}),
                                      R"(<group name="Collide">)" + solids_layer("a") + "</group>"}) {
        EXPECT_THAT(depths(foreign("", marked)), ElementsAre(60, 60, 0, 60)) << marked;
    }
}

TEST(ForeignGround, ComesFromObjectsWhateverTheirClass) {
    const std::string things = R"(<object class="coin" x="0" y="90" width="60" height="30"/>
                                  <object gid="2" x="60" y="120" width="60" height="10"/>
                                  <object x="120" y="100"><polyline points="0,0 60,0"/></object>)";
    EXPECT_THAT(depths(foreign("", objects(things, "collisions"))), ElementsAre(30, 10, 6, 0));
    EXPECT_THAT(depths(foreign("", objects(things, "things"))), ElementsAre(0, 0, 0, 0));
}

TEST(ForeignGround, IsGuessedOnlyIfNothingIsMarkedAndTheLayerIsNotMostlyFull) {
    EXPECT_THAT(depths(foreign("", solids_layer("Platforms"))), ElementsAre(60, 60, 0, 60));
    EXPECT_THAT(depths(foreign("", solids_layer("Platforms") + solids_layer("solid", "0,0,0,0,0,0,1,0"))),
                ElementsAre(0, 0, 60, 0));
    EXPECT_THAT(depths(foreign("", solids_layer("Ground", "1,1,1,1,1,1,1,0"))), ElementsAre(0, 0, 0, 0));
}

TEST(ForeignGround, IgnoresThePointsOfAShapeThatIsNoLine) {
    const std::string odd = R"(<object gid="2" width="60" height="20"><polyline points="0,0"/></object>)";
    EXPECT_THAT(depths(foreign(objects(odd), solids_layer("a"))), ElementsAre(20, 0, 0, 20));
}

TEST(ForeignMap, HasAFloorAndCanBeFlownThrough) {
    const Level level = foreign("", "", 20, 10);
    EXPECT_THAT(level.problems,
                ElementsAre("a.tmx: it has no door and no spawn of this game's, so it can only be roamed"));
    EXPECT_TRUE(level.is_foreign);
    EXPECT_EQ(level.look, "");
    sim::World world = sim::begin(level.rules, std::vector{1, 2});
    for (int i = 0; i < 100; ++i) sim::step(world, level.rules, {0, sim::kUp, sim::kDown});
    EXPECT_EQ(sim::to_pixels(world.players[0].y), -400);
    EXPECT_EQ(sim::to_pixels(world.players[1].y), -600);
}

TEST(ForeignMap, StartsThePartyOnItsOwnGroundRatherThanTheFloor) {
    const Level level = foreign("", objects(R"(<object x="600" y="300" width="600" height="60"/>)", "solid"), 20, 10);
    sim::World world = sim::begin(level.rules, std::vector{1});
    for (int i = 0; i < 100; ++i) sim::step(world, level.rules, {});
    EXPECT_EQ(sim::to_pixels(world.players[0].y), -300);
}

TEST(ForeignMap, IsRefusedIfItReachesTooFar) {
    const std::string far = R"(<map orientation="orthogonal" tilewidth="600" tileheight="6" width="21" height="2"/>)";
    EXPECT_THAT(
        [&] {
            load_level(Bundle{"a.tmx", {{"a.tmx", far}}});
        },
        ThrowsMessage<BadMap>(HasSubstr("a.tmx: it reaches beyond 2000 piglets from the origin")));
}

auto has_too_many_pieces() {
    return ThrowsMessage<BadMap>(HasSubstr("a.tmx: its solid ground has more than 1000000 pieces"));
}

TEST(ForeignGround, IsRefusedInTooManyPiecesEvenIfTheyJoinUp) {
    const std::string whole = R"(<object x="1" width="60000" height="60000"/>)";
    for (const std::string& piece : {whole, R"(<object width="1" height="60000"/>)" + whole}) {
        EXPECT_THAT([&] { foreign("", objects(repeated(piece, 100), "solid"), 1000, 1000); }, has_too_many_pieces());
    }
}

TEST(ForeignGround, IsRefusedWithAShapeTooLongToCount) {
    const std::string stretched = objects(R"(<object gid="1" width="1000000" height="1000000"/>)");
    for (const char* shape : {"polygon", "polyline"}) {
        const std::string tile = objects(fmt::format(R"(<object><{} points="0,0 1e6,0 0,1e6"/></object>)", shape));
        EXPECT_THAT([&] { foreign(tile, stretched); }, has_too_many_pieces()) << shape;
    }
}

TEST(ForeignGround, IsRefusedWithTooManyShapesEvenIfTheyComeToNothing) {
    const std::string dots = objects(repeated(R"(<object><polyline points="0,0"/></object>)", 1001));
    EXPECT_THAT([&] { foreign(dots, objects(repeated(R"(<object gid="1"/>)", 1000))); }, has_too_many_pieces());
}

}  // namespace
}  // namespace piggyback::content
