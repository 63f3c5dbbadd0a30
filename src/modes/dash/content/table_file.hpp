#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "document.hpp"
#include "piggyback/sim/tables.hpp"

namespace piggyback::content {

struct Findings {
    std::vector<std::string> problems;
    std::vector<std::string> warnings;
};

/// One row of a table. What is wrong with it goes to the findings, and then there is no value.
class Row {
public:
    /// The names that a column may have. Error messages use the first.
    using Names = std::initializer_list<const char*>;

    Row(Json fields, std::string place, Findings& findings);

    bool has(Names names) const;
    std::optional<std::int64_t> id(Names names) const;
    std::optional<sim::Score> points(const char* name) const;

    struct Ids {
        std::vector<std::int64_t> ids;
        bool is_list = false;
    };
    std::optional<Ids> ids(Names names) const;

    void refuse(const std::string& cause) const;
    void warn(const std::string& cause) const;

private:
    const Json* value(Names names) const;

    std::shared_ptr<const Json> fields_;
    std::string place_;
    Findings* findings_;
};

/// Nothing if the file is no table at all.
std::optional<std::vector<Row>> read_rows(const std::string& file, const std::string& bytes, Findings& findings);

inline constexpr std::size_t kLargestTable = std::size_t{1} << 20;

}  // namespace piggyback::content
