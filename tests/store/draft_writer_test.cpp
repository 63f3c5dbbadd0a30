#include "piggyback/store/detail/writer.hpp"
#include "store/children.hpp"
#include "store/with_levels.hpp"

namespace piggyback::store {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

using Drafts = WithLevels;

TEST_F(Drafts, GoToTheEntryThatWasOpenedOrHasTheirBaseOrElseToANewOne) {
    const std::string id = folder.add(titled("Opened"));
    drafts.save("earlier", titled("Older"), titled("Last evening"));
    EXPECT_EQ(drafts.open("a", id).copy_reason, std::nullopt);
    for (const std::string edit : {"1", "2"}) {
        drafts.save("a", titled("Other"), titled("A" + edit));
        drafts.save("b", titled("Last evening", {{"proof_2", "x"}}), titled("B" + edit));
        drafts.save("c", titled("Unknown"), titled("C" + edit));
    }
    EXPECT_THAT(titles(), ElementsAre("A2", "B2", "C2"));
    EXPECT_EQ(folder.open(id).title("en"), "A2");
}

TEST_F(Drafts, LeaveAKeptLevelAloneAndGoOnInOneCopyEachEvening) {
    const std::string kept = folder.add(titled("Ours", {{"proof_2", "x"}}));
    const std::string before = bytes_of(folder.path() / kept);
    drafts.save("monday", titled("Ours"), titled("Ours", {{"par", "1"}}), " 2");
    drafts.save("monday", titled("Ours"), titled("Ours", {{"par", "2"}}), " 2");
    drafts.save("tuesday", titled("Ours", {{"par", "2"}}), titled("Ours", {{"par", "3"}}), " 2");
    EXPECT_EQ(bytes_of(folder.path() / kept), before);
    EXPECT_THAT(titles(), ElementsAre("Ours", "Ours 2"));
    EXPECT_EQ(folder.open(drafts.entry_of("tuesday")).map.properties.at("par"), "3");
    drafts.save("tuesday", titled("Ours"), titled("Renamed"), " 2");
    EXPECT_THAT(titles(), ElementsAre("Ours", "Renamed"));
}

TEST_F(Drafts, LeaveTheirOwnEntryAloneOnceItIsKeptUnlessEditIsPressed) {
    drafts.save("key", titled("Start"), titled("Cleared"));
    const std::string id = folder.add(titled("Cleared"));
    drafts.save("key", titled("Cleared"), titled("Same evening"));
    drafts.save("later", titled("Cleared"), titled("Next evening"));
    EXPECT_THAT(titles(), ElementsAre("Cleared", "Next evening", "Same evening"));
    drafts.open("own", id);
    folder.add(titled("Cleared"));
    drafts.save("own", titled("Cleared"), titled("Edited"));
    EXPECT_EQ(folder.open(id).title("en"), "Edited");
}

TEST_F(Drafts, TakeUpAWholeSaveOfTiledsAndOnlyThenReplaceIt) {
    const fs::path map = put_in_project(titled("Linked"));
    drafts.open("key", folder.remember(map));
    drafts.save("key", titled("Linked"), titled("Ours"));
    EXPECT_FALSE(drafts.find_change("key"));
    const std::string saved = map_of(titled("Tiled's"));
    for (const std::size_t size : {std::size_t{0}, saved.size() / 2, saved.size() - 4}) {
        put(map, saved.substr(0, size));
        EXPECT_FALSE(drafts.find_change("key")) << size;
    }
    fs::remove(map);
    EXPECT_FALSE(drafts.find_change("key"));
    put(map, saved);
    EXPECT_EQ(drafts.save("key", titled("Ours"), titled("Ours")), std::nullopt) << "as after a trial";
    const DraftWriter::Change change = drafts.find_change("key").value();
    EXPECT_EQ(map_of(change.files), saved);
    EXPECT_EQ(drafts.save("key", titled("Linked"), titled("Crossed"), " 2"), CopyReason::changed_elsewhere);
    drafts.follow("key", change);
    EXPECT_FALSE(drafts.find_change("key"));
    EXPECT_EQ(drafts.save("key", change.files, titled("Both"), " 2"), std::nullopt);
    EXPECT_THAT(titles(), ElementsAre("Both", "Crossed 2"));
}

TEST_F(Drafts, OfALinkedMapAreSavedInPlaceOnlyForWhoeverPressedEdit) {
    const fs::path map = put_in_project(titled("Linked"));
    const std::string id = folder.remember(map);
    drafts.save("as a guest", titled("Linked"), titled("Guest's"));
    EXPECT_EQ(bytes_of(map), map_of(titled("Linked")));
    drafts.open("key", content::load_level(map.string()));
    EXPECT_EQ(drafts.save("key", titled("Linked"), titled("Edited")), std::nullopt);
    EXPECT_EQ(bytes_of(map), map_of(titled("Edited")));
    fs::remove(map);
    EXPECT_THAT(titles(), ElementsAre("Edited", "Guest's"));

    drafts.open("later", id);
    drafts.save("later", titled("Edited"), titled("In the copy"));
    put(map, map_of(titled("Back again")));
    EXPECT_EQ(folder.open(id).title("en"), "In the copy");
}

TEST_F(Drafts, NeverOverwriteAChangeMadeMeanwhile) {
    const fs::path map = put_in_project(titled("Linked"));
    drafts.open("key", folder.remember(map));
    drafts.save("key", titled("Linked"), titled("Ours 1"));
    put(map, map_of(titled("Tiled's")));
    EXPECT_EQ(drafts.save("key", titled("Linked"), titled("Ours 2")), CopyReason::changed_elsewhere);
    EXPECT_EQ(drafts.save("key", titled("Linked"), titled("Ours 3")), std::nullopt);
    EXPECT_THAT(titles(), ElementsAre("Ours 3", "Tiled's"));
}

TEST_F(Drafts, AreNotLostWithATilesetThatBreaksMeanwhile) {
    drafts.open("key", folder.remember(put_in_project(titled("Linked"))));
    put(project / "tilesets/meadow.tsx", "<tileset");
    EXPECT_EQ(drafts.save("key", titled("Linked"), titled("Ours")), CopyReason::changed_elsewhere);
    std::filesystem::remove_all(project);
    EXPECT_THAT(titles(), ElementsAre("Linked", "Ours"));
}

TEST_F(Drafts, GoOnInACopyWhereTiledWouldLackAFileOrTheMapIsReadOnly) {
    put(temp.path / "lone.tmx", map_of(titled("Lone")));
    EXPECT_EQ(drafts.open("a", folder.remember(temp.path / "lone.tmx")).copy_reason, CopyReason::files_missing);
    EXPECT_EQ(drafts.save("a", titled("Lone"), titled("Lone, edited")), std::nullopt);

    const fs::path map = put_in_project(titled("Linked"));
    const std::string id = folder.remember(map);
    drafts.open("b", id);
    std::string moon = map_of(titled("Moon"));
    moon.replace(moon.find("meadow.tsx"), 6, "moon");
    const content::Bundle other_look = content::complete_level({"m.tmx", {{"m.tmx", moon}}}, kStock).bundle;
    EXPECT_EQ(drafts.save("b", titled("Linked"), other_look), CopyReason::files_missing);

    fs::permissions(map, fs::perms::owner_read);
    drafts.open("c", id);
    EXPECT_EQ(drafts.save("c", titled("Linked"), titled("Protected")), CopyReason::unwritable);
    EXPECT_THAT(titles(), ElementsAre("Linked", "Lone", "Lone, edited", "Moon", "Protected"));
}

TEST_F(Drafts, OfAJsonMapAreACopyInTmx) {
    const std::string json = R"({"type": "map", "orientation": "orthogonal", "width": 9, "height": 9, "tilewidth": 50,
        "tileheight": 50, "layers": [], "properties": [{"name": "title", "type": "string", "value": "JSON"}]})";
    put(project / "map.tmj", json);
    const DraftWriter::Opened opened = drafts.open("key", folder.remember(project / "map.tmj"));
    EXPECT_EQ(opened.copy_reason, CopyReason::converted);
    drafts.save("key", opened.files, opened.files);
    EXPECT_THAT(titles(), ElementsAre("JSON", "JSON"));
    EXPECT_EQ(bytes_of(project / "map.tmj"), json);
}

