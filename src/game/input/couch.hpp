#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "piggyback/platform/events.hpp"
#include "piggyback/store/settings.hpp"

namespace piggyback::game {

/// Which device at this machine steers which slot, and what each holds.
///
/// The first device to be used takes slot 0. Any other joins by pressing jump. Both halves of the keyboard steer
/// one player until the right half's jump key is pressed.
class Couch {
public:
    /// With one slot, every device steers it.
    explicit Couch(const store::Settings& settings, int slots = sim::kCouchSlots)
        : settings_(settings), slots_(slots) {}

    struct Outcome {
        /// The event was one of the players' controls.
        bool used = false;
        std::optional<int> joined;
        std::optional<int> left;
    };

    Outcome handle(const platform::Event& event);
    void release_all() { held_.clear(); }
    void vacate(int slot);

    sim::CouchKeys keys() const;
    /// The slot steered by the device that sent this event.
    std::optional<int> slot_of(const platform::Event& event) const;
    bool is_taken(int slot) const { return !devices_.at(slot).empty(); }

private:
    using Device = std::string;

    Outcome press(const Device& device, int control, sim::Keys key);
    std::optional<int> slot_of(const Device& device) const;
    sim::Keys meaning(const Device& device, int control) const;

    const store::Settings& settings_;
    int slots_;
    std::array<Device, sim::kCouchSlots> devices_;
    std::set<std::pair<Device, int>> held_;
};

}  // namespace piggyback::game
