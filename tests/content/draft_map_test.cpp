// What the workshop opens and writes is an ordinary Tiled map.
#include "piggyback/content/detail/draft_map.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/map_properties.hpp"
#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "support/played_run.hpp"
#include "support/random_edits.hpp"
#include "support/sweep.hpp"

namespace piggyback::tests {
namespace {

using content::DraftMap;
using testing::HasSubstr;
using testing::Not;

const std::string& map_text_of(const content::Bundle& files) {
    return files.files.at(files.map);
}

content::Bundle written(const DraftMap& map, const edit::Changes& changes) {
    return map.build(edited(map.draft(), changes), kStockLevels).bundle;
}

std::string swapped(std::string text, const std::string& old, const std::string& by) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + by.size()))
        text.replace(at, old.size(), by);
    return text;
}

DraftMap opened(const std::string& text) {
    const content::Bundle files{"mine.tmx", {{"mine.tmx", text}, {"a.gif", small_picture(9)}}};
    return DraftMap(content::complete_level(files, kStockLevels).bundle);
}

/// None of these is the workshop's to change, whatever is done to other things.
constexpr std::array kStrangeParts{"<!-- Before. -->",
                                   "<!-- Inside. -->",
                                   "<?editor keep?>",
                                   R"(<export target="out.json" format="json"/>)",
                                   R"(<property name="proof_reader" value="Joon"/>)",
                                   R"(<property name="title_font" type="file" value="a.ttf"/>)",
                                   R"(<property name="weather" type="class" propertytype="Weather">)",
                                   R"(<property name="rain" type="float" value="0.5"/>)",
                                   "<property name=\"story\">One &lt; two\n\tand &quot;three&quot;</property>",
                                   R"(<wangcolor name="mud" color="#ff0000" tile="-1" probability="1"/>)",
                                   R"(<group id="5" name="far" offsetx="30" offsety="-7.5" opacity="0.5">)",
                                   R"(<polygon points="0,0 50,20 0,40"/>)",
                                   R"(<text wrap="1">Mind  the gap</text>)",
                                   R"(<future kind="x">a <b>bold</b> word</future>)",
                                   R"(future="yes")"};

/// 4 x 3 tiles, in base64 with and without zlib.
std::string strange_map() {
    return R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- Before. -->
<map version="1.8" orientation="orthogonal" width="4" height="3" tilewidth="100" tileheight="100" future="yes" nextlayerid="9" nextobjectid="20">
 <editorsettings>
  <export target="out.json" format="json"/>
 </editorsettings>
 <properties>
  <property name="look" propertytype="look" value="meadow"/>
  <property name="mode" propertytype="mode" value="level"/>
  <property name="piggyback" type="int" value="2"/>
  <property name="proof_reader" value="Joon"/>
  <property name="story">One &lt; two
	and &quot;three&quot;</property>
  <property name="title_font" type="file" value="a.ttf"/>
  <property name="weather" type="class" propertytype="Weather">
   <properties>
    <property name="rain" type="float" value="0.5"/>
   </properties>
  </property>
 </properties>
 <tileset firstgid="1" source="tilesets/meadow.tsx"/>
 <tileset firstgid="41" name="own" tilewidth="1" tileheight="1" tilecount="1" columns="1" objectalignment="center">
  <tileoffset x="1" y="-1"/>
  <image source="a.gif" width="1" height="1"/>
  <tile id="0" type="spring">
   <properties>
    <property name="height" type="int" value="7"/>
   </properties>
  </tile>
  <wangsets>
   <wangset name="w" type="corner" tile="-1">
    <wangcolor name="mud" color="#ff0000" tile="-1" probability="1"/>
   </wangset>
  </wangsets>
 </tileset>
 <!-- Inside. -->
 <?editor keep?>
 <future kind="x">a <b>bold</b> word</future>
 <layer id="1" name="earth" width="4" height="3">
  <data encoding="base64" compression="zlib">eJxjYMAPmBC4AUQDAAMAAIk=</data>
 </layer>
 <group id="5" name="far" offsetx="30" offsety="-7.5" opacity="0.5">
  <layer id="2" name="stars" width="4" height="3" parallaxy="0.5">
   <data encoding="base64">AAAAAAAAAAAAAAAAKQAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA</data>
  </layer>
  <imagelayer id="3" name="sky" x="5" y="6">
   <image source="a.gif"/>
  </imagelayer>
  <objectgroup id="4" name="things">
   <object id="1" name="Hut" x="10.25" y="20">
    <polygon points="0,0 50,20 0,40"/>
   </object>
   <object id="2" x="0" y="0" width="90" height="20">
    <text wrap="1">Mind  the gap</text>
   </object>
   <object id="3" name="Lever" class="Switch" x="33.3" y="170" width="100" height="30">
    <properties>
     <property name="Need" type="int" value="2"/>
     <property name="note" value="Mine"/>
     <property name="target" type="object" value="4"/>
    </properties>
   </object>
   <object id="4" type="gate" x="200" y="50" width="100" height="40" rotation="90"/>
   <object id="5" gid="41" x="150" y="100" width="60" height="20"/>
   <object id="6" template="templates/lift.tx" x="300" y="200"/>
   <object id="7" type="pool" x="300" y="100">
    <polygon points="0,0 -50,20 0,-40"/>
   </object>
   <object id="8" type="key" x="40" y="40">
    <point/>
   </object>
  </objectgroup>
 </group>
</map>
)";
}

