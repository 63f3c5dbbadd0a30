#pragma once

#include "piggyback/wire/legacy.hpp"
#include "playfield.hpp"
#include "post.hpp"

namespace piggyback::server {

/// Tells a hosted party who would take it on, and takes on one that another host left.
class Will {
public:
    /// All must outlive it.
    Will(const Config& config, const Playfield& field, Guests& guests, Post& post);

    /// Adds its guests, all away. Returns the queue of the characters that they hold, with their names.
    Playfield::Queue inherit(const wire::Legacy& legacy);
    wire::GuestKey next_key() { return ++last_key_; }
    void note_host(const Guest& guest) { reign_.host = guest.key; }
    bool is_meant(const wire::Claim& claim) const {
        return claim.party == 0 || (claim.party == party_ && claim.reign == reign_);
    }
    /// Call for each native guest whenever the guests, their seats or the settings have changed.
    void tell(Guest& guest, sim::PlayerId twin);

private:
    std::vector<Guest*> heirs();
    wire::Estate estate_for(Guest& heir, sim::PlayerId twin);

    const Config& config_;
    const Playfield& field_;
    Guests& guests_;
    Post& post_;
    wire::Token party_;
    wire::Reign reign_;
    wire::GuestKey last_key_ = 0;
};

}  // namespace piggyback::server
