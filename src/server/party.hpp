#pragma once

#include <array>
#include <optional>
#include <string>

#include "guest.hpp"
#include "piggyback/server/server.hpp"
#include "piggyback/wire/discovery.hpp"
#include "post.hpp"
#include "snapshot_schedule.hpp"

namespace piggyback::server {

/// The world and who sits in it: admits and dismisses guests, steps, and tells everyone.
class Party {
public:
    Party(Config config, Guests& guests, Post& post);

    void admit(Guest& guest, const wire::LoginRequest& login);
    /// Frees the guest's seats, and says why unless the guest is already gone.
    void dismiss(Guest& guest, const std::optional<wire::Reason>& reason);

    void change_seat(Guest& guest, const wire::SeatRequest& request);
    void relay(Guest& guest, wire::Signal signal, wire::Time now);
    void kick(Guest& guest, sim::PlayerId id);
    void change_settings(Guest& guest, const wire::PartySettings& settings);
    void send_roster(Guest& guest);

    void step();

    const sim::World& world() const { return world_; }
    wire::Advert advert(wire::Time asked) const;

private:
    std::optional<wire::Reason> login_problem(const wire::LoginRequest& login, bool host) const;
    std::optional<wire::Reason> seat_problem(const std::string& nickname, bool watching_only) const;
    bool require_host(Guest& guest);
    int watching() const;

    void seat(Guest& guest, int slot, const std::string& nickname);
    void unseat(Guest& guest, int slot);
    wire::PlainState plain_state(const sim::Player& player) const;
    wire::Roster roster() const;
    void broadcast_roster();
    void broadcast_plain_state();
    void broadcast_snapshot();

    Config config_;
    Guests& guests_;
    Post& post_;
    std::uint32_t instance_;
    sim::World world_;
    std::array<std::string, sim::kMaxPlayers + 1> nicknames_;
    SnapshotSchedule schedule_;
    bool roster_changed_ = false;
    RateLimit countdown_rate_{1, std::chrono::seconds(4)};
};

}  // namespace piggyback::server
