#pragma once

#include <chrono>
#include <memory>

#include "piggyback/wire/basics.hpp"

namespace piggyback::net {

/// The clock by which the drivers tell the time.
inline wire::Time now() {
    return std::chrono::duration_cast<wire::Time>(std::chrono::steady_clock::now().time_since_epoch());
}

/// Catches SIGINT and SIGTERM for as long as it lives.
class StopSignal {
public:
    StopSignal();
    StopSignal(const StopSignal&) = delete;
    StopSignal& operator=(const StopSignal&) = delete;
    ~StopSignal();

    void wait();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace piggyback::net
