// Lone maps and .piggy files.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <fstream>
#include <random>

#include "content/pack/entry_names.hpp"
#include "content/pack/zip_file.hpp"
#include "content/same_level.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "support/hand_zip.hpp"
#include "support/small_level.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::content {
namespace {

using testing::HasSubstr;
using testing::Key;
using testing::ThrowsMessage;
using tests::hand_zip;
using tests::summary_of;

constexpr const char* kStockFolder = PIGGYBACK_TESTS_DIR "/../assets/levels";

/// With these as the only files on the disk.
Level open_among(const std::string& path, const Entries& disk, std::vector<std::string>* asked = nullptr) {
    return open_level_file(path, kStockFolder, [&](const std::string& file, std::size_t limit) {
        if (asked != nullptr) asked->push_back(file);
        const auto found = disk.find(std::filesystem::path(file).lexically_normal().generic_string());
        if (found == disk.end()) throw BadMap("it is not there");
        return found->second.substr(0, limit);
    });
}

Level open_pack_bytes(const std::string& bytes) {
    return open_among("/in/a.piggy", {{"/in/a.piggy", bytes}});
}

/// The example level, with that before each of its references.
std::string example_referring_to(const std::string& folder) {
    std::string text = read_from_disk(std::string(kStockFolder) + "/example.tmx", 1 << 20);
    for (const std::string start : {"source=\"", "template=\""}) {
        for (auto at = text.find(start); at != std::string::npos; at = text.find(start, at + 1))
            text.insert(at + start.size(), folder);
    }
    return text;
}

const Level& stock_example() {
    static const Level kExample = load_level(std::string(kStockFolder) + "/example.tmx");
    return kExample;
}

std::string map_showing(const std::string& picture) {
    return tests::small_map("Mine", tests::far_door(), tests::picture_layer(picture));
}

TEST(LoneMap, TakesTheGamesOwnFilesHoweverItNamesThem) {
    for (const char* folder : {"", "../", "/home/mina/piggyback/levels/", "C:\\Games\\Piggyback\\assets\\levels\\"}) {
        SCOPED_TRACE(folder);
        const Level level = open_among("/in/mine.tmx", {{"/in/mine.tmx", example_referring_to(folder)}});
        EXPECT_EQ(summary_of(level), summary_of(stock_example()));
        EXPECT_THAT(level.problems, testing::IsEmpty());
        EXPECT_THAT(level.bundle.files, testing::Each(Key(testing::Not(testing::StartsWith("/")))));
        EXPECT_EQ(complete_level(level.bundle, "").bundle, level.bundle);
        EXPECT_TRUE(needs_only_stock(with_safe_names(level.bundle), kStockFolder));
    }
}

TEST(LoneMap, PrefersItsOwnCopy) {
    const std::string own = tests::small_picture(5);
    const Level level =
        open_among("/in/mine.tmx", {{"/in/mine.tmx", map_showing("props/key.png")}, {"/in/props/key.png", own}});
    EXPECT_EQ(level.bundle.files.at("props/key.png"), own);
    EXPECT_FALSE(needs_only_stock(level.bundle, kStockFolder));
}

TEST(LoneMap, GetsNothingElseFromTheGamesFolder) {
    for (const char* name : {"example.tmx", "props/../../art/icon.png", "myprops/key.png", "props/key.png.png",
                             "props/key.tsx", "props/..\\key.png", "props/nul.png", "props/.png"})
        EXPECT_EQ(stock_name(name), "") << name;
    EXPECT_EQ(stock_name("../../Tilesets/Meadow.TSX"), "tilesets/meadow.tsx");
    const std::string map = tests::small_map("Mine", "", "<tileset firstgid='1' source='tilesets/mine.tsx'/>");
    EXPECT_THAT(
        [&] {
            open_among("/in/m.tmx", {{"/in/m.tmx", map}});
        },
        ThrowsMessage<BadMap>("tilesets/mine.tsx: it is not there"));
    EXPECT_THAT([] { open_among("/in/templates/key.tx", {}); }, ThrowsMessage<BadMap>("key.tx: it is not there"));
}

TEST(CompleteLevel, AddsWhatIsMissingAndDropsTheRestWithoutChangingTheMap) {
    const std::string map = example_referring_to("../");
    const Level level =
        complete_level({"m.tmx", {{"m.tmx", map}, {"/team race/", ""}, {"old.png", "x"}}}, kStockFolder);
    EXPECT_EQ(level.bundle.files.at("m.tmx"), map);
    EXPECT_EQ(level.bundle.files.size(), stock_example().bundle.files.size());
    EXPECT_EQ(summary_of(load_level(level.bundle)), summary_of(stock_example()));
    EXPECT_FALSE(needs_only_stock(level.bundle, kStockFolder));
}

TEST(CompleteLevel, NeverReadsANameAsAPath) {
    const tests::TempFolder folder;
    const std::string secret = (folder.path / "secret.gif").generic_string();
    std::ofstream(secret, std::ios::binary) << tests::small_picture(1);
    EXPECT_EQ(complete_level({"m.tmx", {{"m.tmx", map_showing(secret)}}}, kStockFolder).bundle.files.size(), 1);
}

TEST(PiggyFile, HoldsAllThatTheLevelNeedsAndNoMarks) {
    Bundle marked = stock_example().bundle;
    marked.files["/team race/"] = "";
    const std::string bytes = write_pack(marked);
    EXPECT_EQ(bytes, write_pack(stock_example().bundle));
    Entries entries = read_zip(bytes);
    EXPECT_THAT(entries.at("piggy.json"), HasSubstr("\"version\": 1"));
    entries.erase("piggy.json");
    EXPECT_EQ(entries, stock_example().bundle.files);
    EXPECT_EQ(open_among("/in/renamed.tmx", {{"/in/renamed.tmx", bytes}}).bundle, stock_example().bundle);
}

TEST(PiggyFile, HasOneCopyOfTheGamesFilesThatAMapNamesInTwoWays) {
    std::string map = example_referring_to("../");
    map.replace(map.find("../templates/"), 3, "");
    const Level level = complete_level({"example.tmx", {{"example.tmx", map}}}, kStockFolder);
    ASSERT_GT(level.bundle.files.size(), stock_example().bundle.files.size());
    EXPECT_EQ(with_safe_names(level.bundle).files.size(), stock_example().bundle.files.size());
}

RC_GTEST_PROP(AnyNames, ArePackedSafelyAsTheSameLevel, (unsigned seed)) {
    std::mt19937 dice(seed);
    const auto pick = [&](const std::vector<std::string>& choices) { return choices[dice() % choices.size()]; };
    const auto any_name = [&] {
        return pick({"", "", "../", "../../", "/", "C:/", "__MACOSX/"}) +
               pick({"", "", "a/", "A/", "files/", "props/", "a.gif/", "x /"}) +
               pick({"a.gif", "A.GIF", "key.png", "files", "nul.gif", "piggy.json", "._a", "what?.gif", "숲.gif",
                     "e\xcc\x81.gif", "é.gif", std::string(300, 'n')});
    };
    Bundle bundle{pick({"m.tmx", "../m.tmx", "a/미나.tmx", "con.tmx", "/m.tmx"})};
    const auto beside = [](const std::string& file, const std::string& name) {
        return (std::filesystem::path(file).parent_path() / name).lexically_normal().generic_string();
    };
    std::string layers;
    for (int index = 1; index <= 4; ++index) {
        const std::string tileset = any_name() + std::to_string(index) + ".tsx";
        const std::string sheet = any_name();
        const std::string picture = any_name();
        layers += fmt::format("<tileset firstgid='{0}' source='{1}'/>{2}<objectgroup><object gid='{0}'/></objectgroup>",
                              index, tileset, tests::picture_layer(picture));
        bundle.files[beside(bundle.map, tileset)] =
            fmt::format(fmt::runtime(pick({"<tileset tilewidth='1' tileheight='1'><image source='{}'/></tileset>",
                                           R"({{"tilewidth":1,"tileheight":1,"image":"{}"}})"})),
                        sheet);
        bundle.files[beside(beside(bundle.map, tileset), sheet)] = tests::small_picture(index);
        bundle.files[beside(bundle.map, picture)] = tests::small_picture(10 + index);
    }
    bundle.files[bundle.map] = tests::small_map("Mine", tests::far_door(), layers);

    const std::string bytes = write_pack(bundle);
    RC_ASSERT(summary_of(open_pack_bytes(bytes)) == summary_of(load_level(bundle)));
    std::set<std::string> on_windows;
    for (const auto& [name, file] : read_zip(bytes)) {
        RC_ASSERT(name == "piggy.json" || is_safe_name(name));
        RC_ASSERT(on_windows.insert(caseless(name)).second);
    }
    RC_ASSERT(write_pack(open_pack_bytes(bytes).bundle) == bytes);
}

class ZippedAgain : public testing::Test {
protected:
    /// The entries of the level's pack, with other names.
    std::vector<tests::ZipEntry> renamed(const std::function<std::string(const std::string&)>& rename) const {
        std::vector<tests::ZipEntry> entries;
        for (const auto& [name, bytes] : read_zip(write_pack(bundle))) entries.push_back({rename(name), bytes});
        return entries;
    }

