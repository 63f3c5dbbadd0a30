#include "controls/level_keys.hpp"

#include <utility>

#include "piggyback/sim/detail/legs.hpp"
#include "piggyback/sim/detail/mode.hpp"

namespace piggyback::game {
namespace {

using wire::Motion;

/// On a pad the same button goes back in menus and says no in votes, and may be pressed once too often.
constexpr std::chrono::milliseconds kAfterBack{700};

}  // namespace

bool LevelKeys::handle(const platform::Event& event) {
    if (steer_twin(event)) return true;
    const std::optional<Motion> motion = motion_of(event);
    if (motion) session_.propose(ui_.slot(), {*motion});
    return motion.has_value();
}

std::optional<Motion> LevelKeys::motion_of(const platform::Event& event) const {
    const content::SharedLevel& level = session_.client().showing().level.content;
    if (!level) return std::nullopt;
    const auto is_pressed = [&](Shortcut shortcut) { return ui_.shortcuts().is_pressed(shortcut, event); };
    const wire::Hold hold = session_.client().status().hold;
    const bool is_held = hold == wire::Hold::pause || hold == wire::Hold::hint;
    const client::View& view = session_.client().view();
    if (is_pressed(Shortcut::rewind)) {
        if (sim::mode_of(level->rules).can_rewind) return Motion::rewind;
        // It is too easily pressed to throw away a game that is going on.
        return view.cleared ? std::optional(Motion::restart) : std::nullopt;
    }
    const bool may_be_stray = pressed_key(event) < 0 && ui_.now() - back_had_use_at_ < kAfterBack;
    if (is_pressed(Shortcut::retry) && sim::can_retry(level->rules) && !view.cleared && !may_be_stray)
        return Motion::retry;
    if (is_pressed(Shortcut::hint)) return hold == wire::Hold::hint ? Motion::resume : Motion::hint;
    if (is_held && is_pressed(Shortcut::play_on)) return Motion::resume;
    if (is_pressed(Shortcut::pause)) return Motion::pause;
    return std::nullopt;
}

bool LevelKeys::steer_twin(const platform::Event& event) {
    if (!Twin::is_at(session_.client().roster()) || session_.twin.is_bot) return false;
    const bool swaps = ui_.shortcuts().is_pressed(Shortcut::swap, event);
    if (swaps) session_.twin.swap();
    session_.twin.both = ui_.is_held(Shortcut::both);
    return swaps || ui_.shortcuts().is_pressed(Shortcut::both, event);
}

void LevelKeys::update() {
    const client::Client& client = session_.client();
    session_.twin.both = ui_.is_held(Shortcut::both);
    if (!Twin::is_at(client.roster())) session_.twin = {};
    if (ui_.pages().is_open() || client.status().vote) back_had_use_at_ = ui_.now();
    // A level starts with the player's own piglet in front.
    if (std::exchange(serial_, client.showing().level.serial) != client.showing().level.serial) session_.twin.unswap();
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
