#include <fmt/core.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <random>

#include "piggyback/content/stamps.hpp"
#include "repeated.hpp"

namespace piggyback::content {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;
using testing::ThrowsMessage;

/// Only the header of a GIF, which is all that reading a map looks at.
std::string picture(int w, int h) {
    const auto two_bytes = [](int value) {
        return std::string{static_cast<char>(value), static_cast<char>(value >> 8)};
    };
    return "GIF89a" + two_bytes(w) + two_bytes(h) + "\0\0\0"s;
}

constexpr const char* kSheet =
    R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sheet.gif"/></tileset>)";

std::string tmx(const std::string& inside, const std::string& size = R"(width="2" height="2")") {
    return fmt::format(R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" {}>{}</map>)", size, inside);
}

std::string json_map(const std::string& fields) {
    return R"({"orientation": "orthogonal", "tilewidth": 16, "tileheight": 16, "width": 2, "height": 2, )" + fields +
           "}";
}

std::string layer(const std::string& data) {
    return R"(<layer name="L" width="2" height="2">)" + data + "</layer>";
}

struct Folder {
    std::map<std::string, std::string> files{{"maps/sheet.gif", picture(64, 16)}};

    Map read(const std::string& text) {
        files["maps/level"] = text;
        return read_map("maps/level", [this](const std::string& path, std::size_t limit) {
            if (!files.contains(path)) throw BadMap("it is not there");
            return files[path].substr(0, limit);
        });
    }

