#pragma once

#include "station.hpp"

namespace piggyback::game {

/// Shows what happens in the party: joins and leaves, chat, markers and the countdown. It listens during a replay
/// too, and what it adds to the HUD waits until that is over.
class Announcer : public scene::Component {
public:
    explicit Announcer(Station& station) : station_(station) {}

private:
    void awake() override;
    void update(double dt) override;
    void on(const client::Arrival& arrival);
    void on(const client::Departure& departure);
    void on(const wire::Refusal& refusal);
    void on(const wire::Acceptance& acceptance);
    void on(const wire::Signal& signal);
    void add_chat(const wire::Signal& signal);
    void drop_marker(const wire::Signal& signal);
    void count_down();

    Station& station_;
    GameObject* shown_ = nullptr;
    GameObject* chat_ = nullptr;
};

}  // namespace piggyback::game
