#pragma once

#include <optional>
#include <string>

#include "admission.hpp"
#include "director.hpp"
#include "dispatcher.hpp"
#include "guest.hpp"
#include "handover.hpp"
#include "piggyback/server/server.hpp"
#include "piggyback/wire/discovery.hpp"
#include "seating.hpp"
#include "snapshot_schedule.hpp"

namespace piggyback::server {

/// Admits and dismisses guests, steps the world, and tells everyone.
class Party {
public:
    /// `handover` may be null.
    Party(Config config, const wire::HandoverSnapshot* handover, Guests& guests, Dispatcher& dispatcher);

    void admit(Guest& guest, const wire::LoginRequest& login, wire::Time now);
    /// Frees the guest's seats, and says why unless the guest is already gone.
    void dismiss(Guest& guest, const std::optional<wire::Reason>& reason);

    /// Ends the connection. A native guest's seats are held, and any other is dismissed.
    void lose(Guest& guest, const std::optional<wire::Reason>& reason);
    /// Call often: it puts a silent guest in a bubble, and later drops it.
    void watch(Guest& guest, wire::Time now);
    void change_seat(Guest& guest, const wire::SeatRequest& request);
    void change_profile(Guest& guest, const wire::Profile& profile);
    void sit_out(Guest& guest, const wire::SitOut& request);
    void relay(Guest& guest, wire::Signal signal, wire::Time now);
    void change_bot(Guest& guest, const wire::BotRequest& request);
    void kick(Guest& guest, sim::PlayerId id);
    void change_settings(Guest& guest, const wire::PartySettings& settings);
    void send_roster(Guest& guest);

    void step();
    /// This process slept for so long that its guests have given up their connections.
    void wake();
    void give_way() { field_.give_way(); }
    void stop();

    const sim::World& world() const { return field_.world(); }
    const Config& config() const { return config_; }
    Director& director() { return director_; }
    wire::Advert advert(wire::Time asked) const;

private:
    std::optional<wire::Reason> login_problem(const Guest& guest, const wire::LoginRequest& login, const Guest* earlier,
                                              wire::Time now);
    void welcome_plain(Guest& guest);
    std::optional<wire::Reason> seat_problem(const std::string& nickname, bool watching_only) const;
    bool require_host(Guest& guest);
    int watching() const;

    wire::Roster roster() const;
    void broadcast_roster();
    void broadcast_plain_state();
    void broadcast_snapshot();

    Config config_;
    Guests& guests_;
    Dispatcher& dispatcher_;
    std::uint32_t instance_;
    Playfield field_;
    Seating seating_;
    Director director_;
    Admission admission_;
    Handover handover_;
    SnapshotSchedule schedule_;
    bool roster_changed_ = false;
    RateLimit countdown_rate_{1, std::chrono::seconds(4)};
};

}  // namespace piggyback::server
