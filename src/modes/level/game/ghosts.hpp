#pragma once

#include <optional>

#include "piggyback/client/view.hpp"
#include "piggyback/content/plan.hpp"

namespace piggyback::game {

/// A hint: the level's plan, played over and over by copies of the party. That is of the first unsolved leg; or if
/// the plan has no legs, from the checkpoint of whoever is last.
class Ghosts {
public:
    Ghosts(content::SharedLevel level, const sim::World& party);

    void advance(double seconds);
    const client::View& view() const { return view_; }

private:
    void begin();
    void step();

    content::SharedLevel level_;
    std::vector<sim::PlayerId> ids_;
    sim::BodyId checkpoint_ = 0;
    std::optional<int> leg_;
    /// Empty once the plan is over, or has failed.
    std::optional<content::Pilot> pilot_;
    sim::World before_;
    sim::World world_;
    sim::Step idle_ = 0;
    double owed_ = 0;
    client::View view_;
};

}  // namespace piggyback::game
