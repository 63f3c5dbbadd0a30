#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace piggyback::content {

/// Arithmetic, comparisons and logic over named values, such as "ceil(n / 2) + 1". True is 1.
class Formula {
public:
    /// The value of a name with its arguments, if there is such a name.
    using Names = std::function<std::optional<double>(const std::string& name, std::span<const double> arguments)>;

    /// Both throw BadMap with the cause.
    explicit Formula(std::string_view text);
    double value(const Names& names) const;

private:
    /// A node of the parsed formula. One with no name is a number.
    struct Term {
        std::string name;
        /// The indexes of the arguments' terms.
        std::vector<std::size_t> arguments;
        double number = 0;
    };
    class Parser;

    double value_at(std::size_t index, const Names& names) const;

    /// Each term comes after its arguments.
    std::vector<Term> terms_;
};

/// In lower case, without the spaces around it.
std::string folded(std::string_view text);

}  // namespace piggyback::content
