#pragma once

#include "input/couch.hpp"
#include "input/handler.hpp"
#include "party/level_keys.hpp"
#include "station.hpp"

namespace piggyback::game {

/// Turns keys, buttons and clicks in the world into what the session sends.
class Controls : public scene::Component, public InputHandler {
public:
    explicit Controls(Station& station);

    bool on_input(const platform::Event& event) override;
    /// As `on_input`, without the shortcuts. Returns whether the event was a control.
    bool steer(const platform::Event& event);
    /// Takes away a further player at this machine.
    void unseat(int slot);

private:
    void awake() override;
    void update(double dt) override;
    void on_disable() override;
    bool on_pointer(const scene::PointerEvent& event) override;
    bool on_shortcut(const platform::Event& event);
    bool plays_on(const Couch::Device& device) const;
    void open(const Pages::Page& page, const platform::Event& event);
    void seat(int slot);
    void send_keys();

    Station& station_;
    Session& session_;
    Couch couch_;
    LevelKeys level_keys_;
    /// A menu belongs to the device that opened it.
    Couch::Device menu_user_ = Couch::kKeyboard;
};

}  // namespace piggyback::game
