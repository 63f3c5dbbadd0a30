#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

/// Serves a page to phones' browsers and turns what they send into events. It knows nothing of this game.
namespace piggyback::phones {

/// From 1. It stays the same through reloads and reconnects, and is never given to another phone.
using PhoneId = int;

/// Also on coming back. For each phone this and Disconnected take turns, and the rest comes between them.
struct Connected {
    PhoneId phone = 0;
    bool operator==(const Connected&) const = default;
};

/// Closed, silent for 250 ms, or removed. Its buttons are released first.
struct Disconnected {
    PhoneId phone = 0;
    bool operator==(const Disconnected&) const = default;
};

/// The button that is down while a touchpad is pressed.
inline constexpr int kTouchpadButton = 5;

struct Button {
    PhoneId phone = 0;
    /// The number of its bit in "held", from 0 to 4: the mask 4 is button 2. Or kTouchpadButton.
    int button = 0;
    bool down = false;
    bool operator==(const Button&) const = default;
};

/// The strings are valid UTF-8 of bounded length, and are otherwise as the phone sent them.
struct Command {
    PhoneId phone = 0;
    std::string what;
    std::string text;
    int number = 0;
    bool operator==(const Command&) const = default;
};

/// Fingers have moved on a touchpad.
struct Slide {
    PhoneId phone = 0;
    /// 1 or 2.
    int fingers = 1;
    /// Right and down, in widths of the computer's screen.
    double x = 0;
    double y = 0;
    /// By what factor two fingers have spread.
    double scale = 1;
    bool operator==(const Slide&) const = default;
};

using Event = std::variant<Connected, Disconnected, Button, Command, Slide>;

/// Listens for as long as it lives. No call waits for a phone.
class PadServer {
public:
    virtual ~PadServer() = default;

    virtual std::uint16_t port() const = 0;
    /// The page's URL is http://ADDRESS:PORT/#SECRET.
    virtual std::string secret() const = 0;
    /// Six digits, to be typed in place of the secret.
    virtual std::string code() const = 0;

    /// What has happened since the last call, in order.
    virtual std::vector<Event> take_events() = 0;
    /// `json` is one JSON object. The newest wins, one equal to the last is not sent, and a phone that comes back gets
    /// it again.
    virtual void show(PhoneId phone, std::string json) = 0;
    /// Sends the phone away for good. As it knows the secret and the code, both change too.
    virtual void remove(PhoneId phone) = 0;
    /// A new secret and a new code. Phones that are in stay in.
    virtual void change_code() = 0;
};

struct Options {
    bool loopback = false;
    /// All that is served, as "/index.html" and its bytes. That one is also "/".
    std::map<std::string, std::string> files;
    /// Called on any thread when there are events to take. It must not call the server.
    std::function<void()> on_event;
};

/// Listens on the first free port of 5008-5015, or else on any. Throws std::runtime_error with the cause.
std::unique_ptr<PadServer> serve(Options options);

}  // namespace piggyback::phones