    std::vector<tests::ZipEntry> inside(const std::string& folder) const {
        return renamed([&](const std::string& name) { return folder + name; });
    }

    const Bundle bundle{"숲.tmx", {{"숲.tmx", map_showing("art/é.gif")}, {"art/é.gif", tests::small_picture(3)}}};
};

TEST_F(ZippedAgain, OnAMacItOpens) {
    std::vector<tests::ZipEntry> entries =
        renamed([](const std::string& name) { return "mine/" + (name == "art/é.gif" ? "art/e\xcc\x81.gif" : name); });
    for (const char* litter : {"mine/", "mine/.DS_Store", "mine/._숲.tmx", "__MACOSX/mine/piggy.json"})
        entries.push_back({litter});
    for (tests::ZipEntry& entry : entries) entry = {entry.name, entry.bytes, tests::ZipEntry::kHasDescriptor, 8};
    EXPECT_EQ(open_pack_bytes(hand_zip(entries)).bundle, bundle);
}

TEST_F(ZippedAgain, OnWindowsItOpensWhateverTheCodePage) {
    const Entries names{{"숲.tmx", "\xbd\xa3.tmx"}, {"art/é.gif", "ART\\\xa8\xa6.gif"}, {"piggy.json", "piggy.json"}};
    const auto entries = renamed([&](const std::string& name) { return "\xb3\xbb\\" + names.at(name); });
    EXPECT_EQ(open_pack_bytes(hand_zip(entries)).bundle, bundle);
    EXPECT_EQ(open_pack_bytes(hand_zip(inside("./"))).bundle, bundle);
}

TEST_F(ZippedAgain, ItNeedsItsManifestOnlyToChooseAmongMaps) {
    std::vector<tests::ZipEntry> entries = inside("a/b/");
    entries.push_back({"a/b/other.tmx", map_showing("")});
    EXPECT_EQ(open_pack_bytes(hand_zip(entries)).bundle, bundle);
    std::erase_if(entries, [](const tests::ZipEntry& entry) { return entry.name.ends_with(".json"); });
    EXPECT_THAT([&] { open_pack_bytes(hand_zip(entries)); }, ThrowsMessage<BadMap>(HasSubstr("it has 2 maps")));
    entries.pop_back();
    EXPECT_EQ(open_pack_bytes(hand_zip(entries)).bundle, bundle);
}

TEST(ZippedFolder, IsTheLevelThatTheFolderWas) {
    const std::string folder = PIGGYBACK_TESTS_DIR "/content/maps/class-defaults/";
    std::vector<tests::ZipEntry> entries;
    for (const std::string name : {"map.tmx", "mine.tiled-project", "sheet.png"})
        entries.push_back({"mine/" + name, read_from_disk(folder + name, 1 << 20)});
    EXPECT_EQ(open_pack_bytes(hand_zip(entries)).bundle, load_level(folder + "map.tmx").bundle);
}

TEST(PiggyFile, LeadsToNoOtherFile) {
    for (const char* name : {"secret.gif", "../secret.gif", "../in/secret.gif", "/in/secret.gif"}) {
        const Entries disk{{"/in/a.piggy", hand_zip({{"m.tmx", map_showing(name)}})},
                           {"/in/secret.gif", tests::small_picture(1)}};
        std::vector<std::string> asked;
        EXPECT_THAT(open_among("/in/a.piggy", disk, &asked).problems,
                    testing::Contains(HasSubstr("the pack does not have it")));
        EXPECT_THAT(asked, testing::Each("/in/a.piggy"));
    }
}

TEST(PiggyFile, IsRefusedWithTheCause) {
    const std::string map = map_showing("");
    const auto with = [&](const tests::ZipEntry& entry) { return hand_zip({{"m.tmx", map}, entry}); };
    const std::string sound = with({"note", "hello"});
    std::string changed = sound;
    changed[sound.find("hello")] = 'j';
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "damaged or cut short"},
        {sound.substr(0, sound.size() - 30), "damaged or cut short"},
        {changed, "damaged: \"note\" cannot be unpacked"},
        {hand_zip({}), "no Tiled map"},
        {with({"m.tmx", map}), "\"m.tmx\" twice"},
        {with({".\\m.tmx", map}), "\"m.tmx\" twice"},
        {with({"../a.gif"}), "leads outside"},
        {with({"a\\..\\..\\a.gif"}), "leads outside"},
        {with({"/etc/a"}), "leads outside"},
        {with({"C:\\a"}), "leads outside"},
        {with({std::string(1001, 'a')}), "over 1000 bytes"},
        {with({"a", "0123456789abcdef", tests::ZipEntry::kEncrypted}), "password"},
        {with({"a", "x", 0, 14}), "another method"},
        {with({"a", "x", 0, 8, 2'000'000'000}), "unpacked, it is over 32 MiB"},
        {with({"a", std::string(60'000, 'x'), 0, 8, 10}), "cannot be unpacked"},
        {with({"a", "x", 0, 8, 10}), "cannot be unpacked"},
        {hand_zip(std::vector<tests::ZipEntry>(4097, {"a/"})), "more than 4096 entries"},
        {sound + std::string(std::size_t{32} << 20, ' '), "it is over 32 MiB"},
        {with({"piggy.json", R"({"version": 2, "map": {}})"}), "Update the game"},
        {with({"piggy.json", R"({"map": "m.tmx"})"}), "piggy.json: \"version\""},
        {with({"piggy.json", "{"}), "piggy.json: line 1"},
        {with({"piggy.json", R"({"version": 1, "map": "../m.tmx"})"}), "leads outside"},
        {hand_zip({{"a/piggy.json"}, {"b/piggy.json"}}), "it has 2 levels"},
        {hand_zip({{"m.tmx", "<map"}}), "m.tmx: line 1"}};
    for (const auto& refused : cases) {
        EXPECT_THAT([&] { open_pack_bytes(refused.first); },
                    ThrowsMessage<BadMap>(AllOf(testing::StartsWith("a.piggy: "), HasSubstr(refused.second))));
    }
}

RC_GTEST_PROP(DamagedPack, IsTheSameLevelOrRefused, (unsigned seed)) {
    std::mt19937 dice(seed);
    const Bundle bundle{"m.tmx", {{"m.tmx", map_showing("")}}};
    std::string bytes = write_pack(bundle);
    char& damaged = bytes[dice() % bytes.size()];
    damaged = static_cast<char>(damaged ^ (1 << (dice() % 8)));
    try {
        const Bundle read = open_pack_bytes(bytes).bundle;
        RC_ASSERT(read.files.at(read.map) == bundle.files.at("m.tmx"));
    } catch (const BadMap& error) {
        RC_ASSERT(std::string_view(error.what()).starts_with("a.piggy: "));
    }
}

}  // namespace
}  // namespace piggyback::content
