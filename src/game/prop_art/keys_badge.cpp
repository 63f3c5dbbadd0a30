#include "prop_art/keys_badge.hpp"

namespace piggyback::game {
namespace {

std::pair<KeysFrame, Color> badge_for(const sim::Effects& effects) {
    if (effects.borrowed != 0) return {effects.borrowed == sim::kJump ? kJumpKeyFrame : kAllKeysFrame, kLilac};
    if (effects.lost == sim::kLeft) return {kRightKeyFrame, kMint};
    if (effects.lost == sim::kRight) return {kLeftKeyFrame, kCoral};
    return effects.lost == sim::kJump ? std::pair(kWalkKeysFrame, kMint) : std::pair(kJumpKeyFrame, kCoral);
}

}  // namespace

void draw_keys_badge(const PropCanvas& canvas, const sim::Effects& effects, Vec2 at, double size) {
    const auto [frame, color] = badge_for(effects);
    if (effects.lender == 0)
        return canvas.painter.sprite({.sheet = sheet::kKeys, .frame = frame, .tint = color, .size = size}, {at});
    const sim::Look lender = canvas.looks(effects.lender);
    canvas.painter.sprite({.sheet = sheet::kKeys, .frame = frame, .tint = body_color(lender), .size = size}, {at});
    canvas.painter.sprite({.sheet = sheet::kMarkings, .frame = lender.colour, .size = 0.9 * size},
                          {at + Vec2{17, -13} * size});
}

}  // namespace piggyback::game
