#include "dash/content/table_file.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "piggyback/content/tables.hpp"

namespace piggyback::content {
namespace {

constexpr double kMostPoints = 1e9;
constexpr double kLargestId = 1e15;
constexpr std::int64_t kMillion = 1'000'000;

/// "Stage_ID", "stage id" and "stageId" are one name.
std::string bare(std::string_view name) {
    std::string letters;
    for (const unsigned char letter : name) {
        if (letter != '_' && letter != '-' && letter != ' ') letters += static_cast<char>(std::tolower(letter));
    }
    return letters;
}

std::vector<const Json*> fields_named(const Json& object, Row::Names names) {
    std::vector<const Json*> found;
    for (const auto& field : object.items()) {
        const auto is_it = [key = bare(field.key())](const char* name) { return bare(name) == key; };
        if (!field.value().is_null() && std::ranges::any_of(names, is_it)) found.push_back(&field.value());
    }
    return found;
}

std::string shown(const Json& value) {
    return fmt::format("{:.40}", value.dump());
}

std::optional<std::int64_t> as_id(const Json& value) {
    const double number = value.is_number() ? value.get<double>() : 0.5;
    if (number != std::floor(number) || std::abs(number) > kLargestId) return std::nullopt;
    return static_cast<std::int64_t>(number);
}

}  // namespace

Row::Row(Json fields, std::string place, Findings& findings)
    : fields_(std::make_shared<Json>(std::move(fields))), place_(std::move(place)), findings_(&findings) {}

void Row::refuse(const std::string& cause) const {
    findings_->problems.push_back(place_ + ": " + cause);
}

void Row::warn(const std::string& cause) const {
    findings_->warnings.push_back(place_ + ": " + cause);
}

bool Row::has(Names names) const {
    return !fields_named(*fields_, names).empty();
}

const Json* Row::value(Names names) const {
    const std::vector<const Json*> found = fields_named(*fields_, names);
    if (found.empty()) {
        refuse(fmt::format("\"{}\" is missing", *names.begin()));
    } else if (std::ranges::any_of(found, [&](const Json* other) { return *other != *found.front(); })) {
        refuse(fmt::format("\"{}\" is given twice, in two spellings and with two values", *names.begin()));
    } else {
        return found.front();
    }
    return nullptr;
}

std::optional<std::int64_t> Row::id(Names names) const {
    const Json* found = value(names);
    const std::optional<std::int64_t> number = found != nullptr ? as_id(*found) : std::nullopt;
    if (found != nullptr && !number) {
        refuse(fmt::format("\"{}\" is {}, but must be a whole number without quotes", *names.begin(), shown(*found)));
    }
    return number;
}

std::optional<sim::Score> Row::points(const char* name) const {
    const Json* found = value({name});
    if (found == nullptr) return std::nullopt;
    const double number = found->is_number() ? found->get<double>() : -1;
    if (number < 0 || number > kMostPoints) {
        refuse(fmt::format("\"{}\" is {}, but must be a number from 0 to {:.0f} without quotes", name, shown(*found),
                           kMostPoints));
        return std::nullopt;
    }
    const sim::Score score = std::llround(number * kMillion) * (sim::kPoint / kMillion);
    // A spreadsheet's 0.30000000000000004 is worth no warning.
    if (std::abs(sim::to_points(score) - number) > number * 1e-12) {
        warn(fmt::format("\"{}\" has more than six decimals, and is taken as {}", name, score_text(score)));
    }
    return score;
}

std::optional<Row::Ids> Row::ids(Names names) const {
    const Json* found = value(names);
    if (found == nullptr) return std::nullopt;
    Ids result{.is_list = found->is_array()};
    for (const Json& entry : result.is_list ? *found : Json::array({*found})) {
        const std::optional<std::int64_t> number = as_id(entry);
        if (!number) {
            refuse(fmt::format("\"{}\" is {}, but must be a whole number or a list of them, without quotes",
                               *names.begin(), shown(*found)));
            return std::nullopt;
        }
        result.ids.push_back(*number);
    }
    return result;
}

std::optional<std::vector<Row>> read_rows(const std::string& file, const std::string& bytes, Findings& findings) {
    const auto refuse = [&](const std::string& cause) {
        findings.problems.push_back(file + ": " + cause);
        return std::nullopt;
    };
    if (bytes.size() > kLargestTable) return refuse("it is larger than 1 MiB");
    Json table;
    try {
        table = parse_json(bytes);
    } catch (const BadMap& error) {
        return refuse(error.what());
    }
    const std::vector<const Json*> data = table.is_object() ? fields_named(table, {"data"}) : decltype(data){};
    if (data.size() != 1 || !data[0]->is_array())
        return refuse("it must be an object with one \"data\", a list of rows");
    if (std::ssize(*data[0]) > sim::kMostTableRows) {
        return refuse(fmt::format("it has more than {} rows", sim::kMostTableRows));
    }
    std::vector<Row> rows;
    int number = 0;
    for (const Json& fields : *data[0]) {
        const Row row(fields, fmt::format("{}: row {}", file, ++number), findings);
        fields.is_object() ? rows.push_back(row) : row.refuse("it must be an object, in braces");
    }
    return rows;
}

}  // namespace piggyback::content
