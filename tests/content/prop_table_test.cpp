#include <gmock/gmock.h>

#include <set>

#include "draft.hpp"
#include "piggyback/content/detail/prop_files.hpp"
#include "piggyback/sim/detail/prop_type.hpp"
#include "piggyback/sim/world.hpp"

namespace piggyback::content {
namespace {

/// Whether an object of that class with that one property has a problem that contains `words`.
bool complains(const sim::PropType& type, std::string_view name, const std::string& value, const std::string& words) {
    Draft draft;
    draft.properties["piggyback"] = std::to_string(sim::kRulesVersion);
    draft.things[4] = {.kind = std::string(type.name), .properties = {{std::string(name), value}}};
    return std::ranges::any_of(draft.load().problems,
                               [&](const std::string& problem) { return problem.find(words) != std::string::npos; });
}

TEST(PropTable, IsWhatTiledsFilesAndTheDocsSay) {
    const std::string root = PIGGYBACK_TESTS_DIR "/../";
    const auto files = prop_files(root);
    EXPECT_EQ(files.size(), sim::all_prop_types().size() + 5);
    for (const auto& [path, text] : files) {
        EXPECT_EQ(read_from_disk(root + path, 1 << 20), text) << path << " is out of date: run scripts/make_tiles";
    }
}

TEST(PropTable, GivesTiledItsChoicesAndNewMapsTheNewestFormat) {
    const std::string root = PIGGYBACK_TESTS_DIR "/../";
    const auto files = prop_files(root);
    std::string project = files.at("assets/levels/piggyback.tiled-project");
    std::erase_if(project, [](char letter) { return letter == '\n' || letter == ' ' || letter == '"'; });
    for (const char* list : {"[meadow,attic,", "[level,crown,", "[hold,toggle,once]"})
        EXPECT_THAT(project, testing::HasSubstr(list));
    for (const char* mode : {"workshop", "playground", "dash"}) EXPECT_THAT(project, Not(testing::HasSubstr(mode)));
    EXPECT_THAT(files.at("assets/levels/objecttypes.xml"),
                testing::HasSubstr(R"(name="mode" type="string" propertytype="switch mode" default="hold")"));
    EXPECT_THAT(read_from_disk(root + "assets/levels/extensions/piggyback.js", 1 << 20),
                testing::HasSubstr(fmt::format("FORMAT = \"{}\";", sim::kRulesVersion)));
}

TEST(PropTable, HasDistinctNamesAndLeavesTheFirstFormatAsItWas) {
    std::set<std::string_view> names;
    int released = 0;
    for (const sim::PropType* type : sim::all_prop_types()) {
        EXPECT_TRUE(names.insert(type->name).second) << type->name;
        EXPECT_EQ(sim::type_of(type->kind).kind, type->kind) << type->name;
        EXPECT_EQ(type->traits.resizes, type->resized != nullptr) << type->name;
        EXPECT_LE(type->since, sim::kRulesVersion) << type->name;
        released += type->since == 1 ? 1 : 0;
    }
    EXPECT_EQ(released, 22);
}

TEST(PropTable, RefusesEachPropertyBeyondItsLimitsAndOnPropsThatLackIt) {
    std::set<std::string_view> every_name;
    for (const sim::PropType* type : sim::all_prop_types()) {
        for (const sim::Property* property : sim::properties_of(*type)) every_name.insert(property->name);
    }
    for (const sim::PropType* type : sim::all_prop_types()) {
        std::set<std::string_view> lacking = every_name;
        for (const sim::Property* property : sim::properties_of(*type)) {
            SCOPED_TRACE(fmt::format("{} of a {}", property->name, type->name));
            EXPECT_EQ(lacking.erase(property->name), 1U);
            const std::string most =
                property->words.empty() ? fmt::format("{:f}", property->most) : std::string(property->words.back());
            const std::string complaint = fmt::format("its {} is", property->name);
            EXPECT_FALSE(complains(*type, property->name, most, complaint));
            EXPECT_TRUE(complains(*type, property->name, fmt::format("{:f} + 1", property->most), complaint));
        }
        for (const std::string_view name : lacking) {
            EXPECT_TRUE(complains(*type, name, "1", fmt::format("a {} has no property \"{}\"", type->name, name)))
                << name;
        }
    }
}

TEST(PropTable, ReportsPropertiesAndWiresThatWouldDoNothing) {
    Draft draft;
    draft.things[1].properties = {{"when", "n > 2"}};
    draft.things[4] = {.kind = "key", .properties = {{"height", "3"}}};
    draft.things[5] = {.kind = "coin", .properties = {{"target", "6"}}};
    draft.things[6] = {.kind = "crate", .area = {12, 8, 1, 1}};
    EXPECT_THAT(draft.load().problems,
                testing::ElementsAre(R"(mine.tmx: object 1 (spawn): a spawn has no property "when")",
                                     R"(mine.tmx: object 4 (key): a key has no property "height")",
                                     "mine.tmx: object 6 (crate): wires do nothing to it"));
}

}  // namespace
}  // namespace piggyback::content
