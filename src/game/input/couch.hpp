#pragma once

#include <array>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "piggyback/platform/events.hpp"
#include "piggyback/sim/detail/slots.hpp"
#include "piggyback/store/settings.hpp"

namespace piggyback::game {

/// Which device at this machine steers which slot, and what each holds.
///
/// The first keyboard or pad to be used gets a slot by any move, and any other by pressing jump. Both halves of the
/// keyboard steer one player until the right half's jump key is pressed. A device for which there is no slot waits.
class Couch {
public:
    /// A pad's name, kKeyboard, or a `phone`.
    using Device = std::string;
    static constexpr const char* kKeyboard = "keyboard";
    static Device device_of(const platform::Event& event);
    /// No pad's name begins with a line break.
    static Device phone(int id) { return "\nphone " + std::to_string(id); }
    static bool is_phone(const Device& device) { return device.starts_with("\nphone "); }

    explicit Couch(const store::Settings& settings) : settings_(settings) {}

    void clear();
    /// With one slot, the keyboard and every pad steer it. Whoever is beyond the last begins to wait.
    void set_slots(int slots);

    /// Returns whether the event was one of the players' controls.
    bool handle(const platform::Event& event);
    /// Takes up a press that was made elsewhere, such as in a menu. It adds no further player.
    void hold(const platform::Event& event);
    /// For a phone, whose buttons are the bits of sim::Keys however the pads are bound.
    void set_button(const Device& device, int button, bool down);
    void release_if(const std::function<bool(const Device&)>& is_released);

    /// Gives it the first free slot, or else a place in the queue, unless it has either.
    void add(const Device& device);
    void remove(const Device& device);

    sim::SlotKeys keys() const;
    /// Empty for a free slot.
    const Device& device_at(int slot) const { return devices_.at(slot); }
    /// How that slot is steered. One that nobody steers yet counts as the keyboard's.
    enum class Grip : std::uint8_t { keyboard, left_half, right_half, pad, phone };
    Grip grip_at(int slot) const;
    const std::vector<Device>& waiting() const { return waiting_; }
    std::optional<int> slot_of(const Device& device) const;
    /// Those of both halves for the keyboard. A first player whom nobody steers yet is any device's.
    std::vector<int> slots_of(const Device& device) const;
    bool is_seated(const Device& device) const { return slot_of(device).has_value(); }
    /// Whether it has a slot of its own, or waits for one.
    bool has(const Device& device) const;
    int seated() const;
    /// The first that a device has, or else 0.
    int first_slot() const;
    bool seats_a_phone() const;

    /// Of the player who has the computer's name and saved look, which a phone never has. CouchSeats keeps it.
    std::optional<int> own_slot;

private:
    Device half_with(platform::Key key) const;
    /// These return whether it is one of the players' controls.
    bool hold(const Device& device, int control);
    bool press(const Device& device, int control);
    sim::Keys meaning(const Device& device, int control) const;
    void seat_waiting();
    bool is_first_unsteered() const { return devices_[0].empty() && !seats_a_phone(); }

    const store::Settings& settings_;
    int slots_ = sim::kSlots;
    std::array<Device, sim::kSlots> devices_;
    /// The next first.
    std::vector<Device> waiting_;
    std::set<std::pair<Device, int>> held_;
};

}  // namespace piggyback::game
