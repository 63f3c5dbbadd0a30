#include "draw/drawables.hpp"

#include <algorithm>

namespace piggyback::game {

void Paragraph::draw(Painter& painter) {
    if (lines_.empty()) lines_ = painter.wrap(text_, style_.size, style_.max_width);
    const double spacing = style_.size * 1.35;
    double y = -spacing * static_cast<double>(lines_.size() - 1) / 2;
    for (const std::string& line : lines_) {
        painter.text(line, style_, place({0, y}), alpha);
        y += spacing;
    }
}

void Chip::draw(Painter& painter) {
    if (text.empty()) return;
    double width = painter.width(text, style_.size);
    if (style_.max_width > 0) width = std::min(width, style_.max_width);
    const Vec2 size{width + style_.size * 1.5, style_.size * 1.8};
    const scene::Transform middle = place({size.x * (0.5 - style_.anchor), 0});
    TextStyle centred = style_;
    centred.anchor = 0.5;
    painter.panel(size, {fill_, size.y, 2}, middle, alpha);
    painter.text(text, centred, middle, alpha);
}

void Dimmer::draw(Painter& painter) {
    const auto opacity = static_cast<std::uint8_t>(std::clamp(alpha, 0.0, 1.0) * 255);
    painter.fill(painter.visible(), {kInk.r, kInk.g, kInk.b, opacity});
}

void Lifetime::update(double dt) {
    left_ -= dt;
    if (left_ <= 0) {
        object().destroy();
    } else if (left_ < fade_) {
        for (Drawable* drawable : object().all<Drawable>()) drawable->alpha = left_ / fade_;
    }
}

GameObject& add_anchored(GameObject& parent, std::string name, Vec2 edge, Vec2 inset) {
    GameObject& child = parent.add_child(std::move(name));
    const auto follow = [&child, edge, inset](double /*dt*/) {
        const scene::Camera& camera = child.game().camera();
        child.transform.position = edge * (camera.viewport / camera.zoom / 2 - inset);
    };
    follow(0);
    child.add<EachFrame>(follow);
    return child;
}

}  // namespace piggyback::game
