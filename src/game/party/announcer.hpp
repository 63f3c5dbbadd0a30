#pragma once

#include "station.hpp"

namespace piggyback::game {

/// Shows what happens in the party: joins and leaves, chat, markers and the countdown. Its object is in the HUD.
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
    GameObject* chat_ = nullptr;
};

}  // namespace piggyback::game
