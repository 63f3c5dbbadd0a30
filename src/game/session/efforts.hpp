#pragma once

#include <future>
#include <optional>
#include <thread>

#include "piggyback/client/client.hpp"
#include "piggyback/sim/detail/credit.hpp"
#include "text/shown_names.hpp"

namespace piggyback::game {

/// What everyone did in a level or a run. It is counted from the recording when that ends, so every screen has the
/// same numbers, whoever hosted and whenever it joined.
class Efforts {
public:
    /// Someone alone is one person, with two piglets.
    struct Person {
        std::string name;
        sim::PlayerId id = 0;
        sim::Effort effort;
    };

    /// Call once a frame.
    void update(const client::Client& client, const ShownNames& names);

    /// Of those who are still here. Nothing until a moment after the end, and again once the next game has begun.
    const std::optional<std::vector<Person>>& last() const { return last_; }
    /// Of everyone together, since this machine joined.
    const sim::Effort& total() const { return total_; }

private:
    using ByPlayer = std::map<sim::PlayerId, sim::Effort>;

    void start(const client::Client& client);
    void finish(const ByPlayer& counted, const ShownNames& names);

    std::optional<std::vector<Person>> last_;
    sim::Effort total_;
    std::future<ByPlayer> counted_;
    /// A long game takes too long to play again between two frames.
    std::jthread counter_;
};

}  // namespace piggyback::game
