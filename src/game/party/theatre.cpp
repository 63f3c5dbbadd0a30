#include "party/theatre.hpp"

#include <utility>

#include "dash/dash.hpp"
#include "level/level_view.hpp"
#include "party/scenery.hpp"

namespace piggyback::game {

void Theatre::awake() {
    overlay_ = &station_.hud().add_child("theatre");
    build();
}

bool Theatre::wants_ghosts() const {
    return client_.status().hold == wire::Hold::hint && client_.showing().level.content &&
           client_.confirmed_world() != nullptr;
}

void Theatre::update(double dt) {
    const client::Showing& showing = client_.showing();
    const sim::Step clock = std::exchange(clock_, client_.view().clock);
    const bool is_new_run = client_.view().run && showing.take != shown_.take;
    if (showing.level.content != shown_.level.content || is_new_run || wants_ghosts() != (ghosts_ != nullptr)) {
        build();
        blink();
    } else if (std::exchange(shown_.take, showing.take) != showing.take && clock_ < clock) {
        station_.play("rewind");
        blink();
    }
    if (ghosts_) ghosts_->advance(dt);
}

void Theatre::build() {
    shown_ = client_.showing();
    object().destroy_children();
    overlay_->destroy_children();
    const content::SharedLevel& level = shown_.level.content;
    const ViewSource party = [&client = client_]() -> const client::View& { return client.view(); };
    ghosts_ = wants_ghosts() ? std::make_shared<Ghosts>(level, *client_.confirmed_world()) : nullptr;
    if (ghosts_) {
        const ViewSource ghosts = [played = ghosts_]() -> const client::View& { return played->view(); };
        add_level_view(station_, object(), level, {ghosts, true});
    } else if (level && level->is_dash()) {
        add_dash_view(station_, object(), level, {party});
        add_dash_hud(station_, *overlay_, level, {party});
    } else if (level) {
        add_level_view(station_, object(), level, {party});
    } else {
        add_scenery(station_, object());
        object().add_child("cast").add<Cast>(station_, Feed{party});
    }
}

/// Hides the cut.
void Theatre::blink() {
    constexpr double kSeconds = 0.3;
    GameObject& veil = object().add_child("blink");
    veil.add<Veil>(1);
    veil.add<Lifetime>(kSeconds, kSeconds);
}

}  // namespace piggyback::game
