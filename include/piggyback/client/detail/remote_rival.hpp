#pragma once

#include <optional>

#include "piggyback/client/client.hpp"
#include "piggyback/content/detail/modes.hpp"

namespace piggyback::client {

/// A bot that plays a client's first player in versus games, by nothing but what that client predicts.
class RemoteRival {
public:
    explicit RemoteRival(std::uint32_t seed) : seed_(seed) {}

    /// Call after each Client::frame. It gives nothing in a mode without rivals.
    std::optional<sim::Keys> keys(const Client& client, int skill);

private:
    std::uint32_t seed_;
    Showing showing_;
    content::Rivals rivals_;
    sim::Step step_ = 0;
    sim::Keys keys_ = 0;
};

}  // namespace piggyback::client
