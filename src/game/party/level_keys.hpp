#pragma once

#include "input/handler.hpp"
#include "station.hpp"

namespace piggyback::game {

/// The keys and buttons that mean something only in a level.
class LevelKeys {
public:
    explicit LevelKeys(Session& session) : session_(session) {}

    /// Returns whether the event was one of them.
    bool handle(const platform::Event& event);
    /// Keeps the player of a twin on a character that still has something to do.
    void update();

private:
    bool steer_twin(const platform::Event& event);
    std::optional<wire::Motion> motion_of(const platform::Event& event) const;

    Session& session_;
    bool was_indoors_ = false;
};

}  // namespace piggyback::game
