#include "world/name_tag.hpp"

#include <algorithm>

namespace piggyback::game {
namespace {

constexpr double kNameSize = 18;
/// In a small window a name is drawn larger than its share, so that it can still be read.
constexpr double kSmallestNamePixels = 12;
constexpr double kEmoteSeconds = 2;

}  // namespace

void NameTag::emote(int which) {
    emote_ = which;
    emote_left_ = kEmoteSeconds;
}

void NameTag::update(double dt) {
    emote_left_ -= dt;
}

void NameTag::draw(Painter& painter) {
    const double letters = std::round(
        std::clamp(std::max(kSmallestNamePixels / painter.camera().zoom, least_size), kNameSize, 2 * kNameSize));
    const TextStyle style{.size = letters, .color = color, .max_width = 12 * letters, .outline = 2};
    size = {std::min(painter.width(name, letters), style.max_width) + 6, letters + 3};
    painter.text(name, style, place());
    if (toward != Vec2{}) {
        scene::Transform arrow = place(toward * (size / 2 + Vec2{12, 12}));
        arrow.rotation = std::atan2(toward.y, toward.x);
        painter.sprite({sheet::kPointer, 0, false, kCream}, arrow);
    }
    if (emote_left_ > 0) {
        const double rise = std::min(1.0, (kEmoteSeconds - emote_left_) / 0.08);
        painter.sprite({sheet::kEmotes, emote_}, place({0, -size.y / 2 * rise}), emote_left_ / 0.2);
    } else if (own) {
        painter.sprite({sheet::kOwnMark}, place({0, -size.y / 2}));
    }
}

}  // namespace piggyback::game
