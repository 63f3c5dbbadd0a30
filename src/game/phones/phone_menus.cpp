#include "phones/phone_menus.hpp"

#include <array>

namespace piggyback::game {

bool PhoneMenus::takes_keys_of(const Phone& phone) const {
    return ui_.pages().is_shared() || ui_.pages().owner() == Couch::phone(phone.id);
}

bool PhoneMenus::can_open_levels() const {
    const Pages& pages = ui_.pages();
    return !pages.is_open() || pages.is_shared() || pages.is_on_display();
}

void PhoneMenus::open_levels(const Phone& phone, PageId page) {
    if (!can_open_levels()) return;
    ui_.device = Couch::phone(phone.id);
    navigator_.open(page);
    ui_.pages().give_to(ui_.device);
    last_use_ = ui_.now();
}

void PhoneMenus::close(const Phone& phone) {
    if (ui_.pages().owner() == Couch::phone(phone.id)) ui_.pages().back();
}

void PhoneMenus::close_all(const Phone& phone) {
    while (ui_.pages().owner() == Couch::phone(phone.id)) ui_.pages().back();
}

bool PhoneMenus::press(const Phone& phone, int button) {
    constexpr std::array kCommands{Command::left, Command::right, Command::accept, Command::up, Command::down};
    if (button < 0 || button >= std::ssize(kCommands) || !takes_keys_of(phone)) return false;
    last_use_ = ui_.now();
    ui_.device = Couch::phone(phone.id);
    const bool may_be_late = button == kPhoneJump && ui_.pages().is_shared();
    if (may_be_late && !(late_jumps_ && late_jumps_->is_meant(ui_.device, ui_.now()))) return true;
    ui_.pages().run_for_phone(ui_.device, kCommands.at(button));
    return true;
}

void PhoneMenus::update() {
    if (!ui_.pages().is_shared()) {
        late_jumps_.reset();
    } else if (!late_jumps_) {
        late_jumps_.emplace(ui_.now());
    }
    if (Couch::is_phone(ui_.pages().owner()) && ui_.now() - last_use_ > kLongestIdle) ui_.pages().back();
}

}  // namespace piggyback::game
