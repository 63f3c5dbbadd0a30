#pragma once

#include <asio/io_context.hpp>
#include <asio/steady_timer.hpp>

#include <functional>

#include "piggyback/wire/basics.hpp"

namespace piggyback::net {

/// A timer that fires by a deadline. It may fire early, as it is not set again for a deadline that only moves later.
class Alarm {
public:
    Alarm(asio::io_context& io, std::function<void()> ring) : timer_(io), ring_(std::move(ring)) {}

    void ring_by(wire::Time deadline) {
        if (deadline >= set_for_) return;
        set_for_ = deadline;
        timer_.expires_at(std::chrono::steady_clock::time_point(deadline));
        timer_.async_wait([this](const std::error_code& error) {
            if (error) return;
            set_for_ = wire::kNever;
            ring_();
        });
    }

private:
    asio::steady_timer timer_;
    std::function<void()> ring_;
    wire::Time set_for_ = wire::kNever;
};

}  // namespace piggyback::net
