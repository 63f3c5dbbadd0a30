#include "party/controls.hpp"

#include <algorithm>

#include "menus/menus.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::game {
namespace {

using Kind = wire::Signal::Kind;
namespace key = platform::key;
namespace pad = platform::pad;

constexpr std::array<platform::PadButton, wire::kEmoteCount> kEmoteButtons{pad::kX, pad::kB, pad::kLeftShoulder,
                                                                           pad::kRightShoulder};

bool allows_couch(const client::Client& client) {
    return client.is_native() && client.roster().seats[0] != 0;
}

}  // namespace

Controls::Controls(Station& station)
    : station_(station),
      session_(*station.session),
      couch_(station.shared.settings(), allows_couch(session_.client()) ? sim::kCouchSlots : 1) {}

bool Controls::on_input(const platform::Event& event) {
    const Couch::Outcome outcome = couch_.handle(event);
    if (outcome.joined) seat(*outcome.joined);
    if (outcome.left) unseat(*outcome.left);
    send_keys();
    return outcome.used || on_shortcut(event);
}

void Controls::seat(int slot) {
    const wire::Member* first = session_.client().member(session_.client().roster().seats[0]);
    const std::string stem = wire::printable(first != nullptr ? first->nickname : "", wire::kNicknameLimit - 2);
    session_.request(wire::SeatRequest{slot, fmt::format("{} {}", stem, slot + 1)});
}

void Controls::unseat(int slot) {
    couch_.vacate(slot);
    session_.request(wire::SeatRequest{slot, std::nullopt});
}

bool Controls::on_shortcut(const platform::Event& event) {
    const platform::Key pressed = pressed_key(event);
    const platform::PadButton button = pressed_button(event);
    if (pressed == key::kEscape || button == pad::kStart) {
        station_.pages().open(party_menu);
        return true;
    }
    if (!session_.client().is_native()) return false;
    const sim::PlayerId from = session_.client().roster().seats.at(couch_.slot_of(event).value_or(0));
    const auto emote =
        pressed >= 0 ? pressed - key::k1 : std::ranges::find(kEmoteButtons, button) - kEmoteButtons.begin();
    if (emote >= 0 && emote < wire::kEmoteCount) {
        session_.request(wire::Signal{.kind = Kind::emote, .from = from, .emote = static_cast<int>(emote)});
    } else if (pressed == key::kC || button == pad::kY) {
        session_.request(wire::Signal{.kind = Kind::countdown, .from = from});
    } else if (pressed == key::kEnter || pressed == key::kKeypadEnter) {
        station_.pages().open(chat_page());
    } else {
        return false;
    }
    return true;
}

bool Controls::on_pointer(const scene::PointerEvent& event) {
    if (event.kind != scene::PointerEvent::Kind::press) return false;
    session_.request(wire::Signal{.kind = Kind::marker,
                                  .x = static_cast<int>(std::lround(event.world.x)),
                                  .y = static_cast<int>(std::lround(-event.world.y))});
    return true;
}

void Controls::update(double /*dt*/) {
    for (const client::Happening& happening : session_.happenings()) {
        const auto* refusal = std::get_if<wire::Refusal>(&happening);
        if (refusal == nullptr || refusal->reason.code != "full") continue;
        for (int slot = 1; slot < sim::kCouchSlots; ++slot) {
            if (session_.client().roster().seats.at(slot) == 0) couch_.vacate(slot);
        }
    }
    if (station_.pages().is_open()) couch_.release_all();
    send_keys();
}

void Controls::send_keys() {
    if (station_.shared.launch.spectate) return;
    station_.own_keys = couch_.keys();
    const sim::CouchKeys keys =
        station_.tape.filter(station_.mirrored_keys.value_or(station_.own_keys), station_.now());
    session_.set_keys(keys, station_.now());
}

}  // namespace piggyback::game
