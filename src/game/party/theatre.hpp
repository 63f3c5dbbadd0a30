#pragma once

#include <memory>
#include <optional>

#include "level/ghosts.hpp"
#include "station.hpp"

namespace piggyback::game {

/// Shows, under its object, whatever the party is in: the playground, Dash, a level, or that level's hint.
class Theatre : public scene::Component {
public:
    explicit Theatre(Station& station) : station_(station), client_(station.session->client()) {}

private:
    void awake() override;
    void update(double dt) override;
    bool wants_ghosts() const;
    void build();
    void blink();

    Station& station_;
    const client::Client& client_;
    /// In the HUD.
    GameObject* overlay_ = nullptr;
    client::Showing shown_;
    sim::Step clock_ = 0;
    /// Shared with the view of them, which outlives a change by a moment.
    std::shared_ptr<Ghosts> ghosts_;
};

}  // namespace piggyback::game
