#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "input/twin.hpp"
#include "piggyback/client/visit.hpp"
#include "session/efforts.hpp"
#include "session/leg_help.hpp"
#include "session/local_players.hpp"
#include "text/shown_names.hpp"

namespace piggyback::game {

using wire::Time;

/// This window's stay in one party: what is known of it, and what can be asked of it.
class Session {
public:
    /// A kind of news, and how many times it came in a row.
    struct LogLine {
        std::string what;
        int count = 0;
    };

    Session(client::Network& network, const client::Visit::Options& options,
            std::unique_ptr<client::Hosting> hosting = nullptr);

    void frame(Time now);
    void set_keys(const sim::SlotKeys& keys, Time now);
    void request(wire::ClientMessage message) { visit.request(std::move(message)); }
    /// As Hosting::play_file, once there is a party to be told of any error. A guest's is ignored.
    void play_file(std::string path);
    /// The same for Hosting::play_level and Hosting::play_list.
    void play_level(content::SharedLevel level);
    void play_list(std::vector<content::SharedLevel> levels);
    /// The path that the last of those three calls was given, which is empty for the last two.
    const std::optional<std::string>& picked_file() const { return picked_file_; }

    /// Seats a player at this machine, or changes the one who is there.
    void seat(int slot, LocalPlayer player) { local_.set(slot, std::move(player)); }
    void unseat(int slot) { local_.set(slot, std::nullopt); }
    void sit_out(int slot, bool sits_out);
    /// A guest's level is a suggestion, on which the party votes. The first step of a hint needs no vote, and is taken
    /// here.
    void propose(int slot, wire::Proposal proposal);
    void vote(int slot, bool yes) { request(wire::Ballot{yes, slot}); }
    /// Makes that player stand out on this screen.
    void locate(sim::PlayerId id) { to_locate_.push_back(id); }
    /// Takes away a further player at this machine.
    void remove_local_player(int slot);
    /// The slots given to `remove_local_player` since the last call, whose devices must be freed.
    std::vector<int> poll_removed_slots() { return std::exchange(removed_slots_, {}); }

    const client::Client& client() const { return visit.client(); }
    /// What happened in the party during the last frame.
    const std::vector<client::Happening>& happenings() const { return happenings_; }
    /// Those who asked where they are during the last frame.
    const std::vector<sim::PlayerId>& located() const { return located_; }
    /// Whether that player, who sits out, asked to. If not, it was done for them.
    bool chose_to_sit_out(int slot) const { return chose_to_sit_out_.at(slot); }
    /// Who is wanted in that slot, whether or not the server has seated them yet.
    const std::optional<LocalPlayer>& local_player(int slot) const { return local_.at(slot); }
    /// How many can play at this machine with this host.
    int slots() const { return local_.capacity(); }
    /// Whether the host knows names and looks that change, sitting out, suggestions and a ballot for each player.
    bool has_profiles() const { return slots() > sim::kCouchSlots; }
    /// The player in that slot, or 0. The twin has a slot too.
    sim::PlayerId id_at(int slot) const { return wire::seats_of(client().roster()).at(slot); }
    std::optional<int> slot_of(sim::PlayerId id) const;
    /// Whether that slot has a ballot in the open vote, and has not cast it.
    bool is_asked(int slot) const;
    sim::Look look_of(sim::PlayerId id) const;
    bool is_own(sim::PlayerId id) const;
    bool is_steered(sim::PlayerId id) const { return is_own(id) && twin.steers(id, client().roster()); }
    bool is_bot_friend(sim::PlayerId id) const { return twin.is_bot && client().roster().is_twin(id); }
    /// One of this machine's characters is in the world, and not waiting for a turn.
    bool is_playing() const;
    bool may_pick_levels() const { return client().is_native() && (hosting() != nullptr || !client().status().hosted); }
    /// Who has a game too old for those rules, if anyone has: a name, or the party's for a server.
    std::optional<std::string> who_must_update(int rules_version) const;
    /// The roster's members, without the bots, or the second character of someone who plays alone.
    std::vector<wire::Member> people() const;
    std::vector<wire::Member> bots() const;
    int head_count() const;
    /// Of the people, those who do not sit out.
    int willing_count() const;
    const ShownNames& names() const { return names_; }
    const Efforts& efforts() const { return efforts_; }
    /// Of the last frame.
    Time now() const { return now_; }
    const wire::Address& address() const { return visit.address(); }
    const client::Hosting* hosting() const { return visit.hosting(); }
    const std::deque<LogLine>& log() const { return log_; }

    client::Visit visit;
    Twin twin;
    LegHelp help;
    /// Proposed as soon as the party has been joined.
    std::optional<wire::Proposal> opening;
    /// The last game that this machine played to its end; or null.
    std::shared_ptr<const content::Played> last_played;

private:
    void note(const client::News& news);
    void update_looks();
    void update_help();

    LocalPlayers local_;
    Time now_{};
    std::map<sim::PlayerId, sim::Look> looks_;
    std::array<bool, sim::kSlots> chose_to_sit_out_{};
    std::vector<sim::PlayerId> to_locate_;
    std::vector<sim::PlayerId> located_;
    std::vector<client::Happening> happenings_;
    ShownNames names_;
    Efforts efforts_;
    std::deque<LogLine> log_;
    std::function<void(client::Hosting&)> next_play_;
    std::optional<std::string> picked_file_;
    std::vector<int> removed_slots_;
};

}  // namespace piggyback::game
