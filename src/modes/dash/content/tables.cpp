#include "piggyback/content/tables.hpp"

#include <fmt/format.h>
#include <zlib.h>
#include <nlohmann/json.hpp>

#include <map>
#include <set>

#include "dash/content/table_file.hpp"
#include "limits.hpp"

namespace piggyback::content {
namespace {

constexpr const char* kStages = "stage.json";
constexpr const char* kItems = "item.json";
constexpr const char* kUnlocks = "item_unlock.json";
constexpr const char* kUnlocksDotted = "item.unlock.json";

template <typename Entry>
std::optional<int> place_of(const std::vector<Entry>& entries, std::int64_t id) {
    const auto found = std::ranges::find(entries, id, &Entry::id);
    return found != entries.end() ? std::optional(static_cast<int>(found - entries.begin())) : std::nullopt;
}

template <typename Entry>
void add_once(std::vector<Entry>& entries, const Entry& entry, const Row& row) {
    place_of(entries, entry.id) ? row.refuse(fmt::format("an earlier row has the id {} too", entry.id))
                                : entries.push_back(entry);
}

std::vector<sim::DashStage> read_stages(const std::vector<Row>& rows, Findings& findings) {
    if (rows.empty()) findings.problems.push_back(fmt::format("{}: it has no stages", kStages));
    const bool has_rates = std::ranges::any_of(rows, [](const Row& row) { return row.has({"scorePerSecond"}); });
    if (!has_rates && !rows.empty()) {
        findings.warnings.push_back(
            fmt::format("{}: there is no \"scorePerSecond\", so every stage gives 1 a second", kStages));
    }
    std::vector<sim::DashStage> stages;
    std::optional<sim::Score> before;
    for (const Row& row : rows) {
        const std::optional<std::int64_t> id = row.id({"id"});
        const std::optional<sim::Score> from = row.points("score");
        const sim::Score rate = has_rates ? row.points("scorePerSecond").value_or(0) : sim::kPoint;
        if (from && &row == rows.data() && *from != 0) {
            row.refuse(fmt::format("the first stage must begin at score 0, not {}", score_text(*from)));
        } else if (from && before && *from <= *before) {
            row.refuse(fmt::format("scores must rise, but {} follows {}", score_text(*from), score_text(*before)));
        }
        if (from) before = from;
        if (id) add_once(stages, {*id, from.value_or(0), rate / sim::kStepsInSecond}, row);
    }
    return stages;
}

std::vector<sim::Item> read_items(const std::vector<Row>& rows) {
    std::vector<sim::Item> items;
    for (const Row& row : rows) {
        const std::optional<std::int64_t> id = row.id({"id"});
        const std::optional<sim::Score> score = row.points("score");
        if (id) add_once(items, {*id, score.value_or(0)}, row);
    }
    std::ranges::sort(items, {}, [](const sim::Item& item) { return std::pair(item.score, item.id); });
    return items;
}

/// What a stage's rows say together.
struct Unlock {
    std::set<int> items;
    bool is_exact = false;
};

/// If a table could not be read, references to its ids are not also reported as unknown.
void read_unlocks(const std::vector<Row>& rows, sim::Tables& tables, bool has_stages, bool has_items) {
    std::map<int, Unlock> unlocks;
    for (const Row& row : rows) {
        const std::optional<std::int64_t> id = row.id({"stage_id"});
        const Row::Ids listed = row.ids({"item_id", "item_ids", "items"}).value_or(Row::Ids{});
        const std::optional<int> stage = id ? place_of(tables.stages, *id) : std::nullopt;
        if (id && !stage && has_stages) row.refuse(fmt::format("stage {} is not in {}", *id, kStages));
        Unlock& unlock = unlocks[stage.value_or(-1)];
        if (stage && listed.is_list && std::exchange(unlock.is_exact, true)) {
            row.warn(fmt::format("stage {} has a list already, so it gets the items of both", *id));
        }
        for (const std::int64_t item_id : std::set(listed.ids.begin(), listed.ids.end())) {
            const std::optional<int> item = place_of(tables.items, item_id);
            if (item) unlock.items.insert(*item);
            if (!item && has_items) row.refuse(fmt::format("item {} is not in {}", item_id, kItems));
        }
    }
    std::set<int> items;
    for (int stage = 0; stage < std::ssize(tables.stages); ++stage) {
        if (unlocks[stage].is_exact) items.clear();
        items.merge(unlocks[stage].items);
        tables.stages[stage].items.assign(items.begin(), items.end());
    }
}

/// Writes the tables in a canonical form. A set of items that only grows is written as its additions, so that the files
/// stay small.
Bundle tidy_files(const sim::Tables& tables) {
    std::map<std::string, std::vector<std::string>> rows{{kStages, {}}, {kItems, {}}, {kUnlocks, {}}};
    for (const sim::Item& item : tables.items) {
        rows[kItems].push_back(fmt::format(R"({{"id":{},"score":{}}})", item.id, score_text(item.score)));
    }
    std::vector<int> before;
    for (const sim::DashStage& stage : tables.stages) {
        rows[kStages].push_back(fmt::format(R"({{"id":{},"score":{},"scorePerSecond":{}}})", stage.id,
                                            score_text(stage.from), score_text(stage.per_second())));
        std::vector<int> added;
        std::ranges::set_difference(stage.items, before, std::back_inserter(added));
        const bool adds_one = added.size() == 1 && stage.items.size() == before.size() + 1;
        if (std::exchange(before, stage.items) == stage.items) continue;
        Json ids = Json::array();
        for (const int item : adds_one ? added : stage.items) ids.push_back(tables.items[item].id);
        rows[kUnlocks].push_back(Json{{"stage_id", stage.id}, {"items", adds_one ? ids[0] : ids}}.dump());
    }
    Bundle bundle;
    for (const auto& [file, lines] : rows)
        bundle.files[file] = fmt::format(R"({{"data":[{}]}})", fmt::join(lines, ","));
    return bundle;
}

class Folder {
public:
    Folder(std::string path, const ReadFile& read_file, Findings& findings)
        : path_(std::move(path)), read_file_(read_file), findings_(findings) {}

