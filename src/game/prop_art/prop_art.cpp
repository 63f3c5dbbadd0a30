#include "prop_art/prop_art.hpp"

#include <array>
#include <stdexcept>

namespace piggyback::game {

const PropArt& art_of(sim::Kind kind) {
    switch (kind) {
#define PROP(name)        \
    case sim::Kind::name: \
        return props::name;
#include "props.def"
#undef PROP
    }
    throw std::invalid_argument("not a kind of prop");
}

std::span<const PropArt* const> all_prop_art() {
    static constexpr std::array kAll{
#define PROP(name) &props::name,
#include "props.def"
#undef PROP
    };
    return kAll;
}

}  // namespace piggyback::game
