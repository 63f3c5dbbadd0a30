#include "input/couch.hpp"

#include <algorithm>

namespace piggyback::game {
namespace {

constexpr const char* kLeftHalf = Couch::kKeyboard;
constexpr const char* kRightHalf = "keyboard, right half";

sim::Keys bound_to(const store::Bindings& bindings, int control) {
    const auto index = std::ranges::find(bindings, control) - bindings.begin();
    return static_cast<sim::Keys>(index < sim::kKeyCount ? 1 << index : 0);
}

bool is_keyboard_or_pad(const Couch::Device& device) {
    return !device.empty() && !Couch::is_phone(device);
}

}  // namespace

Couch::Device Couch::device_of(const platform::Event& event) {
    const auto* pad = std::get_if<platform::PadEvent>(&event);
    return pad != nullptr ? pad->pad : kKeyboard;
}

void Couch::clear() {
    own_slot.reset();
    devices_ = {};
    waiting_.clear();
    held_.clear();
}

void Couch::set_slots(int slots) {
    slots_ = slots;
    for (int slot = sim::kSlots - 1; slot >= slots; --slot) {
        if (!devices_.at(slot).empty()) waiting_.insert(waiting_.begin(), std::exchange(devices_.at(slot), {}));
    }
    seat_waiting();
}

Couch::Grip Couch::grip_at(int slot) const {
    const Device& device = devices_.at(slot);
    if (device == kRightHalf) return Grip::right_half;
    if (device.empty() || device == kLeftHalf) return is_seated(kRightHalf) ? Grip::left_half : Grip::keyboard;
    return is_phone(device) ? Grip::phone : Grip::pad;
}

sim::Keys Couch::meaning(const Device& device, int control) const {
    if (device == kLeftHalf) return bound_to(settings_.left_keys, control);
    if (device == kRightHalf) return bound_to(settings_.right_keys, control);
    if (is_phone(device)) return bound_to({0, 1, 2, 3, 4}, control);
    namespace pad = platform::pad;
    return bound_to(settings_.pad_buttons, control) |
           bound_to({pad::kStickLeft, pad::kStickRight, -1, pad::kStickUp, pad::kStickDown}, control);
}

bool Couch::handle(const platform::Event& event) {
    if (const auto* key = std::get_if<platform::KeyEvent>(&event)) {
        const Device device = half_with(key->key);
        if (key->down) return press(device, key->key);
        held_.erase({device, key->key});
    } else if (const auto* pad = std::get_if<platform::PadEvent>(&event)) {
        if (pad->down) return press(pad->pad, pad->button);
        held_.erase({pad->pad, pad->button});
    } else if (const auto* removed = std::get_if<platform::PadRemoved>(&event)) {
        remove(removed->pad);
    } else if (std::holds_alternative<platform::FocusLost>(event)) {
        release_if([](const Device& device) { return device == kKeyboard; });
    }
    return false;
}

Couch::Device Couch::half_with(platform::Key key) const {
    return meaning(kRightHalf, key) != 0 ? kRightHalf : kLeftHalf;
}

void Couch::hold(const platform::Event& event) {
    if (const auto* key = std::get_if<platform::KeyEvent>(&event)) hold(half_with(key->key), key->key);
    if (const auto* pad = std::get_if<platform::PadEvent>(&event)) hold(pad->pad, pad->button);
}

bool Couch::hold(const Device& device, int control) {
    if (meaning(device, control) == 0) return false;
    held_.emplace(device, control);
    const bool is_first =
        std::ranges::none_of(devices_, is_keyboard_or_pad) && std::ranges::none_of(waiting_, is_keyboard_or_pad);
    if (is_first || is_first_unsteered()) add(device == kRightHalf ? kLeftHalf : device);
    return true;
}

bool Couch::press(const Device& device, int control) {
    if (!hold(device, control)) return false;
    if (meaning(device, control) == sim::kJump && slots_ > 1) add(device);
    return true;
}

void Couch::set_button(const Device& device, int button, bool down) {
    if (down) {
        held_.emplace(device, button);
    } else {
        held_.erase({device, button});
    }
}

void Couch::release_if(const std::function<bool(const Device&)>& is_released) {
    std::erase_if(held_,
                  [&](const auto& held) { return is_released(held.first == kRightHalf ? kKeyboard : held.first); });
}

void Couch::add(const Device& device) {
    if (has(device)) return;
    waiting_.push_back(device);
    seat_waiting();
}

void Couch::remove(const Device& device) {
    std::erase_if(held_, [&](const auto& held) { return held.first == device; });
    std::erase(waiting_, device);
    if (const auto seat = std::ranges::find(devices_, device); seat != devices_.end()) seat->clear();
    seat_waiting();
}

void Couch::seat_waiting() {
    for (int slot = 0; slot < slots_ && !waiting_.empty(); ++slot) {
        if (!devices_.at(slot).empty()) continue;
        devices_.at(slot) = std::move(waiting_.front());
        waiting_.erase(waiting_.begin());
    }
}

bool Couch::has(const Device& device) const {
    return std::ranges::count(devices_, device) + std::ranges::count(waiting_, device) > 0;
}

int Couch::seated() const {
    return sim::kSlots - static_cast<int>(std::ranges::count(devices_, Device()));
}

int Couch::first_slot() const {
    const auto first = std::ranges::find_if(devices_, [](const Device& device) { return !device.empty(); });
    return first != devices_.end() ? static_cast<int>(first - devices_.begin()) : 0;
}

bool Couch::seats_a_phone() const {
    return std::ranges::any_of(devices_, is_phone);
}

std::optional<int> Couch::slot_of(const Device& device) const {
    if (slots_ == 1 && !is_phone(device)) return 0;
    const auto slot = std::ranges::find(devices_, device) - devices_.begin();
    if (slot < sim::kSlots) return static_cast<int>(slot);
    return device == kRightHalf && !has(device) ? slot_of(kLeftHalf) : std::nullopt;
}

std::vector<int> Couch::slots_of(const Device& device) const {
    std::vector<int> slots;
    if (const std::optional<int> slot = slot_of(device)) slots.push_back(*slot);
    const std::optional<int> right = device == kKeyboard ? slot_of(kRightHalf) : std::nullopt;
    if (right && right != slot_of(device)) slots.push_back(*right);
    if (slots.empty() && is_first_unsteered()) slots.push_back(0);
    return slots;
}

sim::SlotKeys Couch::keys() const {
    sim::SlotKeys keys{};
    for (const auto& [device, control] : held_) {
        if (const std::optional<int> slot = slot_of(device)) keys.at(*slot) |= meaning(device, control);
    }
    return keys;
}

}  // namespace piggyback::game
