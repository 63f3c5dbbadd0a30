#pragma once

#include <memory>
#include <optional>
#include <string>

#include "piggyback/server/server.hpp"
#include "playfield.hpp"
#include "poll.hpp"
#include "post.hpp"

namespace piggyback::server {

/// Decides what the party plays: holds its votes, carries them out, and leads on from level to level.
class Director {
public:
    Director(const Config& config, Playfield& field, Guests& guests, Post& post);

    /// Opens the first level. Throws content::BadMap, as does the next.
    void start(const Config& config);
    void inherit(const wire::Legacy& legacy, const Playfield::Queue& queue);
    void propose(Guest& guest, const wire::Proposal& proposal);
    void cast(const Guest& guest, bool yes);
    void take(const LevelFile& file);
    /// Call before each step. It also brings every guest's level and status up to date.
    void update();

private:
    bool is_possible(const wire::Proposal& proposal) const;
    Voters voters() const;
    bool can_be_asked() const;
    void count_votes();
    void carry_out(const wire::Proposal& proposal);
    void resume();
    void play(const std::string& id);
    void play_next();
    void begin(content::SharedLevel level, std::string id);
    void pack_level();
    void send_journal(Guest& guest);
    void tell(Guest& guest, const Voters& voters);

    Campaign campaign_;
    content::SharedLevel dash_;
    bool hosted_;
    Playfield& field_;
    Guests& guests_;
    Post& post_;

    /// Of the level in play; empty outside the campaign and Dash.
    std::string id_;
    std::shared_ptr<const wire::Bytes> packed_;
    std::string error_;
    std::optional<Poll> poll_;
    /// By the level's clock.
    sim::Step proposed_at_ = 0;
};

}  // namespace piggyback::server
