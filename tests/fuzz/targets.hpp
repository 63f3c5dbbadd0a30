#pragma once

#include <span>
#include <string>
#include <vector>

namespace piggyback::fuzz {

/// A parser, with what is done with its result. No bytes may make it throw.
struct Target {
    const char* name;
    void (*run)(const std::string& bytes);
    std::vector<std::string> (*samples)();
};

std::span<const Target> targets();

}  // namespace piggyback::fuzz
