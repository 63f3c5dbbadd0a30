// A bot that plays a level with one person, by the level's plan.
#pragma once

#include <memory>
#include <optional>

#include "piggyback/content/level.hpp"
#include "piggyback/sim/world.hpp"

namespace piggyback::content {

/// What a plan asks of a player just now.
struct Wish {
    enum class Kind : std::uint8_t { wait, go, jump, ride, climb, press, enter };

    /// In tiles, as in a plan.
    struct Place {
        double column = 0;
        double row = 0;
    };

    Kind kind = Kind::wait;
    /// The keys that would do it.
    sim::Keys keys = 0;
    /// Where their feet should end up, if that is known.
    std::optional<Place> place;
};

class BotFriend {
public:
    /// It takes up the plan at the start of the leg that the two are in.
    BotFriend(SharedLevel level, sim::PlayerId bot, sim::PlayerId person);
    BotFriend(const BotFriend&) = delete;
    BotFriend& operator=(const BotFriend&) = delete;
    ~BotFriend();

    /// The bot's keys. It presses none unless both worlds have just these two players.
    sim::Keys steer(const sim::World& predicted, const sim::World& confirmed);
    /// Call when the world has been put back or forward.
    void start_over();

    /// What it wants from the person.
    const Wish& wish() const { return wish_; }
    /// The plan has gone wrong, or the person has long done something else. Trying the leg again would help.
    bool is_lost() const { return is_lost_; }

private:
    struct Run;

    SharedLevel level_;
    sim::PlayerId bot_;
    sim::PlayerId person_;
    std::unique_ptr<Run> run_;
    Wish wish_;
    bool is_lost_ = false;
};

}  // namespace piggyback::content
