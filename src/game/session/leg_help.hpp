#pragma once

#include <memory>

#include "piggyback/client/client.hpp"
#include "piggyback/content/detail/bot_friend.hpp"
#include "piggyback/content/detail/hints.hpp"

namespace piggyback::game {

/// What this machine does by itself for a party in a level with legs: the first step of a hint, noticing that they are
/// stuck, and the bot friend.
class LegHelp {
public:
    /// Call right after the client's frame. `person` is whoever is alone here with a twin, or 0.
    void update(const client::Client& client, sim::PlayerId person);

    /// The first that is unsolved, from 0; and how many there are, which is 0 if none of this applies.
    int leg() const { return leg_; }
    int leg_count() const;
    /// Whether what matters in that leg is lit up. It is until the leg is solved.
    bool glows() const { return glows_; }
    /// Returns false if there is nothing to light up, or it is lit already.
    bool light_up();
    /// Whether the level has a plan, or a proof for this size of party.
    bool has_ghosts() const { return has_ghosts_; }
    /// Nothing has been solved for a minute.
    bool is_stuck() const;

    /// Whether the level has a plan for it to follow.
    bool can_have_bot_friend() const { return has_plan_; }
    /// Null unless it is wanted, and has a twin to steer.
    const content::BotFriend* bot_friend() const { return bot_friend_.get(); }
    sim::Keys bot_keys() const { return bot_keys_; }

    /// It lasts from level to level.
    bool wants_bot_friend = false;

private:
    void follow_progress(const sim::World& world);
    void steer_bot(const client::Client& client, sim::PlayerId person);

    content::SharedLevel level_;
    bool has_plan_ = false;
    content::HintFinder hints_;
    bool has_ghosts_ = false;
    std::uint8_t take_ = 0;
    int leg_ = 0;
    bool glows_ = false;
    /// The most props that have been on or taken at once in this leg, and the clock then and now.
    int most_solved_ = 0;
    sim::Step progressed_at_ = 0;
    sim::Step clock_ = 0;
    std::unique_ptr<content::BotFriend> bot_friend_;
    std::pair<sim::PlayerId, sim::PlayerId> pair_;
    sim::Keys bot_keys_ = 0;
};

}  // namespace piggyback::game