std::string in_utf16(const std::string& ascii) {
    std::string wide = "\xff\xfe";
    for (const char letter : swapped(ascii, "UTF-8", "UTF-16")) wide += {letter, '\0'};
    return wide;
}

std::vector<std::string> strange_maps() {
    const std::string text = strange_map();
    return {text,
            swapped(text, "\n", "\r\n"),
            "\xef\xbb\xbf" + text,
            in_utf16(text),
            swapped(text, R"("piggyback" type="int" value="2")", R"("piggyback" type="int" value="1")"),
            swapped(swapped(text, "tilewidth=\"100\"", "tilewidth=\"32\""), "tileheight=\"100\"", "tileheight=\"32\""),
            swapped(text, "name=\"earth\"", "name=\"earth\" offsetx=\"3\""),
            swapped(text, R"( <tileset firstgid="1" source="tilesets/meadow.tsx"/>)", "")};
}

TEST(DraftMap, OpensEveryLevelOfTheGameAndChangesOnlyWhatIsEdited) {
    std::vector<std::string> paths;
    for (const auto& file : std::filesystem::recursive_directory_iterator(kStockLevels)) {
        if (file.path().extension() == ".tmx") paths.push_back(file.path().generic_string());
    }
    std::ranges::sort(paths);
    ASSERT_GT(paths.size(), 40);
    for (std::size_t index = 0; index < paths.size(); index += sweep_size(9, 1)) {
        SCOPED_TRACE(paths[index]);
        const content::Level level = content::load_level(paths[index]);
        const DraftMap map(level.bundle);
        EXPECT_EQ(map.draft().objects.size(), level.prop_objects.size() + 1);
        const content::Level authored = content::load_level(written(map, {edit::Set{0, "author", "Mina"}}));
        const auto unescaped = [](const std::string& text) {
            return swapped(swapped(text, "&gt;", ">"), "&quot;", "\"");
        };
        EXPECT_EQ(unescaped(map_text_of(authored.bundle)),
                  unescaped(content::with_properties(map_text_of(level.bundle), {{"author", "Mina"}})));
        EXPECT_EQ(content::content_key(authored), content::content_key(level));
        const content::Bundle copy = content::copy_as_start(level, kStockLevels, "Mina");
        EXPECT_TRUE(content::needs_only_stock(copy, kStockLevels));
        EXPECT_TRUE(DraftMap(copy).draft().plays_like(map.draft()));
    }
}

