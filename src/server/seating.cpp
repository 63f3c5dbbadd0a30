#include "seating.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace piggyback::server {

void Seating::seat(Guest& guest, int slot, const std::string& nickname) {
    const sim::PlayerId id = twin_ != 0 ? take_twin() : add_character();
    guest.seats[slot] = id;
    field_.set_name(id, nickname);
    spdlog::info("player {} joined: {}", id, nickname);
    announce(id, false);
}

void Seating::unseat(Guest& guest, int slot) {
    if (!is_taken(guest, slot)) return;
    const sim::PlayerId id = std::exchange(guest.seats[slot], 0);
    spdlog::info("player {} left: {}", id, nickname(id));
    if (twin_ != 0 && std::ranges::count(guest.seats, twin_) > 0) remove_character(take_twin());
    // If one player remains, the leaver's character becomes their twin, so that a stack or a rope does not collapse.
    Guest* last = twin_ == 0 ? lone_guest() : nullptr;
    last != nullptr ? give_twin(*last, id) : remove_character(id);
}

void Seating::inherit(sim::PlayerId twin) {
    if (std::ranges::count(field_.queue(), twin) > 0) twin_ = twin;
}

void Seating::update() {
    Guest* alone = lone_guest();
    if (twin_ != 0 && (alone == nullptr || std::ranges::count(alone->seats, twin_) == 0)) remove_character(take_twin());
    if (alone != nullptr && twin_ == 0 && field_.count() < sim::kMaxPlayers) give_twin(*alone, add_character());
    std::bitset<sim::kMaxPlayers + 1> away;
    for (const auto& [id, guest] : guests_) {
        for (const sim::PlayerId seat : guest.seats) away[seat] = seat != 0 && guest.silence != Guest::Silence::none;
    }
    field_.set_away(away);
    for (sim::PlayerId id = 1; id <= sim::kMaxPlayers; ++id) {
        if (announced_[id] != (field_.find(id) != nullptr)) announce(id, announced_[id]);
    }
}

int Seating::count() const {
    return field_.count() - (twin_ != 0 ? 1 : 0);
}

wire::PlainState Seating::plain_state(sim::PlayerId id) const {
    const sim::Player* player = field_.find(id);
    return wire::plain_state(player != nullptr ? *player : sim::Player{.id = id}, nickname(id));
}

Guest* Seating::lone_guest() const {
    if (!field_.mode().needs_partner || field_.level()->is_foreign) return nullptr;
    Guest* last = nullptr;
    Guest* with_twin = nullptr;
    int people = 0;
    for (auto& [id, guest] : guests_) {
        for (int slot = 0; slot < sim::kCouchSlots && guest.is_in_party(); ++slot) {
            if (twin_ != 0 && guest.seats[slot] == twin_) with_twin = &guest;
            if (!is_taken(guest, slot) || guest.silence == Guest::Silence::missed) continue;
            last = &guest;
            ++people;
        }
    }
    if (people == 0) return with_twin;
    return people == 1 && last->is_native() ? last : nullptr;
}

sim::PlayerId Seating::add_character() {
    sim::PlayerId id = 1;
    while (!field_.name(id).empty()) ++id;
    field_.add(id);
    return id;
}

void Seating::remove_character(sim::PlayerId id) {
    announce(id, true);
    field_.remove(id);
}

void Seating::give_twin(Guest& guest, sim::PlayerId id) {
    *std::find(guest.seats.rbegin(), guest.seats.rend(), 0) = twin_ = id;
    field_.set_name(id, guest.nickname);
    announce(id, false);
}

sim::PlayerId Seating::take_twin() {
    for (auto& [id, guest] : guests_) std::ranges::replace(guest.seats, twin_, 0);
    return std::exchange(twin_, 0);
}

void Seating::announce(sim::PlayerId id, bool leaving) {
    changed_ = true;
    if (leaving ? !announced_[id] : field_.find(id) == nullptr) return;
    announced_[id] = !leaving;
    wire::PlainState state = plain_state(id);
    state.leaving = leaving;
    dispatcher_.send_to_all(guests_, Guest::State::plain, wire::StateLong{std::move(state)});
}

}  // namespace piggyback::server
