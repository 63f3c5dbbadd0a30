#pragma once

/// A data member cannot have an alias, so one that was released keeps its name for programs that use it. This gives it
/// a second name, as a function, by which the project's own code calls it.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define PIGGYBACK_RENAMED(released, name) \
    auto& name() {                        \
        return released;                  \
    }                                     \
    const auto& name() const {            \
        return released;                  \
    }
// NOLINTEND(bugprone-macro-parentheses)
