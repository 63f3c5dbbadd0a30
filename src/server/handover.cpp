#include "handover.hpp"

#include <algorithm>

#include "piggyback/wire/detail/election.hpp"

namespace piggyback::server {
namespace {

/// Restored guests have no connection yet, and get ids beyond any that a real one will have.
constexpr wire::ConnectionId kFirstInherited = wire::ConnectionId{1} << 62;
constexpr int kLeastKeyGap = 64;
constexpr int kKeyGaps = 8192;

/// An inherited guest is away until it has connected, though it has not been silent for long.
bool is_away(const Guest& guest) {
    return guest.state == Guest::State::away || guest.silence != Guest::Silence::none;
}

}  // namespace

Handover::Handover(const Config& config, const Playfield& field, Guests& guests, Dispatcher& dispatcher)
    : config_(config),
      field_(field),
      guests_(guests),
      dispatcher_(dispatcher),
      party_(config.host_key != 0 ? config.random() : 0) {}

Playfield::Queue Handover::inherit(const wire::HandoverSnapshot& handover) {
    const wire::Succession& succession = handover.succession;
    const wire::PartyState& party_state = succession.party_state().value();
    party_ = succession.party;
    epoch_ = succession.epoch();
    std::map<sim::PlayerId, std::string> names;
    for (const wire::GuestRecord& record : party_state.guests()) {
        last_key_ = std::max(last_key_, record.key);
        if (std::ranges::count(handover.gone, record.key) > 0) continue;
        Guest guest{
            .id = kFirstInherited + record.key, .address = {"", 0}, .state = Guest::State::away, .connected = false};
        if (guests_.contains(guest.id)) continue;
        static_cast<Membership&>(guest) = {record.key, record.nickname, {}, record.pass_hash()};
        const auto successor = std::ranges::find(succession.successors(), record.key, &wire::Successor::key);
        if (successor != succession.successors().end()) guest.address = successor->address;
        const sim::SlotSeats seats = sim::join_slots(record.seats, record.more_seats);
        const auto seated = sim::join_slots(record.names, record.more_names);
        for (int slot = 0; slot < sim::kSlots; ++slot) {
            const sim::PlayerId id = seats.at(slot);
            const bool is_sound = id >= 1 && id <= sim::kMaxPlayers && !seated.at(slot).empty() &&
                                  std::ranges::count(party_state.queue, id) > 0;
            if (is_sound && names.emplace(id, seated.at(slot)).second) guest.seats.at(slot) = id;
        }
        guests_.emplace(guest.id, std::move(guest));
    }
    // The other half of a split party may be giving out keys too.
    last_key_ += kLeastKeyGap + static_cast<wire::GuestKey>(config_.random() % kKeyGaps);
    Playfield::Queue queue;
    for (const sim::PlayerId id : party_state.queue) {
        if (auto entry = names.extract(id)) queue.emplace_back(id, std::move(entry.mapped()));
    }
    return queue;
}

/// The host, and then the games that came first. One that is away takes no place from one that is there.
std::vector<Guest*> Handover::successors() {
    std::vector<Guest*> successors;
    for (auto& [id, guest] : guests_) {
        if (guest.is_native() && guest.address.port != 0) successors.push_back(&guest);
    }
    std::ranges::sort(successors, {}, [this](const Guest* successor) {
        return std::tuple(successor->key != epoch_.host, is_away(*successor), successor->key);
    });
    successors.resize(std::min(successors.size(), wire::kMostSuccessors + 1));
    return successors;
}

wire::PartyState Handover::party_state_for(Guest& successor, const Seating& seating) {
    wire::PartyState party_state{{config_.name, config_.password}, config_.max_players, seating.twin(), field_.queue()};
    party_state.players = seating.records();
    party_state.bots = seating.bot_records();
    for (auto& [id, guest] : guests_) {
        if (!guest.is_native()) continue;
        wire::GuestRecord& record =
            party_state.guests().emplace_back(wire::GuestRecord{guest.key, guest.nickname, guest.pass_hash});
        std::array<std::string, sim::kSlots> names;
        std::ranges::transform(guest.seats, names.begin(), [this](sim::PlayerId seat) { return field_.name(seat); });
        sim::split_slots(guest.seats, record.seats, record.more_seats);
        sim::split_slots(names, record.names, record.more_names);
    }
    if (!std::exchange(successor.has_tables, true) && config_.dash) party_state.tables = config_.dash->bundle.files;
    return party_state;
}

void Handover::add_to(wire::Advert& advert) const {
    advert.party_tag = wire::party_tag(party_);
    for (const auto& [id, guest] : guests_) {
        if (guest.host && guest.state == Guest::State::native) advert.beacon = guest.address.port;
    }
}

void Handover::tell(Guest& guest, const Seating& seating) {
    if (config_.host_key == 0) return;
    const std::vector<Guest*> line = successors();
    wire::Succession succession{party_, epoch_, guest.key};
    for (const Guest* successor : line) {
        succession.successors().push_back({successor->key, successor->address, is_away(*successor)});
    }
    if (std::ranges::count(line, &guest) > 0) succession.party_state() = party_state_for(guest, seating);
    dispatcher_.send(guest, succession);
}

}  // namespace piggyback::server
