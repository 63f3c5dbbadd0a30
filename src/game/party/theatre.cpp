#include "party/theatre.hpp"

#include <utility>

#include "level/level_view.hpp"
#include "party/scenery.hpp"

namespace piggyback::game {

bool Theatre::wants_ghosts() const {
    return client_.status().hold == wire::Hold::hint && client_.showing().level.content;
}

void Theatre::update(double dt) {
    const client::Showing& showing = client_.showing();
    const sim::Step clock = std::exchange(clock_, client_.view().clock);
    if (showing.level.serial != shown_.level.serial || wants_ghosts() != (ghosts_ != nullptr)) {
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
    const content::SharedLevel& level = shown_.level.content;
    const ViewSource party = [&client = client_]() -> const client::View& { return client.view(); };
    ghosts_ = wants_ghosts() ? std::make_shared<Ghosts>(level, *client_.confirmed_world()) : nullptr;
    if (ghosts_) {
        const ViewSource ghosts = [played = ghosts_]() -> const client::View& { return played->view(); };
        add_level_view(station_, object(), level, ghosts, true);
    } else if (level) {
        add_level_view(station_, object(), level, party, false);
    } else {
        add_scenery(station_, object());
        object().add_child("cast").add<Cast>(station_, party, false);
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
