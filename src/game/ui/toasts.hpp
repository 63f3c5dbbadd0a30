#pragma once

#include "draw/drawables.hpp"

namespace piggyback::game {

/// Short notices that stack below their object, and fade.
class ToastStack : public scene::Component {
public:
    /// `anchor` is as in TextStyle.
    explicit ToastStack(double anchor) : anchor_(anchor) {}

    void post(const std::string& text, double seconds) {
        const std::vector<Chip*> shown = object().all<Chip>();
        for (Chip* chip : shown) {
            if (chip->text == text || (chip == shown.front() && shown.size() == kMostShown)) chip->object().destroy();
        }
        GameObject& toast = object().add_child("toast", {0, height_of(object().all<Chip>().size()) - kSpacing / 2});
        toast.add<Chip>(text, TextStyle{.size = 21, .anchor = anchor_, .max_width = 1180});
        toast.add<Lifetime>(seconds, 0.3);
    }

private:
    static constexpr std::size_t kMostShown = 3;
    static constexpr double kSpacing = 44;

    static double height_of(std::size_t row) { return 34 + kSpacing * static_cast<double>(row); }

    void update(double dt) override {
        std::size_t row = 0;
        for (Chip* chip : object().all<Chip>()) {
            double& y = chip->object().transform.position.y;
            y = eased(y, height_of(row++), dt, 0.15);
        }
    }

    double anchor_;
};

/// A window's notices. They outlive a change of screen.
class Toasts {
public:
    /// While `wants_corner`, new ones go to the top right, clear of the title of an open page.
    Toasts(GameObject& overlay, std::function<bool()> wants_corner)
        : middle_(add_anchored(overlay, "toasts", {0, -1}).add<ToastStack>(0.5)),
          corner_(add_anchored(overlay, "corner toasts", {1, -1}, {44, 8}).add<ToastStack>(1)),
          wants_corner_(std::move(wants_corner)) {}

    void post(const std::string& text, double seconds = 3.5) {
        (wants_corner_() ? corner_ : middle_).post(text, seconds);
    }
    /// Stays long enough for the cause of an error to be read.
    void report(const std::string& error) { post(error, 12); }

private:
    ToastStack& middle_;
    ToastStack& corner_;
    std::function<bool()> wants_corner_;
};

}  // namespace piggyback::game
