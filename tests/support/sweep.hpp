#pragma once

#include <cstdlib>

namespace piggyback::tests {

/// How many cases a sweep tries: a sample in the usual run, and all of them under `scripts/test full`.
inline int sweep_size(int sample, int full) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no test changes its environment while another thread runs
    return std::getenv("PIGGYBACK_FULL_TESTS") != nullptr ? full : sample;
}

}  // namespace piggyback::tests
