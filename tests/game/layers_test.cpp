// The folders of src/game are layers, and includes between them run one way.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace piggyback::game {
namespace {

namespace fs = std::filesystem;

/// A folder may include from those before it.
constexpr std::array<std::string_view, 20> kFolderOrder{
    "draw",       // the painter, and the components that everything on screen is made of
    "input",      // devices, and who they steer
    "audio",      // sound effects and music
    "text",       // translations, and numbers as text
    "saves",      // settings, the campaign with its best times, replays and scores
    "session",    // the connection to a party
    "ui",         // widgets, the page stack, toasts, and the table of screens and pages
    "world",      // characters, scenery and backdrops
    "prop_art",   // what every kind of prop is drawn with
    "map",        // a level's map, its camera and its thumbnail
    "mode_view",  // what every mode is shown with
    "versus",     // what every versus game is shown with
    "controls",   // from input to what the session sends
    "phones",     // phones as pads: who they are, their seats, and what they are told
    "hud",        // what lies over a party's world
    "menus",      // the pages
    "workshop",   // building a level together
    "replay",     // watching a replay
    "screens",    // title, home and party, put together from all the above
    "window",     // owns the services, and runs the loop
};

fs::path source_folder() {
    return fs::path(PIGGYBACK_TESTS_DIR) / "../src";
}

std::ptrdiff_t layer_of(const std::string& folder) {
    return std::ranges::find(kFolderOrder, folder) - kFolderOrder.begin();
}

/// Modes and props have parts in other modules too.
bool is_game_source(const fs::path& file) {
    const fs::path inside = file.lexically_relative(source_folder());
    const auto is_game = [](const fs::path& part) { return part.stem() == "game"; };
    return fs::is_regular_file(file) && std::ranges::any_of(inside, is_game);
}

/// The includes, in the module's files under `folder`, of any layer after `highest`. Each is "file: include".
std::vector<std::string> includes_above(const fs::path& folder, const std::string& highest) {
    constexpr std::string_view kInclude = "#include \"";
    std::vector<std::string> found;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!is_game_source(entry.path())) continue;
        std::ifstream file(entry.path());
        for (std::string line; std::getline(file, line);) {
            if (!line.starts_with(kInclude)) continue;
            const std::string first = line.substr(kInclude.size(), line.find('/') - kInclude.size());
            const bool is_higher = layer_of(first) > layer_of(highest) && layer_of(first) < std::ssize(kFolderOrder);
            // A relative path could reach any layer, or one mode's or prop's own folder.
            if (is_higher || first == "..") found.push_back(entry.path().string() + ": " + line);
        }
    }
    return found;
}

TEST(GameLayers, AreAllThatIsInTheModule) {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(source_folder() / "game")) {
        names.push_back(entry.path().filename().string());
    }
    EXPECT_THAT(names, testing::UnorderedElementsAreArray(kFolderOrder));
}

TEST(GameLayers, IncludeOnlyEarlierOnes) {
    for (const std::string_view folder : kFolderOrder) {
        EXPECT_THAT(includes_above(source_folder() / "game" / folder, std::string(folder)), testing::IsEmpty());
    }
}

TEST(GameLayers, AboveTheirOwnAreClosedToModesAndProps) {
    EXPECT_THAT(includes_above(source_folder() / "modes", "versus"), testing::IsEmpty());
    EXPECT_THAT(includes_above(source_folder() / "props", "prop_art"), testing::IsEmpty());
}

TEST(GameLayers, InTheWrongOrderWouldBeNoticed) {
    EXPECT_THAT(includes_above(source_folder() / "game/hud", "draw"),
                testing::Contains(testing::HasSubstr("ui/widgets.hpp")));
    EXPECT_THAT(includes_above(source_folder() / "props", "world"), testing::Contains(testing::HasSubstr("key")));
}

}  // namespace
}  // namespace piggyback::game
