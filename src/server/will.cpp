#include "will.hpp"

#include <algorithm>

namespace piggyback::server {
namespace {

/// Beyond any that a driver will give out.
constexpr wire::ConnectionId kFirstInherited = wire::ConnectionId{1} << 62;

}  // namespace

Will::Will(const Config& config, const Playfield& field, Guests& guests, Post& post)
    : config_(config),
      field_(field),
      guests_(guests),
      post_(post),
      party_(config.host_key != 0 ? config.random() : 0) {}

Playfield::Queue Will::inherit(const wire::Legacy& legacy) {
    const wire::Succession& succession = legacy.succession;
    const wire::Estate& estate = succession.estate.value();
    party_ = succession.party;
    reign_ = succession.reign;
    std::map<sim::PlayerId, std::string> names;
    for (const wire::Holder& holder : estate.holders) {
        last_key_ = std::max(last_key_, holder.key);
        if (std::ranges::count(legacy.gone, holder.key) > 0) continue;
        Guest guest{
            .id = kFirstInherited + holder.key, .address = {"", 0}, .stage = Guest::Stage::away, .connected = false};
        if (guests_.contains(guest.id)) continue;
        static_cast<Membership&>(guest) = {holder.key, holder.nickname, {}, holder.seal};
        const auto heir = std::ranges::find(succession.heirs, holder.key, &wire::Heir::key);
        if (heir != succession.heirs.end()) guest.address = heir->address;
        for (int slot = 0; slot < sim::kCouchSlots; ++slot) {
            const sim::PlayerId id = holder.seats.at(slot);
            const bool is_sound = id >= 1 && id <= sim::kMaxPlayers && !holder.names.at(slot).empty() &&
                                  std::ranges::count(estate.queue, id) > 0;
            if (is_sound && names.emplace(id, holder.names.at(slot)).second) guest.seats.at(slot) = id;
        }
        guests_.emplace(guest.id, std::move(guest));
    }
    Playfield::Queue queue;
    for (const sim::PlayerId id : estate.queue) {
        if (auto entry = names.extract(id)) queue.emplace_back(id, std::move(entry.mapped()));
    }
    return queue;
}

/// The host, and then the games that came first. One that is away keeps its place, so that it and the others agree.
std::vector<Guest*> Will::heirs() {
    std::vector<Guest*> heirs;
    for (auto& [id, guest] : guests_) {
        if (guest.is_native() && guest.address.port != 0) heirs.push_back(&guest);
    }
    std::ranges::sort(heirs, {}, [this](const Guest* heir) { return std::pair(heir->key != reign_.host, heir->key); });
    heirs.resize(std::min(heirs.size(), wire::kMostHeirs + 1));
    return heirs;
}

wire::Estate Will::estate_for(Guest& heir, sim::PlayerId twin) {
    wire::Estate estate{{config_.name, config_.password}, config_.max_players, twin, field_.queue()};
    for (auto& [id, guest] : guests_) {
        if (!guest.is_native()) continue;
        wire::Holder& holder =
            estate.holders.emplace_back(wire::Holder{guest.key, guest.nickname, guest.seal, guest.seats});
        std::ranges::transform(guest.seats, holder.names.begin(),
                               [this](sim::PlayerId seat) { return field_.name(seat); });
    }
    if (!std::exchange(heir.has_tables, true) && config_.dash) estate.tables = config_.dash->bundle.files;
    return estate;
}

void Will::tell(Guest& guest, sim::PlayerId twin) {
    if (config_.host_key == 0) return;
    const std::vector<Guest*> line = heirs();
    wire::Succession succession{party_, reign_, guest.key};
    for (const Guest* heir : line) {
        succession.heirs.push_back({heir->key, heir->address, heir->silence != Guest::Silence::none});
    }
    if (std::ranges::count(line, &guest) > 0) succession.estate = estate_for(guest, twin);
    post_.send(guest, succession);
}

}  // namespace piggyback::server
