#include "controls/level_keys.hpp"

#include <utility>

#include "piggyback/sim/detail/mode.hpp"

namespace piggyback::game {
namespace {

using wire::Motion;
namespace key = platform::key;
namespace pad = platform::pad;

}  // namespace

bool LevelKeys::handle(const platform::Event& event) {
    if (steer_twin(event)) return true;
    const std::optional<Motion> motion = motion_of(event);
    if (motion) session_.request(wire::Proposal{*motion});
    return motion.has_value();
}

std::optional<Motion> LevelKeys::motion_of(const platform::Event& event) const {
    const content::SharedLevel& level = session_.client().showing().level.content;
    if (!level) return std::nullopt;
    const platform::Key pressed = pressed_key(event);
    const wire::Hold hold = session_.client().status().hold;
    const bool is_held = hold == wire::Hold::pause || hold == wire::Hold::hint;
    const client::View& view = session_.client().view();
    if (pressed == key::kR || pressed_button(event) == pad::kX) {
        if (sim::mode_of(level->rules).can_rewind) return Motion::rewind;
        // It is too easily pressed to throw away a game that is going on.
        return view.cleared ? std::optional(Motion::restart) : std::nullopt;
    }
    if (pressed == key::kH) return hold == wire::Hold::hint ? Motion::resume : Motion::hint;
    if (is_held && (pressed == key::kP || pressed_button(event) == pad::kY)) return Motion::resume;
    if (pressed == key::kP) return Motion::pause;
    return std::nullopt;
}

bool LevelKeys::steer_twin(const platform::Event& event) {
    const auto* keyboard = std::get_if<platform::KeyEvent>(&event);
    const auto* button = std::get_if<platform::PadEvent>(&event);
    Twin& twin = session_.twin;
    if (std::holds_alternative<platform::FocusLost>(event)) twin.both = false;
    if (!Twin::is_at(session_.client().roster())) return false;
    if (pressed_key(event) == key::kQ || pressed_button(event) == pad::kLeftShoulder) {
        twin.swap();
    } else if (keyboard != nullptr && keyboard->key == key::kLeftShift) {
        twin.both = keyboard->down;
    } else if (button != nullptr && button->button == pad::kRightShoulder) {
        twin.both = button->down;
    } else {
        return false;
    }
    return true;
}

void LevelKeys::update() {
    const client::Client& client = session_.client();
    if (!Twin::is_at(client.roster())) session_.twin = {};
    int steered_indoors = 0;
    int indoors = 0;
    for (const client::Character& character : client.bodies()) {
        if (character.presence != sim::Presence::indoors) continue;
        ++indoors;
        if (session_.is_steered(character.id)) ++steered_indoors;
    }
    const bool went_in = !std::exchange(was_indoors_, indoors > 0) && indoors == 1;
    if (went_in && steered_indoors == 1 && Twin::is_at(client.roster())) session_.twin.swap();
}

}  // namespace piggyback::game
