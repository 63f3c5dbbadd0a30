// The components from which everything on screen is made.
#pragma once

#include <functional>
#include <string>
#include <utility>

#include "draw/painter.hpp"
#include "piggyback/scene/game.hpp"

namespace piggyback::game {

using scene::GameObject;

/// Drawn in the order of the hierarchy.
class Drawable : public scene::Component {
public:
    virtual void draw(Painter& painter) = 0;

    double alpha = 1;

protected:
    scene::Transform place(Vec2 offset = {}) const { return object().world_transform().around({offset}); }
};

class SpriteView : public Drawable {
public:
    explicit SpriteView(Sprite shown) : sprite(shown) {}
    void draw(Painter& painter) override { painter.sprite(sprite, place(), alpha); }

    Sprite sprite;
};

class Label : public Drawable {
public:
    Label(std::string shown, TextStyle style) : text(std::move(shown)), style_(style) {}
    void draw(Painter& painter) override { painter.text(text, style_, place(), alpha); }

    std::string text;

private:
    TextStyle style_;
};

/// Text wrapped to the style's width, with its middle at the object's height.
class Paragraph : public Drawable {
public:
    Paragraph(std::string text, TextStyle style) : text_(std::move(text)), style_(style) {}
    void draw(Painter& painter) override;

private:
    std::string text_;
    TextStyle style_;
    std::vector<std::string> lines_;
};

class Panel : public Drawable {
public:
    explicit Panel(Vec2 size, PanelStyle style = {.radius = 24, .depth = 6}) : size_(size), style_(style) {}
    void draw(Painter& painter) override { painter.panel(size_, style_, place(), alpha); }

private:
    Vec2 size_;
    PanelStyle style_;
};

/// One line in a capsule that fits it. The style's anchor applies to the capsule.
class Chip : public Drawable {
public:
    Chip(std::string shown, TextStyle style, Color fill = kCream)
        : text(std::move(shown)), style_(style), fill_(fill) {}
    void draw(Painter& painter) override;
    void set_anchor(double anchor) { style_.anchor = anchor; }

    std::string text;

private:
    TextStyle style_;
    Color fill_;
};

/// Darkens all that was drawn before it.
class Dimmer : public Drawable {
public:
    explicit Dimmer(double opacity) { alpha = opacity; }
    void draw(Painter& painter) override;
};

/// Runs a function at each update, for behaviour too small to need a class.
class EachFrame : public scene::Component {
public:
    explicit EachFrame(std::function<void(double dt)> work) : work_(std::move(work)) {}

private:
    void update(double dt) override { work_(dt); }

    std::function<void(double)> work_;
};

/// Runs a function once, after so many seconds.
class After : public scene::Component {
public:
    After(double seconds, std::function<void()> work) : left_(seconds), work_(std::move(work)) {}

private:
    void update(double dt) override {
        left_ -= dt;
        if (left_ <= 0 && work_) std::exchange(work_, nullptr)();
    }

    double left_;
    std::function<void()> work_;
};

class OnDestroy : public scene::Component {
public:
    explicit OnDestroy(std::function<void()> work) : work_(std::move(work)) {}

private:
    void on_destroy() override { work_(); }

    std::function<void()> work_;
};

/// Destroys its object after `seconds`, fading what is drawn under it over the last `fade` of them.
class Lifetime : public scene::Component {
public:
    Lifetime(double seconds, double fade) : left_(seconds), fade_(fade) {}

private:
    void update(double dt) override;

    double left_;
    double fade_;
};

/// A child that stays at an edge or corner of the screen, such as {-1, -1} for the top left.
GameObject& add_anchored(GameObject& parent, std::string name, Vec2 edge, Vec2 inset = {});

/// Moves `value` toward `target`, covering most of the way in `seconds`, at any frame rate.
template <typename Value>
Value eased(Value value, Value target, double dt, double seconds) {
    return target + (value - target) * std::exp(-3 * dt / seconds);
}

}  // namespace piggyback::game
