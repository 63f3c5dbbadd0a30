// Best times and proofs are stored under this key, so what goes into it for an existing level must never change.
#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "piggyback/content/detail/digest.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "piggyback/content/detail/proofs.hpp"

namespace piggyback::content {
namespace {

class KeyText {
public:
    void add(std::int64_t number) { (text_ += fmt::format_int(number).c_str()) += ' '; }
    void add(const sim::Box& box) {
        for (const sim::Length side : {box.left, box.bottom, box.right, box.top}) add(side);
    }
    void add_word(std::string_view word) { (text_ += word) += ' '; }

    std::string key() const { return digest_of(text_); }

private:
    std::string text_;
};

/// From left to right.
std::vector<sim::Box> distinct_solids(const sim::Ground& ground) {
    constexpr sim::Length kEverywhere = 1 << 29;
    std::vector<sim::Box> solids;
    ground.each_near(sim::Box{}.grown(kEverywhere, kEverywhere), [&](const sim::Box& solid) {
        if (!solid.is_empty()) solids.push_back(solid);
    });
    std::ranges::sort(solids, {},
                      [](const sim::Box& box) { return std::tuple(box.left, box.bottom, box.right, box.top); });
    solids.erase(std::unique(solids.begin(), solids.end()), solids.end());
    return solids;
}

/// The area that is solid, however it is cut into boxes: each height at which it changes, with the stretches above.
void add_ground_to_key(KeyText& text, const sim::Ground& ground) {
    const std::vector<sim::Box> solids = distinct_solids(ground);
    std::vector<sim::Length> heights;
    for (const sim::Box& solid : solids) heights.insert(heights.end(), {solid.bottom, solid.top});
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    const auto row_at = [&](sim::Length y) { return std::ranges::lower_bound(heights, y) - heights.begin(); };

    // Thousands of crossing bars make an outline of millions of corners. Such a map is known by its boxes.
    constexpr std::int64_t kMostCrossings = 4'000'000;
    std::int64_t crossings = 0;
    for (const sim::Box& solid : solids) crossings += row_at(solid.top) - row_at(solid.bottom);
    if (crossings > kMostCrossings) {
        for (const sim::Box& solid : solids) text.add(solid);
        return;
    }

    std::vector<std::vector<sim::Length>> rows(heights.size());
    for (const sim::Box& solid : solids) {
        for (auto row = row_at(solid.bottom); heights[row] < solid.top; ++row) {
            std::vector<sim::Length>& ends = rows[row];
            if (ends.empty() || ends.back() < solid.left) ends.insert(ends.end(), {solid.left, solid.right});
            ends.back() = std::max(ends.back(), solid.right);
        }
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (row > 0 && rows[row] == rows[row - 1]) continue;
        text.add_word("row");
        text.add(heights[row]);
        for (const sim::Length end : rows[row]) text.add(end);
    }
}

/// A new member of sim::Prop goes at the end.
auto numbers_in_key(const sim::Prop& prop) {
    const auto all = [](auto... members) { return std::array{static_cast<std::int64_t>(members)...}; };
    return all(prop.kind, prop.present, prop.facing, prop.need, prop.owner, prop.latch, prop.one_way, prop.travel_x,
               prop.travel_y, prop.speed, prop.rope_length, prop.duration, prop.signals, prop.inverted, prop.time_on,
               prop.time_off, prop.phase, prop.time_gone, prop.team, prop.leg, prop.cuts, prop.takes,
               prop.carried_until, prop.lesson, prop.bears, prop.lob, prop.range, prop.most, prop.size, prop.sharing,
               prop.pull, prop.pair, prop.load, prop.sink, prop.fling, prop.is_strict, prop.floats, prop.is_contrary);
}

/// What is as usual is left out, so that a new member changes no key.
void add_layout_to_key(KeyText& text, const std::vector<sim::Prop>& layout) {
    const auto usual = numbers_in_key({});
    text.add_word("layout");
    for (const sim::Prop& prop : layout) {
        text.add_word("prop");
        text.add(prop.box);
        const auto numbers = numbers_in_key(prop);
        for (int member = 0; member < std::ssize(numbers); ++member) {
            if (numbers.at(member) == usual.at(member)) continue;
            text.add(member);
            text.add(numbers.at(member));
        }
        text.add_word("from");
        for (const int source : prop.sources) text.add(source);
    }
}

}  // namespace

std::string content_key(const Level& level) {
    const sim::Level& rules = level.rules;
    KeyText text;
    text.add_word(mode_of(level).name);
    text.add(rules.rules_version);
    text.add(rules.view);
    text.add(rules.spawn);
    add_ground_to_key(text, rules.ground);
    for (const std::vector<sim::Prop>& layout : rules.layouts) add_layout_to_key(text, layout);
    for (const std::vector<sim::Prop>& layout : rules.mode_layouts) add_layout_to_key(text, layout);
    text.add_word("legs");
    for (const sim::BodyId start : rules.leg_starts) text.add(start);
    return text.key();
}

}  // namespace piggyback::content
