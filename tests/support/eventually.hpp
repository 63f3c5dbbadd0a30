#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace piggyback::tests {

/// For tests with real sockets. The limit only keeps a failure from hanging.
inline bool eventually(const std::function<bool()>& has_happened) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    while (!has_happened()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

}  // namespace piggyback::tests
