#pragma once

#include <array>

#include "piggyback/sim/detail/prop_type.hpp"

namespace piggyback::sim {

#define PROP(name)               \
    namespace props::name {      \
    extern const PropType kType; \
    }
#include "props.def"
#undef PROP

inline constexpr std::array kPropTypes{
#define PROP(name) &props::name::kType,
#include "props.def"
#undef PROP
};

/// A bit for each Kind.
using KindSet = std::uint64_t;
static_assert(kPropTypes.size() <= 64);

constexpr KindSet bit_of(Kind kind) {
    return KindSet{1} << static_cast<int>(kind);
}

/// Runs that rule of each of those kinds of prop that has it.
template <PropRules::Rule PropRules::*kRule>
void run_rules(Arena& arena, KindSet kinds) {
    // Unrolled, so that the kinds without the rule cost nothing.
    const auto run = [&](Kind kind, PropRules::Rule rule) {
        if (rule != nullptr && (kinds & bit_of(kind)) != 0) rule(arena);
    };
#define PROP(name) run(Kind::name, props::name::kType.rules.*kRule);
#include "props.def"
#undef PROP
}

}  // namespace piggyback::sim
