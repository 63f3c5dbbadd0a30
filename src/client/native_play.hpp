#pragma once

#include <vector>

#include "history.hpp"
#include "play.hpp"
#include "smoother.hpp"
#include "world_clock.hpp"

namespace piggyback::client {

/// Numbers key changes by step, and predicts the world that they lead to.
class NativePlay final : public Play {
public:
    NativePlay(const sim::Level& level, sim::PlayerId own) : history_(level), seats_{own} {}

    void handle(const News& news) override;
    void set_keys(const sim::CouchKeys& keys, Time now, std::vector<Outgoing>& outgoing) override;
    std::vector<Body> frame(Time now, std::vector<Outgoing>& outgoing) override;
    Tuning tuning() const override { return {clock_.interpolation_delay(), clock_.input_margin(), corrections_}; }
    const sim::World* confirmed_world() const override;

private:
    void on_snapshot(const wire::Snapshot& snapshot, Time arrived);
    sim::Step oldest_news_in(const wire::Snapshot& snapshot) const;
    bool contradicts_prediction(const sim::World& world) const;
    void send_input(Time now, std::vector<Outgoing>& outgoing);

    WorldClock clock_;
    History history_;
    Smoother smoother_;
    wire::Seats seats_;
    /// The last change that the server has applied, and then all that it has not.
    std::vector<sim::KeyChange> changes_{sim::KeyChange{}};
    Time send_until_{};
    sim::Step last_input_step_ = 0;
    sim::Step drawn_step_ = 0;
    Time last_frame_{};
    int corrections_ = 0;
};

}  // namespace piggyback::client
