#pragma once

#include <optional>
#include <string>

#include "catalogue.hpp"
#include "playfield.hpp"

namespace piggyback::server {

/// Keeps the standings of the cup, and draws its games and those of Mix.
class CupKeeper {
public:
    /// All of the arguments must outlive it.
    CupKeeper(const Config& config, const Catalogue& catalogue, Playfield& field)
        : config_(config), catalogue_(catalogue), field_(field) {}

    /// A cup that this server's catalogue does not have is given up.
    void inherit(wire::Standings standings);
    void start(const content::CupPlan& plan);
    void start_mix();
    /// Gives up the cup, or Mix.
    void stop();

    /// The id of the next round's game. A cup must be on.
    std::string draw();
    /// One of `ids`, of which there must be some. None comes again before all have come, nor twice running.
    std::string draw_from(std::vector<std::string> ids);

    /// Call before each step. It follows who is there, and counts each round as it ends.
    void update();

    const sim::Cup& cup() const { return standings_.cup; }
    bool is_mix() const { return standings_.is_mix; }
    const wire::Standings& standings() const { return standings_; }
    /// Changes whenever they do.
    int revision() const { return revision_; }

private:
    void follow_party();
    void follow_round();

    const Config& config_;
    const Catalogue& catalogue_;
    Playfield& field_;
    wire::Standings standings_;
    int revision_ = 0;
    /// Of the round so far: the recording that it is, its last world, and what everyone did.
    wire::RecordingId recording_ = -1;
    sim::World last_world_;
    sim::PartyFeats feats_{};
};

}  // namespace piggyback::server
