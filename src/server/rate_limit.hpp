#pragma once

#include <algorithm>

#include "piggyback/wire/basics.hpp"

namespace piggyback::server {

/// Allows `burst` actions at once, and then one each `period`.
class RateLimit {
public:
    RateLimit(int burst, wire::Time period) : credit_((burst - 1) * period), period_(period) {}

    bool allows(wire::Time now) {
        if (paid_until_ > now + credit_) return false;
        paid_until_ = std::max(paid_until_, now) + period_;
        return true;
    }

private:
    wire::Time credit_;
    wire::Time period_;
    wire::Time paid_until_{};
};

}  // namespace piggyback::server
