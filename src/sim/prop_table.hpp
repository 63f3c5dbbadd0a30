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

/// Runs that rule of every kind of prop that has it.
template <PropRules::Rule PropRules::*kRule>
void run_rules(Arena& arena) {
    // Unrolled, so that the kinds without the rule cost nothing.
    const auto run = [&arena](PropRules::Rule rule) {
        if (rule != nullptr) rule(arena);
    };
#define PROP(name) run(props::name::kType.rules.*kRule);
#include "props.def"
#undef PROP
}

}  // namespace piggyback::sim
