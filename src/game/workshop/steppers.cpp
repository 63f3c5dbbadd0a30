#include "workshop/steppers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <vector>

#include "piggyback/sim/detail/edits.hpp"
#include "piggyback/sim/level.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::game {
namespace {

using PropertyType = sim::Property::Type;

/// These number something, and so do not grow with the party.
constexpr std::array<std::string_view, 4> kOrdinals{"owner", "pair", "leg", "carried_until"};

struct StepValue {
    std::string text;
    /// A string's key, and what fills it. With none, it is shown as it is.
    std::string key;
    double number = 0;
};

bool is_for_layout(const sim::Property& property) {
    return std::ranges::count(sim::layout_properties(), property.name, &sim::Property::name) > 0;
}

std::vector<StepValue> sizes_of_party() {
    std::vector<StepValue> values{{"true", "value.always"}};
    for (int size = sim::kSmallestParty + 1; size <= sim::kLargestParty; ++size)
        values.push_back({fmt::format("n >= {}", size), "value.at_least", 1.0 * size});
    for (int size = sim::kSmallestParty; size < sim::kLargestParty; ++size)
        values.push_back({fmt::format("n <= {}", size), "value.at_most", 1.0 * size});
    return values;
}

std::vector<StepValue> tiles_for_each_player() {
    std::vector<StepValue> values;
    for (int halves = -4; halves <= 4; ++halves) {
        const double each = halves / 2.0;
        const std::string text = halves == 0 ? "0" : halves == 2 ? "n - 2" : fmt::format("(n - 2) * {}", each);
        values.push_back({text, halves == 0 ? "" : "value.each", each});
    }
    return values;
}

std::vector<StepValue> counts(const sim::Property& property) {
    std::vector<StepValue> values;
    if (std::ranges::count(kOrdinals, property.name) == 0)
        values = {{"n", "value.everyone"}, {"n - 1", "value.all_but_one"}, {"ceil(n / 2)", "value.half"}};
    for (int count = std::min(static_cast<int>(property.usual), 1); count <= 2 * sim::kLargestParty; ++count)
        values.push_back({std::to_string(count)});
    return values;
}

/// Empty for a plain number.
std::vector<StepValue> values_of(const sim::Property& property) {
    if (property.type == PropertyType::count) return counts(property);
    if (is_for_layout(property))
        return property.type == PropertyType::flag ? sizes_of_party() : tiles_for_each_player();
    if (property.type == PropertyType::flag) return {{"false", "value.no"}, {"true", "value.yes"}};
    std::vector<StepValue> values;
    for (const std::string_view word : property.words)
        values.push_back({std::string(word), fmt::format("word.{}", word)});
    return values;
}

std::string usual_value(const sim::Property& property) {
    if (property.type == PropertyType::choice) return std::string(property.words[static_cast<int>(property.usual)]);
    if (property.type == PropertyType::flag) return property.usual != 0 ? "true" : "false";
    return fmt::format("{}", property.usual);
}

/// The size of `values` if it is not among them.
std::size_t place_among(const std::vector<StepValue>& values, const std::string& text) {
    const auto unspaced = [](std::string spaced) {
        std::erase(spaced, ' ');
        return spaced;
    };
    return std::ranges::find(values, unspaced(text), [&](const StepValue& value) { return unspaced(value.text); }) -
           values.begin();
}

std::optional<double> plain_number(const std::string& text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_whole_text = error == std::errc() && end == text.data() + text.size();
    return is_whole_text && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string stepped_number(const sim::Property& property, double number, int way) {
    const double step = std::abs(number + way * 0.25) > 10 ? 1 : 0.5;
    const double next = way * (std::floor(way * number / step + 1e-9) + 1) * step;
    return fmt::format("{}", std::clamp(next, property.least, property.most) + 0.0);
}

}  // namespace

std::string stepped(const sim::Property& property, const std::string& text, int way) {
    const std::vector<StepValue> values = values_of(property);
    if (values.empty()) return stepped_number(property, plain_number(text).value_or(property.usual), way);
    std::size_t place = place_among(values, text);
    if (place == values.size()) place = place_among(values, usual_value(property));
    return values[(place + values.size() + way) % values.size()].text;
}

std::string value_label(const Strings& strings, const sim::Property& property, const std::string& text) {
    const std::string value = text.empty() ? usual_value(property) : text;
    const std::optional<double> number = plain_number(value);
    if (number) {
        const char* sign = *number == 0 ? "zero" : *number < 0 ? "negative" : "positive";
        const std::string key = fmt::format("value.{}.{}", sign, property.name);
        if (strings.has(key)) return strings(key, std::abs(*number));
    }
    const std::vector<StepValue> values = values_of(property);
    const std::size_t place = place_among(values, value);
    if (place < values.size())
        return strings.has(values[place].key) ? strings(values[place].key, values[place].number) : value;
    return number ? fmt::format("{:g}", *number) : strings("value.formula");
}

std::string property_hint(const Strings& strings, const std::string& label, const sim::Property& property,
                          const std::string& text) {
    if (value_label(strings, property, text) == strings("value.formula"))
        return strings("value.formula_hint", wire::printable(text, sim::edit::kLongestValue));
    const std::string key = fmt::format("property.{}.tip", property.name);
    return strings.has(key) ? label + ":  " + strings(key) : label;
}

std::string property_label(const Strings& strings, const sim::PropType& type, const sim::Property& property) {
    for (const std::string& key :
         {fmt::format("property.{}.{}", type.name, property.name), fmt::format("property.{}", property.name)}) {
        if (strings.has(key)) return strings(key);
    }
    return std::string(property.name);
}

}  // namespace piggyback::game
