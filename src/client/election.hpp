#pragma once

#include <map>
#include <set>

#include "piggyback/client/network.hpp"

namespace piggyback::client {

/// What this game knows of its party's host and heirs, from the server and from whispers, and what follows from that.
class Election {
public:
    using Standing = wire::Whisper::Standing;

    Election(Beacon& beacon, wire::Address host) : beacon_(beacon), address_(std::move(host)) {}

    /// From the server to which this game is connected.
    void learn(wire::Succession succession);
    void set_standing(Standing standing, Time now);
    /// Hears and answers whispers, and asks around if there is cause. Returns whether the party is now somewhere else.
    bool listen(bool can_host, Time now);

    /// Whether it falls to this game to host. With `insists`, the player vouches that the host is gone.
    bool is_chosen(Time now, bool insists) const;
    /// Fills in the succession, for a reign of this game's own.
    void bequeath(wire::Legacy& legacy) const;
    void crown(std::uint16_t port, Time now);

    bool is_hosted() const { return succession_.party != 0; }
    bool is_host() const { return is_hosted() && reign_.host == succession_.own; }
    bool is_heir() const { return succession_.estate.has_value() && !is_host(); }
    /// Someone other than the host could take the party on.
    bool has_heirs() const;
    /// Nobody has been heard from lately who has the host, or who could become it.
    bool is_alone(Time now) const;
    Standing standing() const { return standing_; }
    Time since() const { return since_; }
    const wire::Address& address() const { return address_; }
    wire::Token party() const { return succession_.party; }
    wire::Reign reign() const { return reign_; }

private:
    struct Peer {
        wire::Whisper whisper;
        Time heard{};
    };

    bool hear(const wire::Address& from, const wire::Whisper& whisper, Time now);
    bool should_follow(const wire::Whisper& whisper) const;
    bool is_deserted() const;
    bool has_majority(Time now) const;
    void move_to(wire::Reign reign, wire::Address address, Time now);
    wire::Reign next_reign() const { return {reign_.term + 1, succession_.own}; }

    Beacon& beacon_;
    wire::Succession succession_;
    /// The reign that this game follows, which may be later than the succession's, and where that is.
    wire::Reign reign_;
    wire::Address address_;
    Standing standing_ = Standing::with_host;
    Time since_{};
    Time next_whisper_{};
    std::map<wire::GuestKey, Peer> peers_;
    /// Those that are known to be over.
    std::set<wire::Reign> buried_;
};

}  // namespace piggyback::client
