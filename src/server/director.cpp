#include "director.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <limits>
#include <set>

#include "piggyback/content/detail/level_list.hpp"
#include "piggyback/content/detail/older_format.hpp"
#include "piggyback/content/detail/playlist.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::server {
namespace {

using namespace std::chrono_literals;
using wire::Hold;
using wire::Motion;

constexpr sim::Step kRewind = 5s / sim::kStepTime;
/// A pause before play goes on, so that players can see where they are.
constexpr sim::Step kGettingReady = 1s / sim::kStepTime;
constexpr sim::Step kReadingResults = 15s / sim::kStepTime;
constexpr sim::Step kCheeringForWorld = 4s / sim::kStepTime;
constexpr std::size_t kLongestError = 400;

/// The player in that slot or, with none, all of the guest's.
std::span<const sim::PlayerId> players_in(const Guest& guest, std::optional<int> slot) {
    const std::span<const sim::PlayerId> all = guest.seats;
    return slot ? all.subspan(*slot, 1) : all;
}

/// Of a level that the host gave. Only one with no id is revised when its file changes.
std::string id_of_own(const content::Level& level) {
    return content::is_workshop(level) ? content::kWorkshopId : "";
}

}  // namespace

Director::Director(const Config& config, Playfield& field, const Seating& seating, Guests& guests,
                   Dispatcher& dispatcher)
    : config_(config),
      catalogue_(config),
      cups_(config, catalogue_, field),
      workshop_(config, field, guests, dispatcher),
      hosted_(config.host_key != 0),
      field_(field),
      seating_(seating),
      guests_(guests),
      dispatcher_(dispatcher) {}

void Director::inherit(const wire::HandoverSnapshot& handover, const Playfield::Queue& queue) {
    content::SharedLevel level = catalogue_.open("");
    std::string id;
    if (const std::optional<wire::LevelFiles>& files = handover.level) {
        level = std::make_shared<content::Level>(content::load_level(content::Bundle{files->map, files->files}));
        id = files->id;
    }
    workshop_.enter(*level);
    if (handover.draft) workshop_.inherit(*handover.draft);
    field_.inherit(std::move(level), std::move(id), handover, queue);
    pack_level();
    cups_.inherit(handover.standings);
    // The news of a cup can come before its first round does.
    if (cups_.cup().is_on() && catalogue_.pool_of(field_.id()).empty()) return play(cups_.draw());
    if (cups_.is_mix() && field_.id().empty()) return choose(content::kMixId);
    if (!handover.vote) return;
    const sim::World& world = field_.world();
    poll_.emplace(*handover.vote, world.step);
    proposed_at_ = world.clock - (world.step - std::clamp<sim::Step>(handover.vote->began, 0, world.step));
}

void Director::start(const Config& config) {
    if (config.level) return begin(config.level, id_of_own(*config.level));
    const std::string id = catalogue_.pick(set_out_on(catalogue_.first(config)), config_.random);
    begin(catalogue_.open(id), id);
}

void Director::propose(Guest& guest, wire::Proposal proposal) {
    proposal.level = wire_id(proposal.level);
    const auto refuse = [&](const char* code, const char* text) {
        dispatcher_.send(guest, wire::Refusal{{code, text}});
    };
    const std::optional<int> slot = std::exchange(proposal.slot, std::nullopt);
    const bool picks_level = proposal.motion == Motion::level && hosted_;
    // In 1.0.0, which named no slot, a guest could not suggest one.
    if (picks_level && !guest.host && !slot) return refuse("not_host", "Only the host can do that");
    if (!is_possible(proposal)) return refuse("not_now", "That cannot be done now");
    if (proposal.motion == Motion::level) {
        const std::optional<wire::Reason> obstacle = obstacle_to(catalogue_.needs_of(proposal.level));
        if (obstacle) return dispatcher_.send(guest, wire::Refusal{*obstacle});
    }
    if ((picks_level || proposal.motion == Motion::resume) && guest.host) return carry_out(proposal);
    const Voters all = voters(proposal.motion, 0);
    const std::span<const sim::PlayerId> askers = players_in(guest, slot);
    const auto asker = std::ranges::find_if(askers, [&](sim::PlayerId id) { return all.contains(id); });
    if (asker == askers.end()) return refuse("not_playing", "Only those who are playing can do that");
    if (proposal.motion == Motion::resume) return carry_out(proposal);
    // A request for another run that arrives just after one began is a duplicate, and must not end the new run.
    if (proposal.motion == Motion::restart && field_.mode().is_scored && field_.world().clock < kGettingReady) return;
    if (poll_ && poll_->proposal() != proposal) return refuse("vote_open", "Another vote is going on");
    if (!poll_) {
        poll_.emplace(proposal, *asker, field_.name(*asker), field_.world().step);
        proposed_at_ = field_.world().clock;
    }
    cast(guest, {true, slot});
}

