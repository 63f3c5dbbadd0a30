#include "controls/controls.hpp"

#include <algorithm>

namespace piggyback::game {
namespace {

bool is_menu_key(const platform::Event& event) {
    return pressed_key(event) == platform::key::kEscape || pressed_button(event) == platform::pad::kStart;
}

}  // namespace

Controls::Controls(Session& session, Ui& ui, Navigator& navigator, Toasts& toasts, const FrameClock& clock,
                   PlaytestInput& playtest)
    : seats(ui.couch, session),
      session_(session),
      ui_(ui),
      pages_(ui.pages()),
      navigator_(navigator),
      toasts_(toasts),
      clock_(clock),
      playtest_(playtest),
      couch_(ui.couch),
      level_keys_(session_, ui) {}

void Controls::awake() {
    pages_.is_exempt = [this](const platform::Event& event) {
        // The computer can always close what a phone has opened.
        return plays_on(Couch::device_of(event)) && !(is_menu_key(event) && Couch::is_phone(pages_.owner()));
    };
}

/// One player's menu or chat does not stop the others on the couch.
bool Controls::plays_on(const Couch::Device& device) const {
    if (device == pages_.owner() || pages_.is_shared()) return false;
    return Couch::is_phone(device) || (couch_.seated() > 1 && couch_.is_seated(device));
}

bool Controls::on_input(const platform::Event& event) {
    // This comes first, so that no settings file can take the menu away.
    if (is_menu_key(event)) {
        open(PageId::party_menu, event);
        return true;
    }
    if (playtest_.mirror) playtest_.mirror(event);
    return steer(event) || on_shortcut(event);
}

bool Controls::steer(const platform::Event& event) {
    const bool is_control = couch_.handle(event);
    seats.update();
    send_keys();
    return is_control;
}

void Controls::open(PageId page, const platform::Event& event) {
    if (pages_.is_open()) return;
    navigator_.open(page);
    pages_.give_to(Couch::device_of(event));
}

bool Controls::on_shortcut(const platform::Event& event) {
    if (!session_.client().is_native()) return false;
    if (level_keys_.handle(event)) {
        send_keys();
    } else if (ui_.shortcuts().is_pressed(Shortcut::chat, event)) {
        open(PageId::chat, event);
    } else if (ui_.shortcuts().is_pressed(Shortcut::levels, event)) {
        open(PageId::level_select, event);
    } else if (ui_.shortcuts().is_pressed(Shortcut::versus, event)) {
        open(PageId::versus, event);
    } else {
        return signal(event);
    }
    return true;
}

/// Sends an emote or the countdown, if the event asks for one.
bool Controls::signal(const platform::Event& event) {
    static_assert(kEmoteShortcuts.size() == wire::kEmoteCount);
    const auto is_pressed = [&](Shortcut shortcut) { return ui_.shortcuts().is_pressed(shortcut, event); };
    const sim::PlayerId from = session_.id_at(ui_.slot());
    const auto emote = static_cast<int>(std::ranges::find_if(kEmoteShortcuts, is_pressed) - kEmoteShortcuts.begin());
    if (emote < wire::kEmoteCount) {
        session_.request(wire::Signal{.kind = wire::Signal::Kind::emote, .from = from, .emote = emote});
    } else if (is_pressed(Shortcut::countdown)) {
        session_.request(wire::Signal{.kind = wire::Signal::Kind::countdown, .from = from});
    } else {
        return false;
    }
    return true;
}

bool Controls::on_pointer(const scene::PointerEvent& event) {
    if (event.kind != scene::PointerEvent::Kind::press) return false;
    session_.request(wire::Signal{.kind = wire::Signal::Kind::marker,
                                  .from = session_.id_at(ui_.slot()),
                                  .x = static_cast<int>(std::lround(event.world.x)),
                                  .y = static_cast<int>(std::lround(-event.world.y))});
    return true;
}

void Controls::update(double /*dt*/) {
    level_keys_.update();
    if (pages_.is_open()) {
        couch_.release_if([this](const Couch::Device& device) { return !plays_on(device); });
    } else {
        for (const platform::Event& press : ui_.held.presses()) couch_.hold(press);
    }
    seats.update();
    explain_waiting();
    send_keys();
}

void Controls::explain_waiting() {
    // Until the roster has come, it is not known how many the host allows.
    if (seats.is_watching() || session_.client().roster().members.empty()) return;
    const std::size_t waiting = couch_.waiting().size();
    if (std::exchange(waiting_, waiting) >= waiting) return;
    toasts_.post(ui_.text(session_.has_profiles() ? "couch.full" : "couch.old_host", session_.slots()), 8);
}

/// While a replay is shown this gets no input, so it would miss the release of a held key.
void Controls::on_disable() {
    couch_.release_if([](const Couch::Device& /*device*/) { return true; });
    send_keys();
}

void Controls::send_keys() {
    if (!seats.is_watching()) session_.set_keys(playtest_.recorder.filter(couch_.keys(), clock_.now), clock_.now);
}

}  // namespace piggyback::game
