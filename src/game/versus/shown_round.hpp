#pragma once

#include <deque>

#include "versus/game_art.hpp"

namespace piggyback::game {

/// In seconds from the confirmed end of a round. The podium stays until sim::Mode::results_steps.
inline constexpr double kSlowMotionFrom = 0.8;
inline constexpr double kPodiumFrom = 3.8;

/// A round as it is to be drawn: as it is, and after its end the deciding second again, slowly.
class ShownRound {
public:
    ShownRound(const WorldSource& source, const GameArt& art) : level_(source.level), live_(source.view), art_(art) {
        update(0);
    }

    void update(double dt);

    /// It always has its worlds.
    const client::View& view() const { return view_; }
    const sim::World& world() const { return view_.worlds->present; }
    const sim::World& settled() const { return view_.worlds->settled; }
    Area stage() const { return to_area(sim::versus::stage_of(world(), level_->rules)); }

private:
    client::View slow_view(double along) const;

    content::SharedLevel level_;
    ViewSource live_;
    const GameArt& art_;
    client::View view_;
    /// The settled worlds of the last moments, one for each frame.
    std::deque<std::shared_ptr<const client::ModeWorlds>> recent_;
    double over_for_ = 0;
};

/// Whether the view has the worlds of that level. For a frame it may still be another's.
bool shows_level(const client::View& view, const sim::Level& level);

/// The name of a player of a live world or of a replay.
std::string name_in(const WorldSource& source, sim::PlayerId id);
/// Whether a bot steers that player, be it only as a stand-in.
bool is_bot_in(const WorldSource& source, sim::PlayerId id);

}  // namespace piggyback::game