    std::vector<Stamp> stamps(const std::string& text) {
        std::vector<Stamp> all;
        each_stamp(read(text), [&](const Stamp& stamp) { all.push_back(stamp); });
        return all;
    }
};

class Tiled : public testing::Test, protected Folder {};

TEST_F(Tiled, ReadsEveryEncodingAlike) {
    const std::vector<std::string> maps{
        tmx(layer("<data encoding=\"csv\">\r\n1,0,\r\n2147483650,3\r\n</data>")),
        tmx(layer(R"(<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="3"/></data>)")),
        tmx(layer("<data encoding=\"base64\">\n  AQAAAAAAAAACAACAAwAAAA==\n</data>")),
        tmx(layer(R"(<data encoding="base64" compression="zlib">eJxjZIAAJgaGBmYgDQACvACH</data>)")),
        tmx(layer(R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkgAAmBoYGZiANAMXCpaMQAAAA</data>)")),
        tmx(layer(R"(<data encoding="base64" compression="zstd">KLUv/SAQgQAAAQAAAAAAAAACAACAAwAAAA==</data>)")),
        "\xef\xbb\xbf" +
            json_map(R"("layers": [{"type": "tilelayer", "width": 2, "height": 2, "data": [1, 0, 2147483650, 3]}])"),
    };
    for (const std::string& text : maps) {
        const Map map = read(text);
        std::vector<std::uint32_t> bits;
        for (const Cell cell : map.layers.at(0).chunks.at(0).cells) bits.push_back(cell.bits);
        EXPECT_THAT(bits, ElementsAre(1, 0, 0x80000002, 3)) << text;
    }
}

TEST_F(Tiled, ClearsAllFourFlagsAndFlipsDiagonallyFirst) {
    // The third is a quarter turn clockwise: the top edge runs down the right side.
    const auto all = stamps(tmx(
        kSheet + layer(fmt::format(R"(<data encoding="csv">{},{},{},0</data>)", 0x10000002, 0x80000001, 0xa0000001))));
    ASSERT_EQ(all.size(), 3U);
    EXPECT_EQ(all[0].source, (Area{16, 0, 16, 16}));
    EXPECT_EQ(std::tuple(all[1].corner, all[1].across), std::tuple(Point{32, 0}, Point{-16, 0}));
    EXPECT_EQ(std::tuple(all[2].corner, all[2].across, all[2].down),
              std::tuple(Point{16, 16}, Point{0, 16}, Point{-16, 0}));
}

TEST_F(Tiled, FindsPicturesFromTheTilesetsFileAndCutsThemWithMarginAndSpacing) {
    files["sets/grass.tsj"] =
        R"({"tilewidth": 16, "tileheight": 16, "margin": 1, "spacing": 2, "image": "art\\grass.gif"})";
    files["sets/art/grass.gif"] = picture(36, 36);
    const Map map = read(tmx(R"(<tileset firstgid="5" source="../sets/grass.tsj"/>)"));
    EXPECT_THAT(map.problems, ElementsAre());
    EXPECT_EQ(map.tiles.size(), 4U);
    EXPECT_EQ(map.tiles.at(8).source, (Area{19, 19, 16, 16}));
}

TEST_F(Tiled, AnchorsTileObjectsAndGivesThemTheirTilesKind) {
    const auto with = [](const std::string& alignment) {
        return tmx(fmt::format(
            R"(<tileset firstgid="1" tilewidth="64" {}><tile id="7" class="door"><image source="sheet.gif"/></tile></tileset>
            <objectgroup><object gid="8" x="10" y="20"/><object gid="8" y="60" type="exit" visible="0"/></objectgroup>)",
            alignment));
    };
    const Map map = read(with(""));
    EXPECT_EQ(map.layers[0].objects.at(0).kind, "door");
    EXPECT_EQ(map.layers[0].objects.at(1).kind, "exit");
    EXPECT_EQ(stamps(with("")).size(), 1U);
    EXPECT_EQ(stamps(with("")).at(0).corner, (Point{10, 4}));
    EXPECT_EQ(stamps(with(R"(objectalignment="top")")).at(0).corner, (Point{-22, 20}));
}

TEST_F(Tiled, MeasuresAnInfiniteMapByItsChunks) {
    const std::string text =
        tmx(kSheet + layer(R"(<data encoding="csv"><chunk x="-4" y="-1" width="2" height="1">0,1</chunk>
        <chunk x="2" y="3" width="1" height="1">2</chunk></data>)"),
            R"(infinite="1" width="9999" height="0")");
    EXPECT_EQ(read(text).area, (Area{-4, -1, 7, 5}));
    EXPECT_EQ(stamps(text).at(0).corner, (Point{-48, -16}));
}

TEST_F(Tiled, MergesTemplatesAndRenumbersTheirTiles) {
    files["maps/things.tsx"] = R"(<tileset tilewidth="16" tileheight="16"><image source="sheet.gif"/></tileset>)";
    files["maps/t/coin.tx"] =
        R"(<template><tileset firstgid="1" source="../things.tsx"/><object name="Coin" type="coin" gid="2147483651" width="8">
        <properties><property name="worth" value="1"/><property name="shiny" value="true"/></properties></object></template>)";
    const std::string instance = R"(<objectgroup><object id="3" template="t/coin.tx" x="5" height="9">
        <properties><property name="worth" value="10"/></properties></object></objectgroup>)";
    const Object coin =
        read(tmx(R"(<tileset firstgid="101" source="things.tsx"/>)" + instance)).layers[0].objects.at(0);
    EXPECT_EQ(std::tuple(coin.name, coin.kind, coin.size, coin.cell.bits),
              std::tuple("Coin", "coin", Point{8, 9}, 0x80000000 + 103));
    EXPECT_THAT(coin.properties, ElementsAre(Pair("shiny", "true"), Pair("worth", "10")));

    const Map without = read(tmx(kSheet + instance));
    EXPECT_EQ(without.tiles.at(without.layers[0].objects[0].cell.gid()).source.x, 32);
    EXPECT_GT(without.layers[0].objects[0].cell.gid(), 4U);
}

TEST_F(Tiled, ReadsPropertiesOfEveryAge) {
    const std::vector<std::string> maps{
        json_map(R"("properties": {"solid": true, "size": {"w": 2}})"),
        json_map(
            R"("properties": [{"name": "solid", "type": "bool", "value": true}, {"name": "size", "type": "class", "value": {"w": 2}}])"),
        tmx(R"(<properties><property name="solid">true</property><property name="size" type="class">
            <properties><property name="w" value="2"/></properties></property></properties>)"),
    };
    for (const std::string& text : maps)
        EXPECT_THAT(read(text).properties, ElementsAre(Pair("size.w", "2"), Pair("solid", "true")));

    const Map old =
        read(json_map(R"("tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "sheet.gif",
        "tileproperties": {"2": {"collides": true}}, "tiles": {"2": {"objectgroup": {"objects": [{"polygon": [{"x": 1, "y": 2}]}]}}}}])"));
    EXPECT_THAT(old.tiles.at(3).properties, ElementsAre(Pair("collides", "true")));
    EXPECT_THAT(old.tiles.at(3).collision_shapes.at(0).points, ElementsAre(Point{1, 2}));
}

