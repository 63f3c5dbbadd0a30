#include <rapidcheck.h>

#include "piggyback/content/detail/level_list.hpp"
#include "store/with_levels.hpp"
#include "support/small_level.hpp"

namespace piggyback::store {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::MatchesRegex;

using OwnLevels = WithLevels;

TEST_F(OwnLevels, OneOfStockFilesIsAMapThatOpensWhereItLies) {
    const std::string id = folder.add(titled("../../Mine"));
    EXPECT_THAT(id, MatchesRegex("[0-9a-f]{16}\\.tmx"));
    update_stock_copy(data, kStock, "/games/piggyback");
    EXPECT_TRUE(content::load_level((folder.path() / id).string()).problems.empty());
    EXPECT_THAT(titles(), ElementsAre("../../Mine"));
    EXPECT_THAT(bytes_of(folder.path() / "piggyback.tiled-project"), testing::HasSubstr("\"/games/piggyback\""));
}

TEST_F(OwnLevels, AnyOtherIsAPackAndNoNameInItBecomesAPath) {
    const std::string map = tests::small_map("Art", tests::far_door(), tests::picture_layer("../../sky.gif"));
    const content::Bundle bundle = tests::level_of(map, {{"../../sky.gif", tests::small_picture(9)}})->bundle;
    const std::string id = folder.add(bundle);
    EXPECT_THAT(id, MatchesRegex("[0-9a-f]{16}\\.piggy"));
    EXPECT_EQ(folder.open(id).map.pictures.at(0).bytes, tests::small_picture(9));
    EXPECT_EQ(folder.add(bundle), id);
    for (const auto& file : fs::recursive_directory_iterator(temp.path)) EXPECT_NE(file.path().extension(), ".gif");
}

TEST_F(OwnLevels, TheSameLevelTwiceIsOneEntry) {
    const std::string id = folder.add(titled("Mine"));
    EXPECT_EQ(folder.add(titled("Mine", {{"proof_2", "made for other content"}})), id);
    put(temp.path / "sent.piggy", content::write_pack(titled("Mine")));
    EXPECT_EQ(folder.remember(temp.path / "sent.piggy"), id);
    EXPECT_NE(folder.add(titled("Yours")), id);
    EXPECT_THAT(titles(), ElementsAre("Mine", "Yours"));
}

TEST_F(OwnLevels, ADroppedMapIsFollowedUntilItIsGoneAndAgainWhereItWent) {
    const fs::path map = put_in_project(titled("First"));
    const std::string id = folder.remember(map);
    put(map, map_of(titled("Second")));
    EXPECT_THAT(titles(), ElementsAre("Second"));
    EXPECT_EQ(folder.remember(project / "tilesets/../example.tmx"), id);
    put(map, map_of(titled("Third")));
    folder.refresh_remembered();
    fs::rename(project, temp.path / "moved");
    EXPECT_THAT(titles(), ElementsAre("Third"));
    EXPECT_EQ(folder.remember(temp.path / "moved/example.tmx"), id);
    EXPECT_TRUE(folder.entry(id).follows_original());
}

TEST_F(OwnLevels, TheGamesOwnMapsAreCopiedAndNeverLinked) {
    EXPECT_TRUE(folder.entry(folder.remember(fs::path(kStock) / "1-1.tmx")).original.empty());
}

TEST_F(OwnLevels, FilesPutThereByHandAreListedAndOthersAreNot) {
    put(folder.path() / "내 것.TMX", map_of(titled("By hand")));
    put(folder.path() / "sent.piggy", content::write_pack(titled("Sent")));
    for (const char* other : {"._sent.piggy", "notes.txt", "tiles.json", "old.tmx.new"})
        put(folder.path() / other, "{}");
    EXPECT_THAT(titles(), ElementsAre("By hand", "Sent"));
}

TEST_F(OwnLevels, NoLevelIsLostWithANoteThatIsDamaged) {
    drafts.save("earlier", titled("Start"), titled("Built"));
    folder.remember(put_in_project(titled("Linked")));
    drafts.save("key", titled("Built"), titled("Edited"));
    update_stock_copy(data, kStock, "");
    for (const char* damage : {"", "{\"version\": 1, \"path\": 7, \"workshops\": [3]}", "{\"version\": 99}", "[\xff"}) {
        int notes = 0;
        for (const auto& file : fs::recursive_directory_iterator(folder.path())) {
            if (file.path().parent_path().filename() != ".notes" && file.path().extension() != ".link") continue;
            put(file, damage);
            ++notes;
        }
        EXPECT_EQ(notes, 5);
        update_stock_copy(data, kStock, "");
        folder.add(titled("Linked"));
        EXPECT_EQ(drafts.save("key", titled("Built"), titled("Edited")), std::nullopt);
        EXPECT_THAT(titles(), ElementsAre("Edited", "Linked"));
    }
}

TEST_F(OwnLevels, TheStockCopyFollowsTheGameButKeepsWhatAUserChanged) {
    const fs::path stock = temp.path / "stock";
    for (const char* name : {"tilesets/a.tsx", "tilesets/b.tsx", "1-1.tmx", "arenas/x.tmx", "playlist.json"})
        put(stock / name, "old");
    update_stock_copy(data, stock, "");
    put(folder.path() / "tilesets/b.tsx", "mine");
    for (const char* name : {"tilesets/a.tsx", "tilesets/b.tsx", "templates/c.tx"}) put(stock / name, "new");
    update_stock_copy(data, stock, "");
    EXPECT_EQ(bytes_of(folder.path() / "tilesets/a.tsx"), "new");
    EXPECT_EQ(bytes_of(folder.path() / "tilesets/b.tsx"), "mine");
    EXPECT_EQ(bytes_of(folder.path() / "templates/c.tx"), "new");
    EXPECT_THAT(list_levels(folder.path()), IsEmpty());
    EXPECT_FALSE(fs::exists(folder.path() / "playlist.json"));
}

TEST_F(OwnLevels, AreCopiedRenamedDeletedAndBroughtBack) {
    const fs::path map = put_in_project(titled("Linked", {{"title_ko", "연결"}}));
    const std::string id = folder.remember(map);
    const std::string copy = folder.copy(id, "Copy");
    folder.rename(id, "<New> & \"name\"");
    EXPECT_EQ(content::load_level(map.string()).title("ko"), "<New> & \"name\"");
    const std::string deleted = folder.remove(id);
    folder.refresh_remembered();
    EXPECT_THAT(titles(), ElementsAre("Copy"));
    EXPECT_TRUE(fs::exists(map));
    EXPECT_EQ(folder.restore(deleted), id);
    EXPECT_TRUE(folder.entry(id).follows_original());
    EXPECT_TRUE(folder.entry(copy).original.empty());
    EXPECT_THROW(folder.remove("../data/levels/" + copy), content::BadMap);
}

TEST_F(OwnLevels, AnExportIsNamedByTheTitleAndReplacesNothing) {
    const std::string id = folder.add(titled("Up/Down: 산?"));
    put(project / "Up Down 산.piggy", "older");
    const fs::path file = folder.export_to(id, project, "en");
    EXPECT_EQ(file, project / "Up Down 산 (2).piggy");
    EXPECT_EQ(bytes_of(project / "Up Down 산.piggy"), "older");
    EXPECT_EQ(content::open_level_file(file.string(), kStock).title("en"), "Up/Down: 산?");
}

TEST(ExportedFileNames, AreSafeOnEverySystem) {
    EXPECT_EQ(file_name_for("../.."), "level");
    EXPECT_EQ(file_name_for("con.txt"), "_con.txt");
    EXPECT_EQ(file_name_for("-rf. "), "rf");
    EXPECT_TRUE(rc::check([](const std::string& title) {
        const std::string name = file_name_for(title + title + title);
        RC_ASSERT(!name.empty() && name.size() < 220 && name.front() != '.' && name.back() != '.');
        RC_ASSERT(name.find_first_of(std::string("<>:\"/\\|?*\n\0", 11)) == std::string::npos);
    }));
}

std::vector<std::string> titles_in(const content::LevelList& list) {
    std::vector<std::string> all;
    all.reserve(list.levels.size());
    for (const content::SharedLevel& level : list.levels) all.push_back(level->title("en"));
    return all;
}

TEST_F(OwnLevels, AFolderIsPlayedByItsListOrElseByItsNames) {
    for (const std::string name : {"10", "2", "a"}) put(folder.path() / (name + ".tmx"), map_of(titled(name)));
    const auto open = [&] { return content::open_level_list(folder.path().string(), kStock); };
    EXPECT_THAT(titles_in(open()), ElementsAre("2", "10", "a"));
    put(folder.path() / "playlist.json", R"({"version": 1, "groups": [{"id": "1", "levels": ["a", "2"]}]})");
    EXPECT_THAT(titles_in(open()), ElementsAre("a", "2"));
    EXPECT_EQ(folder.save_playlist({"10.tmx", "gone.tmx", "a.tmx"}), std::nullopt);
    EXPECT_THAT(titles_in(open()), ElementsAre("10", "a"));
    EXPECT_THAT(open().warnings, ElementsAre(testing::HasSubstr("gone.tmx")));
}

TEST_F(OwnLevels, AListFindsANameInAnyCaseOrFormUnlessTwoFit) {
    for (const std::string name : {"caf\u00e9", "cre\u0300me", "Twin", "twiN"})
        put(folder.path() / (name + ".tmx"), map_of(titled(name)));
    folder.save_playlist({"cafe\u0301.tmx", "CR\u00c8ME.TMX", "twin.tmx", "twiN.tmx"});
    const content::LevelList list = content::open_level_list(folder.path().string(), kStock);
    EXPECT_THAT(titles_in(list), ElementsAre("caf\u00e9", "cre\u0300me", "twiN"));
    EXPECT_THAT(list.warnings, ElementsAre(testing::HasSubstr("twin.tmx")));
}

TEST_F(OwnLevels, AListThatCannotBePlayedIsRefusedWithTheCauseAndNeverOverwritten) {
    const fs::path file = folder.path() / content::kLevelListFile;
    for (const auto& [text, cause] : std::map<std::string, std::string>{
             {content::write_level_list({}), "no levels"},
             {content::write_level_list({"gone.tmx"}), "gone.tmx"},
             {content::write_level_list(std::vector<std::string>(101, "a.tmx")), "can have 100"},
             {R"({"version": 1, "levels": [1]})", "in quotes"},
             {R"({"version": 2})", "newer"}}) {
        put(file, text);
        EXPECT_THAT([&] { content::open_level_list(file.string(), kStock); },
                    testing::ThrowsMessage<content::BadMap>(testing::HasSubstr(cause)));
    }
    const std::string before = bytes_of(file);
    EXPECT_EQ(bytes_of(folder.path() / folder.save_playlist({}).value()), before);
}

}  // namespace
}  // namespace piggyback::store
