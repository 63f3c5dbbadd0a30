#pragma once

#include <map>

#include "piggyback/client/view.hpp"
#include "piggyback/content/level.hpp"
#include "piggyback/sim/detail/slots.hpp"

namespace piggyback::game {

/// The level as it is tried without leaving the workshop. It runs on this machine alone, so that getting in takes no
/// round trip and friends' edits do not start it again. Friends who try it elsewhere are steered by what they report.
class TryOut {
public:
    /// Everyone stays where they are, and so do the props unless they have been edited.
    void set_level(const content::SharedLevel& built, int party_size);
    /// Null until one has been set. It is played as an ordinary level, in one layout.
    const content::SharedLevel& level() const { return level_; }

    /// As near to those feet as there is room; with none, at the spawn. The party is filled up with stand-ins.
    void drop_in(sim::PlayerId id, std::optional<sim::Box> feet);
    void take_out(sim::PlayerId id);
    /// A friend at another machine, who is put in if need be.
    void follow(const sim::Player& reported);
    void steer(sim::PlayerId id, sim::Keys keys, bool with_stand_ins);
    /// That player steers the next stand-in instead, and after the last their own piglet again.
    void swap(sim::PlayerId id);
    void advance(double seconds);

    bool has(sim::PlayerId id) const { return own_.contains(id) || friends_.contains(id); }
    bool has_own() const { return !own_.empty(); }
    bool is_stand_in(sim::PlayerId id) const { return world_.find(id) != nullptr && !has(id); }
    bool has_stand_ins() const { return world_.players.size() > own_.size() + friends_.size(); }
    /// The piglet that this player steers, or null.
    const sim::Player* steered_by(sim::PlayerId id) const;
    const sim::World& world() const { return world_; }
    const client::View& view() const { return view_; }

private:
    struct Steering {
        sim::PlayerId piglet = 0;
        sim::Keys keys = 0;
        /// Pressed since the last step, so that a tap between two steps counts.
        sim::Keys tapped = 0;
        bool with_stand_ins = false;
    };

    void put(sim::PlayerId id, std::optional<sim::Box> feet);
    void fill_party();
    void restart();
    sim::Inputs take_inputs();

    content::SharedLevel built_;
    int party_size_ = 0;
    content::SharedLevel level_;
    sim::World before_;
    sim::World world_;
    client::View view_;
    /// The part of a step that is due.
    double owed_ = 0;
    std::map<sim::PlayerId, Steering> own_;
    std::map<sim::PlayerId, sim::Player> friends_;
};

}  // namespace piggyback::game
