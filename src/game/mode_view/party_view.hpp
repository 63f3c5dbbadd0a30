#pragma once

#include <functional>

#include "mode_view/mode_view.hpp"

namespace piggyback::game {

/// Shows, under its object, the world that the party is in, and builds it anew whenever that changes.
class PartyView : public scene::Component {
public:
    /// `on_built` is called each time, for what else belongs to that world.
    PartyView(const WorldServices& services, const Session& session, std::function<void(const WorldSource&)> on_built)
        : services_(services), session_(session), client_(session.client()), on_built_(std::move(on_built)) {}

private:
    void awake() override { build(); }
    void update(double dt) override;
    bool wants_hint() const;
    void build();
    void fade_in();

    WorldServices services_;
    const Session& session_;
    const client::Client& client_;
    std::function<void(const WorldSource&)> on_built_;
    client::Showing shown_;
    bool shows_hint_ = false;
    sim::Step clock_ = 0;
};

}  // namespace piggyback::game
