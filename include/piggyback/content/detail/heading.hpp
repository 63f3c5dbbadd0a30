// What menus say of a level, which can be had without reading its ground, props and pictures.
#pragma once

#include <optional>
#include <string>

#include "piggyback/content/map.hpp"
#include "piggyback/sim/units.hpp"

namespace piggyback::content {

class Heading {
public:
    Heading() = default;
    /// From a map's own properties.
    explicit Heading(const Properties& properties);

    /// In that language if it has one. Empty if it has none at all.
    std::string title(const std::string& language) const;
    /// The time to beat, if the map has one that is a time.
    std::optional<sim::Step> par() const;

private:
    Properties properties_;
};

/// Of a map file. Throws BadMap.
Heading read_heading(const std::string& path);

}  // namespace piggyback::content
