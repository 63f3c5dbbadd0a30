#pragma once

#include <span>
#include <string>
#include <vector>

namespace piggyback::fuzz {

/// What became of an input: kAccepted, or the code with which it was refused, or kRefused where there are no codes.
using Verdict = std::string;
inline constexpr const char* kAccepted = "accepted";
inline constexpr const char* kRefused = "refused";

/// A parser, with what is done with its result. No bytes may make it throw.
struct Target {
    const char* name;
    Verdict (*run)(const std::string& bytes);
    /// Valid inputs, for a fuzzer to start from.
    std::vector<std::string> (*samples)();
};

std::span<const Target> targets();

}  // namespace piggyback::fuzz