TEST_F(Drafts, OfTwoGamesInOnePartyAndOneFolderAreOneEntry) {
    LevelFolder same_folder(data, kStock);
    DraftWriter guest(same_folder);
    const fs::path map = put_in_project(titled("Start"));
    drafts.open("key", folder.remember(map));
    for (const std::string edit : {"1", "2", "3"}) {
        EXPECT_EQ(guest.save("key", titled("Start"), titled("Guest " + edit)), std::nullopt);
        EXPECT_EQ(drafts.save("key", titled("Start"), titled("Host " + edit)), std::nullopt);
    }
    EXPECT_THAT(titles(), ElementsAre("Host 3"));
    EXPECT_EQ(bytes_of(map), map_of(titled("Host 3")));
}

TEST_F(Drafts, LoseNothingToAKillInMidWrite) {
    const std::string id = folder.add(titled("Saved"));
    drafts.open("key", id);
    for (rlim_t limit = 10; limit < map_of(titled("Saved")).size(); limit *= 3) {
        const pid_t child = spawn([&] {
            limit_files(limit, [](int /*signal*/) { std::raise(SIGKILL); });
            drafts.save("key", titled("Saved"), titled("Cut short"));
            return 0;
        });
        EXPECT_EQ(finish(child), -SIGKILL);
        EXPECT_THAT(titles(), ElementsAre("Saved"));
    }
    EXPECT_EQ(drafts.save("key", titled("Saved"), titled("Whole")), std::nullopt);
    EXPECT_EQ(folder.open(id).title("en"), "Whole");
}

TEST_F(Drafts, WaitOutAFullDiskWithOneNotice) {
    drafts.open("key", folder.add(titled("Saved")));
    const pid_t child = spawn([&] {
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit limit{1000, RLIM_INFINITY};
        setrlimit(RLIMIT_FSIZE, &limit);
        Writer writer(data);
        for (const std::string edit : {"1", "2", "3"}) {
            writer.levels.add("draft", [this, edit] { drafts.save("key", titled("Saved"), titled("Edit " + edit)); });
            if (writer.flush().size() != 1 || titles() != std::vector<std::string>{"Saved"}) return 1;
        }
        if (writer.take_notice().value().subject != Notice::Subject::levels || writer.take_notice()) return 2;
        limit.rlim_cur = RLIM_INFINITY;
        setrlimit(RLIMIT_FSIZE, &limit);
        return writer.flush().empty() && !writer.take_notice().value().trouble ? 0 : 3;
    });
    EXPECT_EQ(finish(child), 0);
    EXPECT_THAT(titles(), ElementsAre("Edit 3"));
}

}  // namespace
}  // namespace piggyback::store
