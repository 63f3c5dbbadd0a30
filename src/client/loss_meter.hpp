#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>

namespace piggyback::client {

/// The share of the latest serial numbers that never arrived. Duplicates and reordering are no loss.
class LossMeter {
public:
    void note(std::uint8_t serial) {
        const int ahead = counted_ == 0 ? 1 : static_cast<std::int8_t>(serial - newest_);
        if (ahead > 0) {
            seen_ <<= ahead;
            counted_ = std::min(counted_ + ahead, kWindow);
            newest_ = serial;
        }
        if (const int age = std::max(0, -ahead); age < counted_) seen_.set(age);
    }

    /// Early on, one lost datagram is not taken for a large share.
    double loss() const { return (counted_ - static_cast<double>(seen_.count())) / kWindow; }

private:
    static constexpr int kWindow = 100;

    std::bitset<kWindow> seen_;
    int counted_ = 0;
    std::uint8_t newest_ = 0;
};

}  // namespace piggyback::client
