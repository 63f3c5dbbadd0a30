#include "phones/phone_touchpads.hpp"

namespace piggyback::game {

bool PhoneTouchpads::is_touchpad(const Phone& phone) const {
    const auto& is_wanted = ui_.touchpads.is_wanted;
    return phone.has_joined && is_wanted && !menus_.takes_keys_of(phone) && is_wanted(Couch::phone(phone.id));
}

bool PhoneTouchpads::can_return(const Phone& phone) const {
    const auto& can_return = ui_.touchpads.can_return;
    return can_return && !menus_.takes_keys_of(phone) && !is_touchpad(phone) && can_return(Couch::phone(phone.id));
}

void PhoneTouchpads::slide(const Phone& phone, const phones::Slide& slide) {
    if (!is_touchpad(phone)) return;
    const Vec2 by = Vec2{slide.x, slide.y} * kUiSize.x;
    if (by.x != 0 || by.y != 0) send(phone, {slide.fingers == 1 ? Touch::Kind::move : Touch::Kind::pan, by});
    if (slide.scale != 1) send(phone, {Touch::Kind::zoom, {slide.scale, 0}});
}

void PhoneTouchpads::press(const Phone& phone, bool down) {
    const bool changes = down ? is_touchpad(phone) && pressing_.insert(phone.id).second : pressing_.erase(phone.id) > 0;
    if (changes) send(phone, {down ? Touch::Kind::press : Touch::Kind::release});
}

bool PhoneTouchpads::run(const Phone& phone, const phones::Command& command) {
    const bool is_try = command.what == "try";
    if (!is_try && command.what != "undo" && command.what != "redo" && command.what != "build") return false;
    // Try and Build are two commands, so that a second tap on its way does not undo the first.
    if (command.what == "build") {
        if (can_return(phone)) send(phone, {Touch::Kind::try_out});
    } else if (is_touchpad(phone)) {
        press(phone, false);
        send(phone, {is_try ? Touch::Kind::try_out : command.what == "undo" ? Touch::Kind::undo : Touch::Kind::redo});
    }
    return true;
}

void PhoneTouchpads::update(const Phone& phone) {
    if (pressing_.contains(phone.id) && !is_touchpad(phone)) press(phone, false);
}

void PhoneTouchpads::send(const Phone& phone, const Touch& touch) {
    // A copy, as it may clear Ui::touchpads.
    const auto take = ui_.touchpads.take;
    if (!take) return;
    ui_.device = Couch::phone(phone.id);
    take(Couch::phone(phone.id), touch);
}

}  // namespace piggyback::game
