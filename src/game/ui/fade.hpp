#pragma once

#include <algorithm>
#include <functional>
#include <utility>

#include "draw/drawables.hpp"
#include "input/handler.hpp"

namespace piggyback::game {

/// Darkens the screen, lets it be changed, and shows it again. The old screen gets no more presses meanwhile.
class Fade : public Dimmer, public InputHandler {
public:
    Fade() : Dimmer(0) {}

    void cover(std::function<void()> change) {
        if (!change_) change_ = std::move(change);
    }

    void draw(Painter& painter) override {
        if (alpha > 0) Dimmer::draw(painter);
    }

    bool on_input(const platform::Event& /*event*/) override { return change_ != nullptr; }

private:
    static constexpr double kSeconds = 0.14;

    bool on_pointer(const scene::PointerEvent& /*event*/) override { return change_ != nullptr; }

    void update(double dt) override {
        alpha = std::clamp(alpha + (change_ ? dt : -dt) / kSeconds, 0.0, 1.0);
        if (change_ && alpha == 1) std::exchange(change_, nullptr)();
    }

    std::function<void()> change_;
};

}  // namespace piggyback::game