TEST_F(Tiled, GroupsPassOnOffsetVisibilityAndOpacity) {
    const Map map = read(tmx(
        R"(<group name="G" offsetx="-50" opacity="0.5" visible="0"><objectgroup name="O" offsetx="20" opacity="0.5"/></group>)"));
    const Layer& inner = map.layers.at(0);
    EXPECT_EQ(std::tuple(inner.name, inner.offset, inner.tint[3], inner.visible),
              std::tuple("G/O", Point{-30, 0}, 0.25, false));
    EXPECT_EQ(extent(map), (Area{-30, 0, 62, 32}));
}

TEST_F(Tiled, ListsWhatIsMissingAndReadsOn) {
    const Map map = read(tmx(kSheet + layer(R"(<data encoding="csv">1,1,1,9</data>)") +
                             R"(<imagelayer name="Sky"><image source="sky.png"/></imagelayer>)"));
    EXPECT_THAT(map.problems, ElementsAre("maps/level: layer \"L\": no tileset has tile 9, used at column 1, row 1",
                                          "maps/level: layer \"Sky\": maps/sky.png: it is not there"));
}

TEST_F(Tiled, RefusesWithTheFileAndTheCause) {
    files["maps/loop.tx"] = R"(<template><object template="loop.tx"/></template>)";
    files["maps/fat.tx"] = R"(<template><object name=")" + std::string(1 << 20, 'a') + R"("/></template>)";
    files["maps/huge.gif"] = picture(9000, 1);
    files["maps/heavy.gif"] = std::string(16 << 20, 'a');
    const auto objects = [](const std::string& inside) { return tmx("<objectgroup>" + inside + "</objectgroup>"); };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "maps/level: line 1"},
        {"<map>\n<layer>\n</map>", "line 3 is not valid XML"},
        {"[]", "not a Tiled map"},
        {R"(<map orientation="hexagonal"/>)", "it is hexagonal"},
        {tmx("", R"(width="1025" height="1")"), "over the limit of 1024"},
        {tmx("", R"(width="2,5" height="1")"), "\"width\" is not a number"},
        {tmx(R"(<tileset firstgid="1" source="gone.tsx"/>)"), "maps/gone.tsx: it is not there"},
        {tmx(R"(<tileset firstgid="1" source="level"/><objectgroup/>)"), "not a tileset"},
        {tmx(layer(R"(<data encoding="csv">1,2,3</data>)")), "layer \"L\": it has 3 cells where its size needs 4"},
        {tmx(layer(R"(<data encoding="csv">1,2,x,4</data>)")), "cell 3 is not"},
        {tmx(layer(
             R"(<data encoding="base64" compression="zlib">eNrtwQENAAAAwqD3T20ON6AAAAAAAAAAAADg3wAnEAAB</data>)")),
         "is not 4 cells"},
        {objects(R"(<object template="loop.tx"/>)"), "maps/loop.tx: a template cannot be made from a template"},
        {objects(repeated(R"(<object template="fat.tx"/>)", 100)), "bytes of properties"},
        {objects(R"(<object id="4" x="1e30"/>)"), "object 4: \"x\" is beyond"},
        {tmx(repeated("<group>", 5000) + repeated("</group>", 5000)), "nested"},
        {json_map(R"("properties": )" + repeated("[", 5000) + repeated("]", 5000)), "nested"},
        {tmx(R"(<imagelayer><image source="huge.gif"/></imagelayer>)"), "over 8192 pixels"},
        {tmx(R"(<imagelayer><image source="heavy.gif"/></imagelayer>)"), "over 16 MiB"},
    };
    for (const auto& refused : cases)
        EXPECT_THAT([&] { read(refused.first); }, ThrowsMessage<BadMap>(HasSubstr(refused.second)));
    EXPECT_THAT([] { read_map("/dev/zero"); }, ThrowsMessage<BadMap>(HasSubstr("/dev/zero: it cannot be read")));
}

RC_GTEST_PROP(DamagedMap, IsDrawnOrRefusedInWords, (unsigned seed)) {
    std::mt19937 dice(seed);
    std::string text = tmx(
        kSheet + layer(R"(<data encoding="csv">1,2,3,4</data>)") +
        R"(<objectgroup offsetx="3"><object gid="2" rotation="45"><polygon points="0,0 1,1"/></object></objectgroup>)");
    const std::string_view letters = "0123456789-.,e <>\"/";
    text[dice() % text.size()] = letters[dice() % letters.size()];
    try {
        for (const Stamp& stamp : Folder().stamps(text)) RC_ASSERT(std::isfinite(stamp.corner.x + stamp.corner.y));
    } catch (const BadMap& error) {
        RC_ASSERT(std::string_view(error.what()).starts_with("maps/"));
    }
}

}  // namespace
}  // namespace piggyback::content