// e2e/test_tiled.py has Tiled save each of these again.
TEST(DraftMap, GivesBackWhatWasMadeInIt) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no test changes its environment while another thread runs
    const char* folder = std::getenv("PIGGYBACK_MADE_LEVELS");
    const std::vector<const sim::Mode*> games = content::versus_games();
    for (int seed = 0; seed < sweep_size(4, 200); ++seed) {
        SCOPED_TRACE(seed);
        RandomEdits dice(seed);
        content::Bundle files = new_level(seed % 2 == 0 ? "" : std::string(games[seed / 2 % games.size()]->name));
        EXPECT_THAT(content::load_level(files).problems, testing::IsEmpty());
        for (int sitting = 0; sitting < 2; ++sitting) {
            const DraftMap map(files);
            content::LevelDraft draft = map.draft();
            for (int step = 0; step < 80; ++step) draft.apply(dice.next(draft, 1));
            files = map.build(draft, kStockLevels).bundle;
            ASSERT_EQ(DraftMap(files).draft(), draft);
        }
        if (folder != nullptr)
            std::ofstream(fmt::format("{}/made-{}.tmx", folder, seed), std::ios::binary) << map_text_of(files);
    }
}

TEST(DraftMap, KeepsWhatItDoesNotUnderstandThroughAnyEdits) {
    const std::vector<std::string> texts = strange_maps();
    for (int seed = 0; seed < std::ssize(texts) * sweep_size(2, 100); ++seed) {
        SCOPED_TRACE(seed);
        const DraftMap map = opened(texts[seed % texts.size()]);
        EXPECT_EQ(map_text_of(written(map, {})), texts[seed % texts.size()]);
        RandomEdits dice(seed);
        content::LevelDraft draft = map.draft();
        for (int step = 0; step < 40; ++step) draft.apply(dice.next(draft, 1));
        const content::Level level = map.build(draft, kStockLevels);
        ASSERT_EQ(DraftMap(level.bundle).draft(), draft);
        const std::string& text = map_text_of(level.bundle);
        for (const char* part : kStrangeParts) EXPECT_THAT(text, HasSubstr(part));
        EXPECT_THAT(text, HasSubstr(R"(mode" propertytype="mode" value="level"/>)"));
        EXPECT_THAT(text, HasSubstr(R"(name="look" propertytype="look")"));
        EXPECT_EQ(text.find(R"(name="note" value="Mine")") != std::string::npos, draft.find(3) != nullptr);

        // All keeps its place above the bottom left corner.
        const int added = draft.height - 3;
        const content::Map& read = level.map;
        EXPECT_EQ(read.layers[1].chunks[0].cells[added * draft.width + 3].bits, 0x80000029);
        EXPECT_EQ(read.layers[2].offset, (content::Point{35, -1.5 + added * read.cell_height}));
        EXPECT_EQ(std::ranges::find(read.layers[3].objects, 1, &content::Object::id)->position,
                  (content::Point{10.25, 20.0 + added * read.cell_height}));
        EXPECT_EQ(read.parallax_origin.y, added * read.cell_height);
    }
}

TEST(DraftMap, ChangesOnlyThePropertyThatIsSetAndKeepsItsTypeIfItCan) {
    const DraftMap map = opened(strange_map());
    EXPECT_FALSE(map.draft().settings.contains("mode"));
    const std::string old = R"("Need" type="int" value="2")";
    EXPECT_EQ(map_text_of(written(map, {edit::Set{3, "need", "3"}})),
              swapped(strange_map(), old, R"("Need" type="int" value="3")"));
    EXPECT_EQ(map_text_of(written(map, {edit::Set{3, "need", "n > 3"}})),
              swapped(strange_map(), old, R"("Need" value="n &gt; 3")"));
}

TEST(DraftMap, TakesAwayWhatATileOrATemplateSetsAndStretchesAnyShape) {
    const DraftMap map = opened(strange_map());
    ASSERT_EQ(map.draft().value(5, "height") + map.draft().value(6, "need"), "7n");
    edit::Changes changes{edit::Set{5, "height", ""}, edit::Set{6, "need", ""}};
    for (int id = 3; id <= 8; ++id) changes.emplace_back(edit::Move{id, {id * 10, 50, 250, 120}});
    EXPECT_EQ(DraftMap(written(map, changes)).draft(), edited(map.draft(), changes));
}

TEST(DraftMap, GivesNoPropTheIdOfAnotherObjectAndNoMapASizeThatCannotBeRead) {
    const DraftMap map = opened(content::with_properties(strange_map(), {{"scale", "10"}}));
    EXPECT_EQ(edited(map.draft(), {edit::Add{1, {"key", {0, 0, 100, 100}}}}), map.draft());
    EXPECT_EQ(content::load_level(written(map, {edit::Resize{512, 3}})).map.area.w, 199);
}

TEST(DraftMap, ChangesTheLookOfGroundWhoseTilesetLiesElsewhere) {
    content::Bundle files = new_level();
    files.files["art/meadow.tsx"] = files.files.at("tilesets/meadow.tsx");
    files.files["art/meadow.png"] = files.files.at("tilesets/meadow.png");
    files.files[files.map] = swapped(map_text_of(files), "tilesets/meadow", "art/meadow");
    EXPECT_THAT(map_text_of(written(DraftMap(files), {edit::Set{0, "look", "moon"}})),
                HasSubstr("\"tilesets/moon.tsx\""));
    for (const char* look : {"../props", "props", "nowhere"})
        EXPECT_THAT(map_text_of(written(DraftMap(files), {edit::Set{0, "look", look}})), HasSubstr("art/meadow.tsx"));
}

TEST(DraftMap, LeavesTheFirstFormatOnlyForSomethingNewAndKeepsItsOwnMode) {
    const DraftMap map = opened(small_map("Old", far_door(), "", {{"mode", "hard"}}));
    const auto after = [&](const char* kind) {
        return content::load_level(written(map, {edit::Add{9, {kind, {0, 300, 100, 100}}}}));
    };
    EXPECT_EQ(after("crate").rules.rules_version, 1);
    EXPECT_EQ(after("crate").map.properties.at("mode"), "hard");
    EXPECT_EQ(after("slab").rules.rules_version, 2);
    EXPECT_EQ(after("slab").map.properties.at("own_mode"), "hard");
}

TEST(DraftMap, KeepsTheGroundOfAnotherGamesMapSolid) {
    const DraftMap map = opened(
        "<map orientation='orthogonal' width='2' height='2' tilewidth='1' tileheight='1'><properties>"
        "<property name='mode' value='deathmatch'/></properties><tileset firstgid='1' tilewidth='1' tileheight='1' "
        "tilecount='1' columns='1'><image source='a.gif'/></tileset><layer name='Platforms' width='2' height='2'>"
        "<data encoding='csv'>0,0,1,1</data></layer><objectgroup><object x='1'/><object/></objectgroup></map>");
    const content::Level level = content::load_level(written(map, {edit::Add{3, {"key", {0, 100, 100, 100}}}}));
    EXPECT_FALSE(level.is_foreign);
    EXPECT_EQ(level.prop_objects, std::vector{3});
    EXPECT_TRUE(level.rules.ground.overlaps(map.box_of(map.draft(), {20, 20, 50, 50})));
}

TEST(DraftMap, KeepsAProofOnlyWhileTheLevelPlaysTheSame) {
    PlayedRun run(level_with_flags(), {1, 2});
    run.finish();
    const DraftMap map(run.proven_level()->bundle);
    const content::Bundle renamed = written(map, {edit::Set{0, "title", "New"}, edit::Set{0, "look", "moon"}});
    EXPECT_EQ(content::proven_sizes(content::load_level(renamed)), std::vector{2});
    EXPECT_THAT(map_text_of(written(map, {edit::Remove{2}})), Not(HasSubstr("proof_")));
}

TEST(DraftMap, SaysWhyItCannotOpenAMap) {
    const auto refusal = [](const std::string& attributes) {
        try {
            opened("<map orientation='orthogonal' tilewidth='10' " + attributes + "/>");
            return std::string();
        } catch (const content::BadMap& error) {
            return std::string(error.what());
        }
    };
    EXPECT_EQ(refusal("tileheight='10' width='513' height='9'"),
              "mine.tmx: it is 513 x 9 tiles, and the workshop takes up to 512 x 256");
    EXPECT_EQ(refusal("tileheight='20' width='9' height='9'"), "mine.tmx: the workshop takes only square tiles");
    EXPECT_EQ(refusal("tileheight='10' infinite='1'"), "mine.tmx: the workshop takes only finite TMX maps");
}

}  // namespace
}  // namespace piggyback::tests
