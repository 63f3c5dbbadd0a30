#pragma once

#include <memory>
#include <optional>
#include <string>

#include "catalogue.hpp"
#include "cup_keeper.hpp"
#include "dispatcher.hpp"
#include "piggyback/content/detail/hints.hpp"
#include "piggyback/server/server.hpp"
#include "playfield.hpp"
#include "poll.hpp"
#include "seating.hpp"
#include "workshop.hpp"

namespace piggyback::server {

/// Decides what the party plays: holds its votes, carries them out, and leads on from level to level.
class Director {
public:
    Director(const Config& config, Playfield& field, const Seating& seating, Guests& guests, Dispatcher& dispatcher);

    /// Opens the first level. Throws content::BadMap, as does the next.
    void start(const Config& config);
    void inherit(const wire::HandoverSnapshot& handover, const Playfield::Queue& queue);
    void propose(Guest& guest, wire::Proposal proposal);
    void cast(const Guest& guest, const wire::Ballot& ballot);
    void take(LevelFile file);
    void take_list(const std::vector<content::SharedLevel>& levels);
    /// Call before each step. It also brings every guest's level and status up to date.
    void update();
    Workshop& workshop() { return workshop_; }

private:
    bool is_possible(const wire::Proposal& proposal) const;
    /// Why those who are here cannot play something with such needs, if they cannot.
    std::optional<wire::Reason> obstacle_to(const Catalogue::Needs& needs) const;
    Voters voters(wire::Motion motion, sim::PlayerId asker) const;
    bool has_older_game() const;
    /// The level itself, or the same in format 1 if that lets an older game play it.
    content::SharedLevel for_this_party(content::SharedLevel level) const;
    bool can_be_asked() const;
    sim::Step time_after_end() const;
    void count_votes();
    void carry_out(const wire::Proposal& proposal, sim::PlayerId asker = 0);
    void resume();
    /// Starts the cup of that id or Mix, or else gives those up. Returns what is to be played first.
    std::string set_out_on(const std::string& id);
    void choose(const std::string& id);
    void play(const std::string& id);
    void play_next();
    /// The next turn of Mix after that id, or the playground if the party can play nothing.
    std::string draw_for_mix(const std::string& after);
    /// The next in the playlist that this party can play. It says why, if it passes over any.
    std::optional<std::string> next_in_playlist();
    /// Throws content::BadMap for a level that the workshop cannot open.
    void begin(content::SharedLevel level, std::string id);
    void pack_level();
    void send_recording(Guest& guest);
    void tell(Guest& guest, const Voters& voters);

    const Config& config_;
    Catalogue catalogue_;
    CupKeeper cups_;
    mutable content::HintFinder hints_;
    Workshop workshop_;
    bool hosted_;
    Playfield& field_;
    const Seating& seating_;
    Guests& guests_;
    Dispatcher& dispatcher_;

    std::shared_ptr<const wire::Bytes> packed_;
    std::string error_;
    std::optional<Poll> poll_;
    /// When the open vote was asked for, by the level's clock.
    sim::Step proposed_at_ = 0;
};

}  // namespace piggyback::server
