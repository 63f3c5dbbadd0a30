#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "audio/sounds.hpp"
#include "draw/drawables.hpp"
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

    explicit Pages(Sounds& sounds) : sounds_(sounds) {}

    /// With `fixed`, Esc does not close it.
    void open(Page page, bool fixed = false);
    void back();
    void close_all();
    void rebuild();
    bool is_open() const { return !stack_.empty(); }

    Widget* focused() const;
    void focus(const std::string& name);
    void run(Command command, bool by_pad = false);

    bool on_input(const platform::Event& event) override;

    /// Picks out input that goes past the pages, to what is behind.
    std::function<bool(const platform::Event&)> is_exempt;

private:
    struct Entry {
        Page page;
        bool fixed = false;
        std::string focus;
    };

    void update(double dt) override;
    bool on_pointer(const scene::PointerEvent& /*event*/) override { return is_open(); }
    std::vector<Widget*> widgets() const;
    Widget* neighbour(const Widget& from, Command command) const;
    void on_pad(const platform::PadEvent& event);

    Sounds& sounds_;
    std::vector<Entry> stack_;
    /// A direction held on a pad repeats, as a key does.
    std::optional<Command> repeating_;
    double repeat_in_ = 0;
};

}  // namespace piggyback::game
