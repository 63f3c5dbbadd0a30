// For describing props: the kinds of property, and those that several props have.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "piggyback/sim/detail/prop_type.hpp"

namespace piggyback::sim {

/// To the nearest whole pixel.
inline Length pixels_of(double tiles) {
    return static_cast<Length>(std::lround(tiles * kBodyPixels)) * kPixel;
}

inline int steps_of(double seconds) {
    return static_cast<int>(std::lround(seconds * kStepsInSecond));
}

namespace property {

using Store = decltype(Property::store);

constexpr Property flag(std::string_view name, bool usual, std::string_view help, Store store) {
    return {name, Property::Type::flag, usual ? 1.0 : 0.0, -1e6, 1e6, {}, help, store};
}

constexpr Property count(std::string_view name, int usual, std::string_view help, Store store) {
    return {name, Property::Type::count, 1.0 * usual, 0, kMostProps, {}, help, store};
}

constexpr Property number(std::string_view name, double usual, double least, double most, std::string_view help,
                          Store store) {
    return {name, Property::Type::number, usual, least, most, {}, help, store};
}

constexpr Property distance(std::string_view name, std::string_view help, Store store) {
    return number(name, 0, -1024, 1024, help, store);
}

constexpr Property duration(std::string_view name, double usual, std::string_view help, Store store) {
    return number(name, usual, 0, 3600, help, store);
}

constexpr Property since(int rules_version, Property property) {
    property.since = rules_version;
    return property;
}

template <typename Value>
struct Choice {
    std::string_view word;
    Value value;
};

template <const auto& kChoices>
inline constexpr auto kWordsOf = [] {
    std::array<std::string_view, kChoices.size()> words;
    for (std::size_t at = 0; at < words.size(); ++at) words.at(at) = kChoices.at(at).word;
    return words;
}();

/// Stores one of an array of Choices in that member of the prop.
template <auto kMember, const auto& kChoices, typename Value>
constexpr Property choice(std::string_view name, Value usual) {
    const auto place = std::ranges::find(kChoices, usual, &Choice<Value>::value) - kChoices.begin();
    return {.name = name,
            .type = Property::Type::choice,
            .usual = static_cast<double>(place),
            .most = kChoices.size() - 1.0,
            .words = kWordsOf<kChoices>,
            .store = [](Prop& prop, double at) { prop.*kMember = kChoices.at(static_cast<std::size_t>(at)).value; }};
}

inline constexpr std::array<Choice<Side>, 4> kSides{
    {{"left", Side::left}, {"right", Side::right}, {"up", Side::up}, {"down", Side::down}}};

constexpr Property facing(Side usual) {
    return choice<&Prop::facing, kSides>("facing", usual);
}

inline constexpr std::array<Choice<Latch>, 3> kLatches{
    {{"hold", Latch::hold}, {"toggle", Latch::toggle}, {"once", Latch::once}}};

constexpr Property latch() {
    return choice<&Prop::latch, kLatches>("mode", Latch::hold);
}

constexpr Property range(double usual, std::string_view help) {
    return number("range", usual, 0, 100, help, [](Prop& prop, double tiles) { prop.range = pixels_of(tiles); });
}

constexpr Property most(std::string_view help) {
    return count("most", 0, help, [](Prop& prop, double players) { prop.most = static_cast<int>(players); });
}

constexpr Property strict(std::string_view name, bool usual, std::string_view help) {
    return flag(name, usual, help, [](Prop& prop, double holds) { prop.is_strict = holds != 0; });
}

constexpr Property contrary(std::string_view name, std::string_view help) {
    return flag(name, false, help, [](Prop& prop, double holds) { prop.is_contrary = holds != 0; });
}

constexpr Property need() {
    return count("need", 1, "", [](Prop& prop, double bodies) { prop.need = std::max(static_cast<int>(bodies), 1); });
}

constexpr Property owner() {
    return count("owner", 0, "", [](Prop& prop, double seat) { prop.owner = static_cast<int>(seat); });
}

constexpr Property signals(std::string_view help) {
    return count("signals", 0, help, [](Prop& prop, double wires) { prop.signals = static_cast<int>(wires); });
}

/// In tiles a second.
constexpr Property speed(double usual) {
    return number("speed", usual, 0.1, 20, "", [](Prop& prop, double tiles) {
        prop.speed = static_cast<Length>(std::lround(tiles * kBodySize / kStepsInSecond));
    });
}

constexpr Property seconds(double usual, std::string_view help) {
    return duration("seconds", usual, help, [](Prop& prop, double time) { prop.duration = steps_of(time); });
}

constexpr Property travel_x() {
    return distance("travel_x", "", [](Prop& prop, double tiles) { prop.travel_x = pixels_of(tiles); });
}

/// Down is positive, as in Tiled.
constexpr Property travel_y() {
    return distance("travel_y", "", [](Prop& prop, double tiles) { prop.travel_y = -pixels_of(tiles); });
}

constexpr Property one_way(bool usual) {
    return flag("oneway", usual, "", [](Prop& prop, double holds) { prop.one_way = holds != 0; });
}

}  // namespace property
}  // namespace piggyback::sim