    std::optional<std::vector<Row>> rows(const std::string& file) {
        const std::optional<std::string> content = bytes(file);
        if (content) return read_rows(file, *content, findings_);
        findings_.problems.push_back(file + ": " + cause_);
        return std::nullopt;
    }

    std::optional<std::vector<Row>> unlock_rows() {
        const std::optional<std::string> dotted = bytes(kUnlocksDotted);
        const std::optional<std::string> usual = bytes(kUnlocks);
        if (dotted && usual && dotted != usual) {
            findings_.problems.push_back(fmt::format("{} and {} differ: remove one", kUnlocks, kUnlocksDotted));
        }
        return rows(dotted && !usual ? kUnlocksDotted : kUnlocks);
    }

private:
    std::optional<std::string> bytes(const std::string& file) {
        try {
            return read_file_(path_.empty() ? file : path_ + "/" + file, kLargestTable + 1);
        } catch (const BadMap& error) {
            cause_ = error.what();
            return std::nullopt;
        }
    }

    std::string path_;
    const ReadFile& read_file_;
    Findings& findings_;
    std::string cause_;
};

}  // namespace

BadTables::BadTables(std::vector<std::string> all)
    : BadMap(fmt::format("the tables cannot be used: {}", fmt::join(all, "; "))), problems(std::move(all)) {}

Level load_dash(const std::string& folder, const ReadFile& read_file) {
    Findings findings;
    Folder files(folder, read_file, findings);
    sim::Tables tables;
    const auto stages = files.rows(kStages);
    if (stages) tables.stages = read_stages(*stages, findings);
    const auto items = files.rows(kItems);
    if (items) tables.items = read_items(*items);
    if (const auto unlocks = files.unlock_rows()) read_unlocks(*unlocks, tables, stages.has_value(), items.has_value());
    if (const std::size_t count = findings.problems.size(); count > kMostProblems) {
        findings.problems.resize(kMostProblems);
        findings.problems.push_back(fmt::format("and {} more", count - kMostProblems));
    }
    if (!findings.problems.empty()) throw BadTables(std::move(findings.problems));
    Level level{.bundle = tidy_files(tables), .problems = std::move(findings.warnings)};
    if (level.bundle.files[kUnlocks].size() > kLargestTable) {
        throw BadTables({fmt::format("{}: its stages' sets, written out, are larger than 1 MiB", kUnlocks)});
    }
    level.rules = sim::dash_level(std::move(tables));
    return level;
}

std::string fingerprint(const Level& dash) {
    std::string all;
    for (const auto& [file, text] : dash.bundle.files) all += text;
    const auto* bytes = reinterpret_cast<const Bytef*>(all.data());
    return fmt::format("{:08x}{:08x}", crc32_z(0, bytes, all.size()), adler32_z(1, bytes, all.size()));
}

std::string score_text(sim::Score score) {
    std::string text = fmt::format("{}.{:08}", score / sim::kPoint, score % sim::kPoint);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

}  // namespace piggyback::content
