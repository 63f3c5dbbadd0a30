#include <gmock/gmock.h>

#include "support/small_tables.hpp"

namespace piggyback::content {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using tests::table_files;
using Ids = std::vector<std::int64_t>;

constexpr const char* kStages = R"({"id":1,"score":0,"scorePerSecond":1},{"id":2,"score":10,"scorePerSecond":2.5},
    {"id":3,"score":20,"scorePerSecond":3},{"id":4,"score":30,"scorePerSecond":4})";
constexpr const char* kItems = R"({"id":7,"score":1},{"id":8,"score":2},{"id":9,"score":3})";

std::vector<Ids> sets_of(const std::string& unlocks) {
    const sim::Tables tables = *load_level(table_files(kStages, kItems, unlocks)).rules.tables;
    std::vector<Ids> sets;
    for (const sim::DashStage& stage : tables.stages) {
        Ids& ids = sets.emplace_back();
        for (const int item : stage.items) ids.push_back(tables.items[item].id);
    }
    return sets;
}

std::vector<std::string> problems_of(const Bundle& files) {
    try {
        load_level(files);
    } catch (const BadTables& error) {
        return error.problems;
    }
    return {};
}

TEST(Tables, AddASingleIdReplaceByAListAndKeepWithNoRow) {
    EXPECT_THAT(sets_of(R"({"stage_id":2,"item_id":7},{"stage_id":4,"item_id":8},{"stage_id":4,"item_id":9})"),
                ElementsAre(Ids{}, Ids{7}, Ids{7}, Ids{7, 8, 9}));
    EXPECT_THAT(
        sets_of(R"({"stageId":3,"items":[]},{"id":1,"stageId":1,"itemIds":[8,7]},{"id":1,"stageId":2,"item_id":[9]})"),
        ElementsAre(Ids{7, 8}, Ids{9}, Ids{}, Ids{}));
}

TEST(Tables, ReadTheSameHoweverTheyAreWritten) {
    const Level clean =
        load_level(table_files(R"({"id":1,"score":0,"scorePerSecond":0.3})", kItems, R"({"stage_id":1,"item_id":7})"));
    Bundle files =
        table_files("{\"ID\":1.0,\r\n\"Score\":0, /* a note */ \"score_per_second\":0.30000000000000004,\"hat\":[]}",
                    R"({"id":9,"score":3},{"id":7,"score":1e0},{"id":8,"score":2,"image":"a.png"})",
                    R"({"StageID":1,"ITEMS":[7,7]})");
    files.files["stage.json"].insert(0, "\xef\xbb\xbf");
    files.files["item.unlock.json"] = files.files.extract("item_unlock.json").mapped();
    const Level other = load_level(files);
    EXPECT_EQ(other.rules.tables, clean.rules.tables);
    EXPECT_EQ(fingerprint(other), fingerprint(clean));
    EXPECT_THAT(other.problems, IsEmpty());
    EXPECT_EQ(load_level(clean.bundle).rules.tables, clean.rules.tables);
    EXPECT_NE(fingerprint(*tests::small_dash("1.5")), fingerprint(*tests::small_dash("1.500001")));
}

TEST(Tables, WarnOfAMissingRateColumnAndOfRounding) {
    const Level level =
        load_level(table_files(R"({"id":1,"score":0,"stageScore":5})", R"({"id":1,"score":0.3333333333})", ""));
    EXPECT_EQ(level.rules.tables->stages[0].per_second(), sim::kPoint);
    EXPECT_THAT(
        level.problems,
        ElementsAre(HasSubstr("1 a second"),
                    HasSubstr("item.json: row 1: \"score\" has more than six decimals, and is taken as 0.333333")));
}

TEST(Tables, AreRefusedWithEveryProblemAtOnce) {
    const Bundle files = table_files(
        R"({"id":1,"score":40,"scorePerSecond":1},{"id":2,"score":40,"scorePerSecond":"2"},{"id":2,"score":50},7)",
        R"({"id":1.5,"score":-1},{"id":2,"score":1,"SCORE":2})",
        R"({"stage_id":9,"items":[2,3]},{"stage_id":1,"items":"2"},{"items":2})");
    EXPECT_THAT(
        problems_of(files),
        testing::UnorderedElementsAre(
            "stage.json: row 1: the first stage must begin at score 0, not 40",
            HasSubstr("stage.json: row 2: \"scorePerSecond\" is \"2\", but must be a number"),
            "stage.json: row 2: scores must rise, but 40 follows 40",
            "stage.json: row 3: \"scorePerSecond\" is missing", "stage.json: row 3: an earlier row has the id 2 too",
            HasSubstr("stage.json: row 4: it must be an object"), HasSubstr("item.json: row 1: \"id\" is 1.5"),
            HasSubstr("item.json: row 1: \"score\" is -1"), HasSubstr("item.json: row 2: \"score\" is given twice"),
            "item_unlock.json: row 1: stage 9 is not in stage.json",
            "item_unlock.json: row 1: item 3 is not in item.json",
            HasSubstr("item_unlock.json: row 2: \"item_id\" is \"2\""),
            "item_unlock.json: row 3: \"stage_id\" is missing"));
}

TEST(Tables, NameAFileThatIsNoTableWithoutBlamingTheOthers) {
    std::string many_rows = R"({"data":[{})";
    for (int row = 0; row < sim::kMostTableRows; ++row) many_rows += ",{}";
    const std::vector<std::pair<std::string, std::string>> cases{{"{\n\n\"data\":[,", "line 3 is not JSON"},
                                                                 {"[]", "\"data\""},
                                                                 {std::string(5000, '['), "nested"},
                                                                 {std::string(2 << 20, ' '), "1 MiB"},
                                                                 {many_rows + "]}", "1000 rows"},
                                                                 {"1e999", "too large"}};
    for (const auto& [text, cause] : cases) {
        Bundle files = table_files(kStages, kItems, R"({"stage_id":1,"item_id":7})");
        files.files["item.json"] = text;
        EXPECT_THAT(problems_of(files), ElementsAre(AllOf(testing::StartsWith("item.json: "), HasSubstr(cause))));
    }
    EXPECT_THAT(problems_of(table_files("", "", "")), ElementsAre("stage.json: it has no stages"));
    Bundle twice = table_files(kStages, kItems, "");
    twice.files["item.unlock.json"] = "{}";
    EXPECT_THAT(problems_of(twice), ElementsAre(HasSubstr("remove one")));
}

}  // namespace
}  // namespace piggyback::content
