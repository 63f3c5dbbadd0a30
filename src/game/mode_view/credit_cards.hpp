#pragma once

#include "draw/drawables.hpp"
#include "session/session.hpp"
#include "text/strings.hpp"

namespace piggyback::game {

inline constexpr Vec2 kCreditPitch{244, 90};

/// Such as "12 s carrying others". `amount` is in times or in steps.
std::string award_detail(const Strings& strings, sim::Feat feat, int amount);

/// Names who did what in the game that has just ended, once that has been counted: up to `rows` of `columns` cards,
/// around the object's position.
void add_credit_cards(GameObject& parent, const Strings& strings, const Session& session, int columns, int rows);

}  // namespace piggyback::game
