#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "piggyback/client/news.hpp"
#include "piggyback/client/view.hpp"
#include "piggyback/wire/handover.hpp"

namespace piggyback::client {

struct Tuning {
    /// How far behind the newest possible snapshot others are drawn.
    Time interpolation_delay{};
    /// How long before it is needed a key change typically reaches the server.
    Time input_margin{};
    /// How many times an own character was not where it had been predicted.
    int corrections = 0;
};

/// The level that the view shows.
struct Showing {
    SentLevel level;
    /// Changes when the world jumps: at a new level, a restart or a rewind. See wire::Scene::take.
    std::uint8_t take = 0;
    /// While the party is in a level that has not all come yet: how much has, from 0 to 1.
    std::optional<double> download;
};

struct Arrival {
    wire::Member member;
};
struct Departure {
    wire::Member member;
};
using Happening = wire::WithLaterServerMessages<Arrival, Departure, wire::Signal, wire::Refusal, wire::Acceptance,
                                                wire::Board, SentReplay>;

class OwnBallot;
class RecordingCopy;
class Play;
class SharedDraft;

/// The render loop's half of a client: news and keys go in, and what to draw and send comes out.
class Client {
public:
    explicit Client(sim::Level playground = sim::playground());
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client();

    void handle(const News& news);
    void set_keys(const sim::CouchKeys& keys, Time now, const sim::MoreKeys& more_keys);
    void set_keys(const sim::CouchKeys& keys, Time now) { set_keys(keys, now, {}); }
    /// Does nothing on a plain server, which knows no requests.
    void request(wire::ClientMessage message);
    /// Works out `view` and `showing` for this moment.
    void frame(Time now);

    std::vector<Outgoing> poll_outgoing();
    std::vector<Happening> poll_happenings();
    /// The runs and cleared levels that this machine has played. With `leaving`, also a run that is still going on.
    std::vector<content::Played> poll_played(bool leaving = false);

    /// The connection is over, but another may follow. The view stands still until that brings a world.
    void suspend();
    bool can_hand_over() const;
    /// Its `succession` is left empty, for the Visit to fill in.
    wire::HandoverSnapshot handover_snapshot() const;

    const View& view() const { return view_; }
    const std::vector<Character>& bodies() const { return view_.bodies; }
    const Showing& showing() const { return showing_; }
    const wire::Status& status() const { return status_; }
    const sim::Cup& cup() const { return standings_.cup; }
    SharedDraft& workshop() { return *workshop_; }
    const SharedDraft& workshop() const { return *workshop_; }
    const wire::Roster& roster() const { return roster_; }
    const wire::Member* member(sim::PlayerId id) const;
    bool has_joined() const { return play_ != nullptr || native_; }
    bool is_native() const { return native_; }
    const std::optional<wire::Reason>& ending() const { return ending_; }

    const LinkReport& link() const { return link_; }
    Tuning tuning() const;
    bool is_link_poor(Time now) const;
    /// The newest world that a native server sent.
    const sim::World* confirmed_world() const;
    /// The world at the step in which own characters were last drawn. Valid from `frame` until the next news or keys.
    const sim::World* predicted_world() const;

    // The names in 1.0.0.
    bool has_legacy() const { return can_hand_over(); }
    wire::HandoverSnapshot legacy() const { return handover_snapshot(); }

private:
    friend class Visit;

    void on_welcome(const wire::LoginResponse& response);
    void on_roster(const wire::Roster& roster);
    void on_plain_state(const wire::StateShort& state);
    void on_plain_change(const wire::PlainState& player);

    sim::Level playground_;
    std::unique_ptr<Play> play_;
    std::unique_ptr<RecordingCopy> recording_;
    std::unique_ptr<OwnBallot> ballot_;
    std::unique_ptr<SharedDraft> workshop_;
    bool native_ = false;
    View view_;
    /// Keeps alive the level into which the view points.
    Showing showing_;
    wire::Status status_;
    wire::Standings standings_;
    wire::Roster roster_;
    /// The first roster has come. Those in it were there before, and are not announced as arrivals.
    bool settled_in_ = false;
    std::optional<wire::Reason> ending_;
    LinkReport link_;
    Time last_news_{};
    std::vector<Outgoing> outgoing_;
    std::vector<Happening> happenings_;
};

}  // namespace piggyback::client
