#pragma once

#include "input/handler.hpp"
#include "session/session.hpp"

namespace piggyback::game {

/// The keys and buttons that mean something only outside the playground.
class LevelKeys {
public:
    explicit LevelKeys(Session& session) : session_(session) {}

    /// Returns whether the event was one of them.
    bool handle(const platform::Event& event);
    /// When someone playing alone walks one character through the door, this gives their keys to the other.
    void update();

private:
    bool steer_twin(const platform::Event& event);
    std::optional<wire::Motion> motion_of(const platform::Event& event) const;

    Session& session_;
    bool was_indoors_ = false;
};

}  // namespace piggyback::game
