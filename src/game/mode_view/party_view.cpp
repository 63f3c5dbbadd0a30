#include "mode_view/party_view.hpp"

#include <utility>

namespace piggyback::game {

bool PartyView::wants_hint() const {
    return client_.status().hold == wire::Hold::hint && mode_view(client_).add_hint != nullptr &&
           client_.confirmed_world() != nullptr;
}

void PartyView::update(double /*dt*/) {
    const client::Showing& showing = client_.showing();
    const sim::Step clock = std::exchange(clock_, client_.view().clock);
    const content::SharedLevel& level = showing.level.content;
    // The take changes with each rewind and each restart.
    const bool is_new_game = showing.take != shown_.take && level && !sim::mode_of(level->rules).can_rewind;
    if (level != shown_.level.content || is_new_game || wants_hint() != shows_hint_) {
        build();
        fade_in();
    } else if (std::exchange(shown_.take, showing.take) != showing.take && clock_ < clock) {
        services_.sounds.play("rewind");
        fade_in();
    }
}

void PartyView::build() {
    shown_ = client_.showing();
    shows_hint_ = wants_hint();
    object().destroy_children();
    const WorldSource source{.level = shown_.level.content,
                             .view = [&client = client_]() -> const client::View& { return client.view(); },
                             .looks = [&session = session_](sim::PlayerId id) { return session.look_of(id); },
                             .session = &session_};
    if (shows_hint_) {
        mode_view(client_).add_hint(object(), services_, source, *client_.confirmed_world());
    } else {
        mode_view(client_).add_world(object(), services_, source);
    }
    services_.sounds.play_music(mode_view(client_).music(shown_, services_.assets));
    on_built_(source);
}

/// Hides the cut.
void PartyView::fade_in() {
    constexpr double kSeconds = 0.3;
    GameObject& dimmer = object().add_child("fade in");
    dimmer.add<Dimmer>(1);
    dimmer.add<Lifetime>(kSeconds, kSeconds);
}

}  // namespace piggyback::game
