#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "piggyback/platform/events.hpp"
#include "piggyback/platform/image.hpp"

namespace piggyback::platform {

struct RoutedEvent {
    /// A window's id, or 0 for every window.
    std::uint32_t window = 0;
    Event event;
};

class Pads;

/// SDL itself, which must outlive everything else from this module.
class System {
public:
    System();
    System(const System&) = delete;
    System& operator=(const System&) = delete;
    ~System();

    /// Returns as soon as there is an event, and with none at `deadline`.
    std::optional<RoutedEvent> wait_event(std::chrono::steady_clock::time_point deadline);

private:
    std::unique_ptr<Pads> pads_;
    std::deque<RoutedEvent> ready_;
};

/// The system's own message box, for when there is no System. Returns when it is closed, or at once with no display.
void show_error(const std::string& title, const std::string& text);
/// Such as "ko", most wanted first.
std::vector<std::string> preferred_languages();
/// The main screen without its panels.
Rect desktop_area();

std::string clipboard_text();
void set_clipboard_text(const std::string& text);

/// What the current layout prints on the key.
std::string key_label(Key key);
std::string pad_label(PadButton button);

}  // namespace piggyback::platform
