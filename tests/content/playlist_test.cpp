#include "piggyback/content/detail/playlist.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "piggyback/content/level.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::content {
namespace {

using Groups = std::vector<Playlist::Group>;

/// Of a folder with those maps, and with that playlist.json unless it is empty.
Playlist playlist_of(std::initializer_list<std::string> maps, const std::string& json = "") {
    const tests::TempFolder folder;
    for (const std::string& id : maps) std::ofstream(folder.path / (id + ".tmx")) << "";
    if (!json.empty()) std::ofstream(folder.path / "playlist.json", std::ios::binary) << json;
    Playlist playlist = load_playlist(folder.path.string());
    EXPECT_EQ(campaign_ids(folder.path.string()), playlist.ids());
    return playlist;
}

TEST(Playlist, WithoutAFileHasTheNumberedMapsInNumericOrder) {
    const Playlist playlist = playlist_of({"10-1", "1-10", "2-1", "1-2", "example", "my-level", "1-2-3"});
    EXPECT_EQ(playlist.groups, (Groups{{"1", {"1-2", "1-10"}}, {"2", {"2-1"}}, {"10", {"10-1"}}}));
    EXPECT_EQ(playlist.then, "playground");
}

TEST(Playlist, FollowsItsFileAndAddsNumberedMapsThatItLeavesOut) {
    const Playlist playlist = playlist_of({"1-1", "1-10", "2-1", "3-1", "mine", "example"},
                                          "\xef\xbb\xbf"
                                          R"({
        "version": 1, "then": "2-1",
        "groups": [{"id": "2", "levels": ["2-1", "dash", "mine"]}, {"id": "1", "levels": ["1-1"]}]})");
    EXPECT_EQ(playlist.groups, (Groups{{"2", {"2-1", "dash", "mine"}}, {"1", {"1-1", "1-10"}}, {"3", {"3-1"}}}));
    EXPECT_EQ(playlist.then, "2-1");
    EXPECT_EQ(playlist.map_ids(), (std::vector<std::string>{"2-1", "mine", "1-1", "1-10", "3-1"}));
}

TEST(Playlist, GoesOnWithoutMissingMapsAndNamesThem) {
    const Playlist playlist = playlist_of({"a"}, R"({"version": 1, "then": "gone",
        "groups": [{"id": "1", "levels": ["../a"]}, {"id": "2", "levels": ["a", "gone"]}]})");
    EXPECT_EQ(playlist.groups, (Groups{{"2", {"a"}}}));
    EXPECT_EQ(playlist.then, "playground");
    EXPECT_THAT(playlist.warnings,
                testing::ElementsAre(testing::HasSubstr("playlist.json: then: there is no map \"gone.tmx\""),
                                     testing::HasSubstr("group 1: there is no map \"../a.tmx\""),
                                     testing::HasSubstr("group 2: there is no map \"gone.tmx\"")));
}

TEST(Playlist, ListsTheShortLevelsThatAreThere) {
    const Playlist playlist = playlist_of(
        {"a", "b"}, R"({"version": 1, "groups": [{"id": "1", "levels": ["a", "b"]}], "short": ["gone", "b"]})");
    EXPECT_THAT(playlist.short_ids, testing::ElementsAre("b"));
    EXPECT_THAT(playlist.warnings, testing::ElementsAre(testing::HasSubstr("short: there is no map")));
}

TEST(Playlist, SaysWhatIsWrongWithItsFile) {
    const auto with = [](const std::string& rest) { return R"({"version": 1, )" + rest + "}"; };
    const auto levels = [&](const std::string& list) {
        return with(R"("groups": [{"id": "1", "levels": )" + list + "}]");
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{\n\"version\" 1}", "line 2"},
        {"[]", "no \"version\""},
        {R"({"version": 2})", "newer Piggyback"},
        {R"({"version": 1})", "no list of \"groups\""},
        {with(R"("groups": [{"levels": ["a"]}])"), "group 1: it has no \"id\""},
        {with(R"("groups": [], "then": "a")"), "then: \"a\" is in no group"},
        {with(R"("groups": [], "short": ["a"])"), "short: \"a\" is no map of a group"},
        {with(R"("groups": [], "short": "a")"), "short: it must be a list"},
        {levels("[]"), "no list of \"levels\""},
        {levels("[1]"), "in quotes"},
        {levels(R"(["a", "a"])"), "listed twice"},
        {levels(R"(["playground"])"), "never ends"},
        {levels(R"(["seventeen-letters"])"), "longer than 16"},
        {with(std::string(2 << 20, ' ')), "larger than 1 MiB"},
    };
    for (const auto& entry : cases) {
        const auto load = [&] { playlist_of({"a", "seventeen-letters"}, entry.first); };
        EXPECT_THAT(load, testing::ThrowsMessage<BadMap>(testing::AllOf(testing::StartsWith("playlist.json: "),
                                                                        testing::HasSubstr(entry.second))));
    }
}

}  // namespace
}  // namespace piggyback::content
