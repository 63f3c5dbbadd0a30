#pragma once

#include <set>

#include "input/touchpads.hpp"
#include "phones/phone_menus.hpp"
#include "phones/phones.hpp"

namespace piggyback::game {

/// Hands what phones do as touchpads to whatever has asked for that in Ui::touchpads.
class PhoneTouchpads {
public:
    PhoneTouchpads(Ui& ui, const PhoneMenus& menus) : ui_(ui), menus_(menus) {}

    bool is_touchpad(const Phone& phone) const;
    /// It is a pad, with a button that asks for the touchpad again.
    bool can_return(const Phone& phone) const;

    void slide(const Phone& phone, const phones::Slide& slide);
    void press(const Phone& phone, bool down);
    /// Returns whether it is one of a touchpad's commands.
    bool run(const Phone& phone, const phones::Command& command);
    /// Ends its press, if it is no longer a touchpad.
    void update(const Phone& phone);

private:
    void send(const Phone& phone, const Touch& touch);

    Ui& ui_;
    const PhoneMenus& menus_;
    std::set<phones::PhoneId> pressing_;
};

}  // namespace piggyback::game
