#include "piggyback/content/detail/plain_tmx.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <filesystem>
#include <random>

#include "content/pack/zip_file.hpp"
#include "content/same_level.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "support/small_level.hpp"

namespace piggyback::content {
namespace {

using testing::HasSubstr;

TEST(PlainTmx, IsTheSameLevelForEveryKindOfSavedMap) {
    int rewritten = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(PIGGYBACK_TESTS_DIR "/content/maps")) {
        if (file.path().extension() != ".tmx") continue;
        SCOPED_TRACE(file.path().string());
        const Level level = load_level(file.path().string());
        const Bundle plain = as_plain_tmx(level);
        EXPECT_TRUE(is_plain_tmx(plain));
        EXPECT_EQ(tests::summary_of(load_level(plain)), tests::summary_of(level));
        EXPECT_EQ(plain == level.bundle, is_plain_tmx(level.bundle));
        EXPECT_EQ(read_zip(write_pack(level.bundle)).at(plain.map), plain.files.at(plain.map));
        rewritten += is_plain_tmx(level.bundle) ? 0 : 1;
    }
    EXPECT_GE(rewritten, 3);
}

TEST(PlainTmx, KeepsWhatOnlyTiledUsesOfAJsonMap) {
    const std::string json =
        R"({"type":"map","orientation":"orthogonal","width":2,"height":1,"tilewidth":9,"tileheight":9,
        "infinite":false,"nextobjectid":9,"editorsettings":{"export":{"target":"out.lua"}},
        "properties":[{"name":"piggyback","type":"int","value":1},{"name":"note","type":"string","value":"a\n<b>"},
            {"name":"c","type":"class","propertytype":"Mine","value":{"on":true,"inner":{"f":0.5}}},
            {"name":"l","type":"list","value":[{"type":"color","value":"#ff000000"}]}],
        "tilesets":[{"firstgid":1,"name":"t","image":"a.gif","transparentcolor":"#ff00ff","tilewidth":1,"tileheight":1,
            "tileoffset":{"x":1,"y":2},"tiles":[{"id":0,"probability":0.5,"animation":[{"tileid":0,"duration":50}]}],
            "wangsets":[{"name":"w","type":"corner","colors":[{"name":"grass"}],"wangtiles":[{"tileid":0,"wangid":[0,1]}]}]},
            {"firstgid":2,"image":"a.gif","tilewidth":1,"tileheight":1,"tileproperties":{"0":{"solid":true}}}],
        "layers":[{"type":"group","name":"g","locked":true,"opacity":0.5,"layers":[
            {"type":"tilelayer","name":"t","width":2,"height":1,"data":[2147483649,2]},
            {"type":"imagelayer","image":"a.gif","offsetx":3,"repeatx":true},
            {"type":"objectgroup","objects":[{"id":1,"ellipse":true},{"id":2,"polyline":[{"x":0,"y":0},{"x":1.5,"y":2}]},
                {"id":3,"width":9,"height":9,"text":{"text":"Hi & bye","wrap":true}},{"id":4,"template":"k.tj","x":4}]}]}]})";
    const Level level = load_level(Bundle{
        "m.tmj", {{"m.tmj", json}, {"a.gif", tests::small_picture(1)}, {"k.tj", R"({"object":{"type":"key"}})"}}});
    EXPECT_FALSE(is_plain_tmx(level.bundle));
    const Bundle plain = as_plain_tmx(level);
    EXPECT_EQ(tests::summary_of(load_level(plain)), tests::summary_of(level));
    EXPECT_EQ(plain.files.at("k.tj"), level.bundle.files.at("k.tj"));
    for (const char* kept :
         {R"(name="piggyback" type="int" value="1")", R"(type="class" propertytype="Mine")", R"(<item type="color")",
          R"(name="on" type="bool" value="true")", R"(nextobjectid="9")", R"(<export target="out.lua")",
          R"(trans="ff00ff")", R"(probability="0.5")", R"(<wangcolor name="grass")", R"(wangid="0,1")", R"(locked="1")",
          R"(<tileoffset x="1" y="2")", R"(wrap="1")", R"(repeatx="1")"})
        EXPECT_THAT(plain.files.at("m.tmx"), HasSubstr(kept));
}

