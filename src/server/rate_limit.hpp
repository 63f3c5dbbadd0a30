#pragma once

#include <algorithm>

#include "piggyback/wire/basics.hpp"

namespace piggyback::server {

/// Allows `burst` actions at once, and then one each `period`.
class RateLimit {
public:
    RateLimit(int burst, wire::Time period) : credit_(burst * period), period_(period) {}

    bool has_room(wire::Time now, std::int64_t actions = 1) const {
        return std::max(paid_until_, now) + actions * period_ <= now + credit_;
    }

    bool allows(wire::Time now, std::int64_t actions = 1) {
        if (!has_room(now, actions)) return false;
        paid_until_ = std::max(paid_until_, now) + actions * period_;
        return true;
    }

    /// Whether the whole burst is available again.
    bool is_rested(wire::Time now) const { return paid_until_ <= now; }

private:
    wire::Time credit_;
    wire::Time period_;
    wire::Time paid_until_{};
};

}  // namespace piggyback::server
