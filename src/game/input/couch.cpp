#include "input/couch.hpp"

#include <algorithm>

namespace piggyback::game {
namespace {

constexpr const char* kLeftHalf = "keyboard";
constexpr const char* kRightHalf = "keyboard, right half";

sim::Keys bound_to(const store::Bindings& bindings, int control) {
    const auto index = std::ranges::find(bindings, control) - bindings.begin();
    return index < sim::kKeyCount ? static_cast<sim::Keys>(1 << index) : 0;
}

}  // namespace

sim::Keys Couch::meaning(const Device& device, int control) const {
    if (device == kLeftHalf) return bound_to(settings_.left_keys, control);
    if (device == kRightHalf) return bound_to(settings_.right_keys, control);
    namespace pad = platform::pad;
    return bound_to(settings_.pad_buttons, control) |
           bound_to({pad::kStickLeft, pad::kStickRight, -1, pad::kStickUp, pad::kStickDown}, control);
}

Couch::Outcome Couch::handle(const platform::Event& event) {
    if (const auto* key = std::get_if<platform::KeyEvent>(&event)) {
        const Device device = meaning(kRightHalf, key->key) != 0 ? kRightHalf : kLeftHalf;
        if (key->down) return press(device, key->key, meaning(device, key->key));
        held_.erase({device, key->key});
    } else if (const auto* pad = std::get_if<platform::PadEvent>(&event)) {
        if (pad->down) return press(pad->pad, pad->button, meaning(pad->pad, pad->button));
        held_.erase({pad->pad, pad->button});
    } else if (const auto* removed = std::get_if<platform::PadRemoved>(&event)) {
        std::erase_if(held_, [&](const auto& held) { return held.first == removed->pad; });
        const std::optional<int> slot = slot_of(removed->pad);
        if (slot) vacate(*slot);
        if (slot > 0) return {.left = slot};
    } else if (std::holds_alternative<platform::FocusLost>(event)) {
        std::erase_if(held_, [](const auto& held) { return held.first == kLeftHalf || held.first == kRightHalf; });
    }
    return {};
}

Couch::Outcome Couch::press(const Device& device, int control, sim::Keys key) {
    if (key == 0) return {};
    held_.emplace(device, control);
    const bool seated = std::ranges::count(devices_, device) > 0;
    const int free = static_cast<int>(std::ranges::find(devices_, Device()) - devices_.begin());
    if (seated || free >= slots_) return {true};
    const bool shares_keyboard = device == kRightHalf && key != sim::kJump;
    if (free == 0 && !(shares_keyboard && slot_of(Device(kLeftHalf)))) {
        devices_[0] = shares_keyboard ? kLeftHalf : device;
        return {true};
    }
    if (key != sim::kJump) return {true};
    devices_.at(free) = device;
    return {true, free};
}

void Couch::vacate(int slot) {
    devices_.at(slot).clear();
}

std::optional<int> Couch::slot_of(const Device& device) const {
    if (slots_ == 1) return 0;
    const auto slot = std::ranges::find(devices_, device) - devices_.begin();
    if (slot < sim::kCouchSlots) return static_cast<int>(slot);
    return device == kRightHalf ? slot_of(Device(kLeftHalf)) : std::nullopt;
}

std::optional<int> Couch::slot_of(const platform::Event& event) const {
    const auto* pad = std::get_if<platform::PadEvent>(&event);
    return slot_of(pad != nullptr ? pad->pad : kLeftHalf);
}

sim::CouchKeys Couch::keys() const {
    sim::CouchKeys keys{};
    for (const auto& [device, control] : held_) {
        if (const std::optional<int> slot = slot_of(device)) keys.at(*slot) |= meaning(device, control);
    }
    return keys;
}

}  // namespace piggyback::game
