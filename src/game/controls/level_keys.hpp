#pragma once

#include "input/handler.hpp"
#include "session/session.hpp"
#include "ui/ui.hpp"

namespace piggyback::game {

/// The keys and buttons that mean something only outside the playground.
class LevelKeys {
public:
    LevelKeys(Session& session, const Ui& ui) : session_(session), ui_(ui) {}

    /// Returns whether the event was one of them.
    bool handle(const platform::Event& event);
    /// When someone playing alone walks one character through the door, this gives their keys to the other.
    void update();

private:
    bool steer_twin(const platform::Event& event);
    std::optional<wire::Motion> motion_of(const platform::Event& event) const;

    Session& session_;
    const Ui& ui_;
    bool was_indoors_ = false;
    wire::LevelSerial serial_ = 0;
    Time back_had_use_at_{};
};

}  // namespace piggyback::game
