#include "seating.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace piggyback::server {

void Seating::seat(Guest& guest, int slot, const std::string& nickname) {
    const sim::PlayerId id = twin_ != 0 ? take_twin() : add_character();
    guest.seats[slot] = id;
    profiles_.reset(id);
    attendance_.reset(id);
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
    Guest* last = twin_ == 0 && !field_.sits_out(id) ? lone_guest() : nullptr;
    last != nullptr ? give_twin(*last, id) : remove_character(id);
}

void Seating::change_profile(Guest& guest, const wire::Profile& profile) {
    const sim::PlayerId id = guest.seats.at(profile.slot);
    if (profile.nickname != nickname(id)) {
        spdlog::info("player {} is now called {}", id, profile.nickname);
        field_.set_name(id, profile.nickname);
        if (profile.slot == 0) guest.nickname = profile.nickname;
        announce(id, false);
    }
    profiles_.choose(id, profile.colour, profile.hat);
    attendance_.set_away(id, profile.is_away);
    changed_ = true;
}

void Seating::inherit(const wire::PartyState& party_state) {
    if (std::ranges::count(field_.queue(), party_state.twin) > 0) twin_ = party_state.twin;
    profiles_.inherit(party_state.players);
    attendance_.inherit(party_state.players);
    bots_.inherit(party_state.bots);
}

std::vector<wire::PlayerRecord> Seating::records() const {
    std::vector<wire::PlayerRecord> records;
    for (const sim::PlayerId id : field_.queue()) {
        const sim::LookWish& wish = profiles_.wish(id);
        const wire::PlayerRecord record{
            id, wish.colour, wish.hat, wish.kept_colour, field_.sits_out(id), attendance_.was_sat_out_while_away(id)};
        if (record != wire::PlayerRecord{id}) records.push_back(record);
    }
    return records;
}

void Seating::update(sim::Inputs& inputs) {
    attendance_.update(inputs, twin_);
    Guest* alone = lone_guest();
    if (twin_ != 0 && (alone == nullptr || std::ranges::count(alone->seats, twin_) == 0)) remove_character(take_twin());
    if (alone != nullptr && twin_ == 0 && field_.count() < sim::kMaxPlayers) {
        bots_.make_room();
        field_.set_twin(field_.free_id());
        give_twin(*alone, add_character());
    }
    field_.set_twin(twin_);
    if (twin_ != 0 && alone != nullptr && nickname(twin_) != nickname(lead_player(*alone))) {
        field_.set_name(twin_, nickname(lead_player(*alone)));
        changed_ = true;
    }
    std::bitset<sim::kMaxPlayers + 1> away;
    for (const auto& [id, guest] : guests_) {
        for (const sim::PlayerId seat : guest.seats) {
            if (seat == 0) continue;
            away[seat] = is_away(guest, seat);
            field_.set_screen(seat, guest.first_player());
        }
    }
    field_.set_away(away);
    bots_.steer(away, inputs);
    changed_ = bots_.take_change() || changed_;
    for (sim::PlayerId id = 1; id <= sim::kMaxPlayers; ++id) {
        if (announced_[id] != (field_.find(id) != nullptr)) announce(id, announced_[id]);
    }
    note_turns();
    if (changed_) profiles_.update();
}

void Seating::note_turns() {
    // A new start draws new teams, whose colours must differ.
    const wire::Scene scene{field_.scene().level,
                            field_.mode().place != nullptr ? field_.scene().take : std::uint8_t{}};
    if (queue_ == field_.queue() && bench_ == field_.bench() && scene_ == scene) return;
    queue_ = field_.queue();
    bench_ = field_.bench();
    scene_ = scene;
    changed_ = true;
}

bool Seating::is_away(const Guest& guest, sim::PlayerId id) const {
    return guest.silence != Guest::Silence::none || attendance_.is_away(id == twin_ ? lead_player(guest) : id);
}

wire::Member Seating::member(const Guest& guest, sim::PlayerId id) const {
    wire::Member member{id, nickname(id), guest.ping_ms, guest.host && id == guest.first_player(), is_away(guest, id)};
    member.sits_out = field_.sits_out(id);
    member.rules = guest.older_rules();
    profiles_.describe(member);
    return member;
}

std::vector<wire::Member> Seating::bot_members() const {
    std::vector<wire::Member> members;
    for (const wire::BotRecord& bot : bots_.records())
        profiles_.describe(members.emplace_back(wire::Member{.id = bot.id, .nickname = bot.name, .skill = bot.skill}));
    return members;
}

sim::PlayerId Seating::lead_player(const Guest& guest) const {
    sim::PlayerId lead = 0;
    for (const sim::PlayerId id : guest.seats) {
        if (id == 0 || id == twin_ || field_.sits_out(id)) continue;
        if (!attendance_.is_missed(id)) return id;
        if (lead == 0) lead = id;
    }
    return lead;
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
        for (int slot = 0; slot < sim::kSlots && guest.is_in_party(); ++slot) {
            if (twin_ != 0 && guest.seats[slot] == twin_) with_twin = &guest;
            if (!is_taken(guest, slot) || guest.silence == Guest::Silence::missed ||
                attendance_.is_missed(guest.seats[slot]))
                continue;
            last = &guest;
            ++people;
        }
    }
    if (people == 0) return with_twin != nullptr && lead_player(*with_twin) != 0 ? with_twin : nullptr;
    if (people > 1 || !last->is_native()) return nullptr;
    return last == with_twin || std::count(last->seats.begin(), last->seats.begin() + last->slots, 0) > 0 ? last
                                                                                                          : nullptr;
}

sim::PlayerId Seating::add_character() {
    bots_.make_room();
    const sim::PlayerId id = field_.free_id();
    field_.add(id);
    return id;
}

void Seating::remove_character(sim::PlayerId id) {
    announce(id, true);
    field_.remove(id);
    profiles_.reset(id);
}

void Seating::give_twin(Guest& guest, sim::PlayerId id) {
    // The last free one of the first four if it can be, where an older successor will find it.
    const auto early = std::find(guest.seats.rend() - sim::kCouchSlots, guest.seats.rend(), 0);
    (early != guest.seats.rend() ? *early : *std::ranges::find(guest.seats, 0)) = twin_ = id;
    attendance_.reset(id);
    field_.set_name(id, nickname(lead_player(guest)));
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