TEST(PlainTmx, MakesXmlAgainOfATilesetThatTheBakerRewrote) {
    const std::map<std::string, std::string> files{
        {"m.tmx", tests::small_map("Mine", "", "<tileset firstgid='1' source='t.tsx'/>")},
        {"a.gif", tests::small_picture(1)},
        {"t.tsx",
         "<tileset tilewidth='1' tileheight='1'><image source='a.gif'/><tile id='0'><objectgroup><object><point/>"
         "</object></objectgroup></tile><wangsets><wangset name='mine'/></wangsets></tileset>"}};
    const Level level = load_level("m.tmx", [&](const std::string& name, std::size_t /*limit*/) {
        return files.contains(name) ? files.at(name) : "";
    });
    ASSERT_TRUE(level.bundle.files.at("t.tsx").starts_with('{'));
    const Bundle plain = as_plain_tmx(level);
    EXPECT_EQ(plain.files.at("m.tmx"), files.at("m.tmx"));
    EXPECT_THAT(plain.files.at("t.tsx"), HasSubstr("<wangset name=\"mine\""));
}

RC_GTEST_PROP(InfiniteMap, BecomesTheSameLevelMovedToTheOrigin, (unsigned seed)) {
    std::mt19937 dice(seed);
    const auto roll = [&](int least, int most) { return least + static_cast<int>(dice() % (most - least + 1)); };
    std::string chunks;
    std::string objects;
    int column = roll(-3, 1);
    for (const char* kind : {"spawn", "door", "crate"}) {
        const Area area{4 * (column += roll(1, 2)), 4 * roll(-2, 2), 4, 4};
        std::vector<int> cells(16);
        for (int index = 12; index < 16; ++index) cells[index] = roll(0, 1);
        chunks += fmt::format(R"({}{{"x":{},"y":{},"width":4,"height":4,"data":{}}})", chunks.empty() ? "" : ",",
                              area.x, area.y, cells);
        objects +=
            fmt::format(R"({}{{"id":{},"type":"{}","x":{},"y":{},"width":100,"height":100}})",
                        objects.empty() ? "" : ",", column + 9, kind, 50 * area.x + roll(0, 99), 50 * area.y + 50);
    }
    const Level level =
        *tests::level_of(fmt::format(R"({{"orientation":"orthogonal","infinite":true,"tilewidth":50,"tileheight":50,
            "properties":{{"piggyback":1}},"tilesets":[{{"firstgid":1,"image":"a.gif","tilewidth":1,"tileheight":1,
            "tilerendersize":"grid"}}],"layers":[{{"type":"objectgroup","objects":[{}]}},
            {{"type":"group","layers":[{{"type":"tilelayer","name":"solid","chunks":[{}]}}]}}]}})",
                                     objects, chunks),
                         {{"a.gif", tests::small_picture(1)}});
    const Bundle plain = as_plain_tmx(level);
    RC_ASSERT(is_plain_tmx(plain));
    const sim::Level& before = level.rules;
    const sim::Level after = load_level(plain).rules;
    const auto moved = [&](const sim::Box& box) { return box.moved(-before.view.left, -before.view.top); };
    RC_ASSERT(after.view == moved(before.view));
    RC_ASSERT(after.spawn == moved(before.spawn));
    RC_ASSERT(after.props(2).size() == before.props(2).size());
    for (std::size_t index = 0; index < before.props(2).size(); ++index)
        RC_ASSERT(after.props(2)[index].box == moved(before.props(2)[index].box));
    int differences = 0;
    for (sim::Length x = before.view.left; x < before.view.right; x += sim::kBodySize) {
        for (sim::Length y = before.view.bottom; y < before.view.top; y += sim::kBodySize) {
            const sim::Box spot{x, y, x + 1, y + 1};
            differences += before.ground.overlaps(spot) != after.ground.overlaps(moved(spot)) ? 1 : 0;
        }
    }
    RC_ASSERT(differences == 0);
}

}  // namespace
}  // namespace piggyback::content
