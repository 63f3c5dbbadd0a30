#pragma once

#include <optional>

#include "piggyback/client/view.hpp"
#include "piggyback/content/detail/hints.hpp"
#include "piggyback/content/plan.hpp"

namespace piggyback::game {

/// A hint: the level's proof for this size of party, or else its plan, played over and over by copies of the party.
/// That is of the first unsolved leg; or with no legs, from the checkpoint of whoever is last.
class Ghosts {
public:
    Ghosts(content::SharedLevel level, const sim::World& party);

    void advance(double seconds);
    const client::View& view() const { return view_; }
    /// The player whom a ghost stands for. A proof has the ids of those who made it.
    sim::PlayerId player_for(sim::PlayerId ghost) const;

private:
    void find_proof(const sim::World& party);
    void find_place_in_plan(const sim::World& party);
    bool is_showing() const;
    void begin();
    void step();

    content::SharedLevel level_;
    std::vector<sim::PlayerId> ids_;
    sim::BodyId checkpoint_ = 0;
    std::optional<int> leg_;
    sim::Recording proof_;
    /// Of `proof_`. Empty if the plan is shown.
    std::optional<sim::Playback> playback_;
    content::HintStretch stretch_;
    /// Empty once the plan is over, or has failed.
    std::optional<content::Pilot> pilot_;
    sim::World before_;
    sim::World world_;
    sim::Step idle_ = 0;
    /// For how many steps nothing has moved in the proof.
    sim::Step still_ = 0;
    double owed_ = 0;
    client::View view_;
};

}  // namespace piggyback::game