bool Director::is_possible(const wire::Proposal& proposal) const {
    // A second request to go back from a trial must not put a new level in the place of the party's.
    if (proposal.motion == Motion::level && proposal.level == content::kWorkshopId && workshop_.is_building())
        return false;
    if (proposal.motion == Motion::level)
        return proposal.level == content::kTrialId ? workshop_.is_building() : catalogue_.has(proposal.level);
    if (!field_.mode().is_recorded || workshop_.is_building()) return false;
    if (proposal.motion == Motion::rewind && !field_.mode().can_rewind) return false;
    if (proposal.motion == Motion::skip)
        return cups_.cup().is_on() || cups_.is_mix() || field_.id() == content::kTrialId ||
               catalogue_.after(field_.id());
    if (proposal.motion == Motion::retry && !sim::can_retry(field_.level()->rules)) return false;
    if (proposal.motion == Motion::skip_leg && sim::leg_count(field_.level()->rules) == 0) return false;
    if (proposal.motion == Motion::hint && !hints_.has_hint(field_.level(), field_.world().players.size()))
        return false;
    return proposal.motion == Motion::restart || !field_.world().cleared;
}

std::optional<wire::Reason> Director::obstacle_to(const Catalogue::Needs& needs) const {
    for (const auto& [id, guest] : guests_) {
        if (guest.is_native() && guest.rules < needs.rules_version)
            return wire::Reason{"must_update",
                                guest.nickname + " must update Piggyback before the party can play that"};
    }
    const int people = static_cast<int>(field_.willing()) - (seating_.twin() != 0 ? 1 : 0);
    if (needs.mode == nullptr || needs.mode->least_players <= std::max(people, 1) || content::has_rivals(*needs.mode))
        return std::nullopt;
    return wire::Reason{"too_few", fmt::format("That takes {} players or more", needs.mode->least_players)};
}

bool Director::has_older_game() const {
    return std::ranges::any_of(guests_, [](const auto& entry) {
        return entry.second.is_native() && entry.second.rules < sim::kRulesWithLegs;
    });
}

content::SharedLevel Director::for_this_party(content::SharedLevel level) const {
    if (!level || !has_older_game() || !content::fits_format_1(*level)) return level;
    try {
        return std::make_shared<content::Level>(content::in_format_1(*level));
    } catch (const content::BadMap& error) {
        // Rewriting can take a map past a limit.
        spdlog::warn("{}", wire::printable(error.what(), kLongestError));
        return catalogue_.open("");
    }
}

void Director::cast(const Guest& guest, const wire::Ballot& ballot) {
    if (!poll_) return;
    for (const sim::PlayerId id : players_in(guest, ballot.slot)) poll_->cast(id, ballot.yes);
    count_votes();
}

/// Which level comes next matters to those on the bench too. Trying a leg again matters only to the asker's team.
Voters Director::voters(Motion motion, sim::PlayerId asker) const {
    const sim::Player* team_mate = motion == Motion::retry ? field_.find(asker) : nullptr;
    Voters voters;
    for (const auto& [connection, guest] : guests_) {
        for (const sim::PlayerId id : guest.seats) {
            if (guest.state != Guest::State::native || id == 0 || id == seating_.twin()) continue;
            if (seating_.is_away(guest, id)) continue;
            if (team_mate != nullptr && field_.find(id) != nullptr && field_.find(id)->team != team_mate->team)
                continue;
            const bool waits = field_.find(id) == nullptr && !field_.sits_out(id);
            if (field_.world().find(id) != nullptr || (motion == Motion::level && waits)) voters.insert(id);
        }
    }
    return voters;
}

