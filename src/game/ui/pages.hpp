#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "audio/sounds.hpp"
#include "draw/drawables.hpp"
#include "input/couch.hpp"
#include "input/handler.hpp"

namespace piggyback::game {

class Widget;

enum class Command : std::uint8_t { up, down, left, right, next, previous, accept, back };

/// A stack of menu pages, of which the top one is shown and takes all input. It moves the focus among the page's
/// widgets, by keyboard and by pad; widgets look after the mouse themselves.
class Pages : public scene::Component, public InputHandler {
public:
    /// Builds a page under `root`, each time it comes to the top. Its widgets' names must differ.
    using Page = std::function<void(GameObject& root)>;

    /// `acting` is the device whose input is being handled.
    Pages(Sounds& sounds, const Couch::Device& acting) : sounds_(sounds), acting_(acting) {}

    /// With `fixed`, Esc does not close it.
    void open(Page page, bool fixed = false);
    void back();
    void close_all();
    void rebuild();
    bool is_open() const { return !stack_.empty(); }

    Widget* focused() const;
    void focus(const std::string& name);
    void run(Command command, bool by_pad = false);

    /// The top page belongs to the device that opened it, as do those opened from it, unless that is a phone.
    void give_to(const Couch::Device& device) { stack_.back().owner = device; }
    /// Runs `open`, and gives the page that it opens to the owner of this one, even if that is a phone.
    void pass_on(const std::function<void()>& open) {
        const Couch::Device device = owner();
        open();
        give_to(device);
    }
    Couch::Device owner() const { return is_open() ? stack_.back().owner : Couch::kKeyboard; }
    /// Called by a page as it is built: it is for everyone here, and phones may press these widgets of it.
    void share(std::vector<std::string> widgets) { stack_.back().shared = std::move(widgets); }
    bool is_shared() const { return is_open() && !stack_.back().shared.empty(); }
    /// Called by a page as it is built: it is only there to be looked at, so a phone may open its own over it.
    void put_on_display() { stack_.back().is_on_display = true; }
    bool is_on_display() const { return is_open() && stack_.back().is_on_display; }
    /// As `run`. It does nothing but on the phone's own page, and on widgets that are shared.
    void run_for_phone(const Couch::Device& phone, Command command);

    bool on_input(const platform::Event& event) override;

    /// Picks out input that goes past the pages, to what is behind.
    std::function<bool(const platform::Event&)> is_exempt;

private:
    struct Entry {
        Page page;
        bool fixed = false;
        Couch::Device owner;
        std::string focus;
        std::vector<std::string> shared;
        bool is_on_display = false;
    };

    void update(double dt) override;
    bool on_pointer(const scene::PointerEvent& /*event*/) override { return is_open(); }
    std::vector<Widget*> widgets() const;
    void run_among(const std::vector<Widget*>& all, Command command, bool by_pad);
    void on_pad(const platform::PadEvent& event);

    Sounds& sounds_;
    const Couch::Device& acting_;
    std::vector<Entry> stack_;
    /// A direction held on a pad repeats, as a key does.
    std::optional<Command> repeating_;
    double repeat_in_ = 0;
};

}  // namespace piggyback::game