/// Whether any player could ask for play to go on. A plain client cannot; one who is away can once it is back.
bool Director::can_be_asked() const {
    const auto plays = [this](sim::PlayerId id) { return field_.find(id) != nullptr; };
    return std::ranges::any_of(guests_, [&](const auto& entry) {
        return entry.second.is_native() && std::ranges::any_of(entry.second.seats, plays);
    });
}

void Director::count_votes() {
    if (!poll_) return;
    const wire::Proposal proposal = poll_->proposal();
    if (!is_possible(proposal)) return poll_.reset();
    if (proposal.motion == Motion::rewind && !field_.knows_its_past()) return;
    const Voters all = voters(proposal.motion, poll_->by());
    const std::optional<bool> carried = poll_->outcome(all, field_.world().step);
    if (!carried) return;
    poll_.reset();
    if (*carried) return carry_out(proposal, *all.begin());
    dispatcher_.send_to_all(guests_, Guest::State::native, wire::Refusal{{"vote_lost", "The vote did not pass"}});
}

void Director::carry_out(const wire::Proposal& proposal, sim::PlayerId asker) {
    switch (proposal.motion) {
        case Motion::rewind:
            field_.rewind_to(proposed_at_ - kRewind);
            return field_.set_hold(Hold::ready);
        case Motion::pause:
            return field_.set_hold(Hold::pause);
        case Motion::hint:
            return field_.set_hold(Hold::hint);
        case Motion::resume:
            return resume();
        case Motion::restart:
            // A round of the cup that has been counted cannot be played again.
            if (cups_.cup().is_over) return choose(std::string(cups_.cup().id));
            return cups_.cup().is_on() && field_.world().cleared ? play_next() : field_.restart();
        case Motion::skip:
            return play_next();
        case Motion::level:
            choose(proposal.level);
            if (field_.id() == proposal.level && proposal.leg < sim::leg_count(field_.level()->rules))
                field_.go_to_leg(proposal.leg);
            return;
        case Motion::retry:
            return field_.retry(asker);
        case Motion::skip_leg:
            return field_.go_to_leg(sim::leg_of(field_.world(), field_.level()->rules) + 1);
    }
}

void Director::resume() {
    if (field_.hold() == Hold::pause || field_.hold() == Hold::hint) field_.set_hold(Hold::ready);
}

std::string Director::set_out_on(const std::string& id) {
    if (id == content::kMixId) {
        cups_.start_mix();
        return draw_for_mix("");
    }
    const content::CupPlan* plan = catalogue_.cup(id);
    plan != nullptr ? cups_.start(*plan) : cups_.stop();
    return plan != nullptr ? cups_.draw() : id;
}

void Director::choose(const std::string& id) {
    play(set_out_on(id));
}

std::string Director::draw_for_mix(const std::string& after) {
    for (std::vector<std::string>& ids : catalogue_.mix_after(after)) {
        // One at a time, as each has to be read to know what it needs.
        while (!ids.empty()) {
            std::string id = cups_.draw_from(ids);
            if (!obstacle_to(catalogue_.needs_of(id))) return id;
            std::erase(ids, id);
        }
    }
    cups_.stop();
    return "";
}

std::optional<std::string> Director::next_in_playlist() {
    std::optional<std::string> next = catalogue_.after(field_.id());
    if (!next || !has_older_game()) return next;
    const std::optional<wire::Reason> obstacle = obstacle_to(catalogue_.needs_of(*next));
    if (obstacle) dispatcher_.send_to_all(guests_, Guest::State::native, wire::Refusal{*obstacle});
    // A playlist can go round and round.
    std::set<std::string> passed;
    for (std::optional<std::string> id = next; id && passed.insert(*id).second; id = catalogue_.after(*id)) {
        if (!obstacle_to(catalogue_.needs_of(*id))) return id;
    }
    return "";
}

void Director::play(const std::string& id) {
    try {
        const std::string picked = catalogue_.pick(id, config_.random);
        content::SharedLevel level = workshop_.level_for(id);
        if (!level) level = for_this_party(catalogue_.open(picked));
        const std::optional<wire::Reason> obstacle =
            obstacle_to({level->rules.rules_version, &content::mode_of(*level)});
        if (!obstacle) return begin(std::move(level), picked);
        dispatcher_.send_to_all(guests_, Guest::State::native, wire::Refusal{*obstacle});
    } catch (const content::BadMap& error) {
        take({.error = error.what()});
    }
    cups_.stop();
    if (field_.world().cleared) begin(catalogue_.open(""), "");
}

/// Starts the next round of the cup or of Mix, or the next level of the playlist. Anything else is played again.
void Director::play_next() {
    // Nobody is there to pick what a dedicated server plays after a cup.
    if (cups_.cup().is_over) return choose(hosted_ ? "" : cups_.cup().id);
    if (cups_.cup().is_on()) return play(cups_.draw());
    if (field_.id() == content::kTrialId) return play(content::kWorkshopId);
    if (cups_.is_mix()) return play(draw_for_mix(field_.id()));
    const std::optional<std::string> next = next_in_playlist();
    next ? choose(*next) : field_.play(field_.level(), field_.id());
}

void Director::begin(content::SharedLevel level, std::string id) {
    workshop_.enter(*level);
    field_.play(std::move(level), std::move(id));
    error_.clear();
    poll_.reset();
    pack_level();
}

void Director::pack_level() {
    packed_ = nullptr;
    if (!field_.mode().is_recorded) return;
    const content::Bundle& bundle = field_.level()->bundle;
    packed_ = std::make_shared<wire::Bytes>(wire::pack_level({field_.id(), bundle.map, bundle.files}));
    spdlog::info("playing {}", wire::printable(bundle.map.empty() ? field_.id() : bundle.map, kLongestError));
}

void Director::take(LevelFile file) {
    file.level = for_this_party(file.level);
    const std::string error = wire::printable(file.error, kLongestError);
    if (!error.empty()) spdlog::warn("{}", error);
    const std::optional<wire::Reason> obstacle =
        file.level ? obstacle_to({file.level->rules.rules_version, &content::mode_of(*file.level)}) : std::nullopt;
    if (obstacle) return dispatcher_.send_to_all(guests_, Guest::State::native, wire::Refusal{*obstacle});
    if (!file.is_revision && file.level) {
        try {
            begin(file.level, id_of_own(*file.level));
            cups_.stop();
        } catch (const content::BadMap& fault) {
            take({.error = fault.what()});
        }
    } else if (!file.is_revision) {
        dispatcher_.send_to_all(guests_, Guest::State::native, wire::Refusal{{"bad_level", error}});
    } else if (field_.mode().is_recorded && field_.id().empty()) {
        error_ = error;
        if (!file.level || file.level->bundle == field_.level()->bundle) return;
        field_.revise(file.level);
        pack_level();
    }
}

void Director::take_list(const std::vector<content::SharedLevel>& levels) {
    catalogue_.set_list(levels);
    choose(content::listed_id(0));
}

/// A scored run's results take longer to read. Outside a playlist they stay until the party asks for another run.
sim::Step Director::time_after_end() const {
    const sim::Step usual = field_.mode().results_steps;
    if (cups_.cup().is_on()) return usual + (cups_.cup().is_over ? sim::kCeremonySteps : sim::kStandingsSteps);
    if (!field_.mode().is_scored || !can_be_asked())
        return usual + (!cups_.is_mix() && catalogue_.ends_world(field_.id()) ? kCheeringForWorld : 0);
    return cups_.is_mix() || catalogue_.after(field_.id()) ? kReadingResults : std::numeric_limits<sim::Step>::max();
}

void Director::update() {
    // An older game has just come in, and has not been sent anything of the level yet.
    if (const content::SharedLevel level = for_this_party(field_.level()); level != field_.level())
        begin(level, field_.id());
    cups_.update();
    count_votes();
    // Too few are left for a race, so they go on as one party.
    const std::optional<std::string> raced = content::raced_id(field_.id());
    if (raced && !field_.world().cleared && obstacle_to({.mode = &field_.mode()}))
        choose(catalogue_.has(*raced) ? *raced : "");
    if (field_.world().cleared && field_.waited() > time_after_end()) play_next();
    if (field_.hold() == Hold::ready && field_.waited() > kGettingReady) field_.set_hold(Hold::none);
    if (field_.world().paused && !can_be_asked()) resume();
    workshop_.update();
    const Voters all = poll_ ? voters(poll_->proposal().motion, poll_->by()) : Voters{};
    for (auto& [id, guest] : guests_) {
        if (guest.state == Guest::State::native) tell(guest, all);
    }
}

}  // namespace piggyback::server
