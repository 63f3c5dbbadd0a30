#include "director.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "piggyback/content/tables.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::server {
namespace {

using namespace std::chrono_literals;
using wire::Hold;
using wire::Motion;

constexpr sim::Step kRewind = 5s / sim::kStepTime;
/// Time to see where one is, before the world goes on.
constexpr sim::Step kGettingReady = 1s / sim::kStepTime;
constexpr sim::Step kCelebration = 5s / sim::kStepTime;
constexpr sim::Step kJournalGap = 10;
constexpr std::size_t kLongestError = 400;

}  // namespace

Director::Director(const Config& config, Playfield& field, Guests& guests, Post& post)
    : campaign_(config.campaign),
      dash_(config.dash),
      hosted_(config.host_key != 0),
      field_(field),
      guests_(guests),
      post_(post) {}

void Director::inherit(const wire::Legacy& legacy, const Playfield::Queue& queue) {
    content::SharedLevel level;
    if (const std::optional<wire::LevelFiles>& files = legacy.level) {
        level = std::make_shared<content::Level>(content::load_level(content::Bundle{files->map, files->files}));
        id_ = files->id;
    }
    field_.inherit(std::move(level), legacy, queue);
    pack_level();
}

void Director::start(const Config& config) {
    if (config.level) {
        begin(config.level, "");
    } else if (config.mode == Mode::dash) {
        play(content::kDashId);
    } else if (config.mode == Mode::campaign) {
        if (campaign_.ids.empty()) throw content::BadMap("the campaign's levels are missing");
        begin(campaign_.open(campaign_.ids.front()), campaign_.ids.front());
    }
}

void Director::propose(Guest& guest, const wire::Proposal& proposal) {
    const auto refuse = [&](const char* code, const char* text) { post_.send(guest, wire::Refusal{{code, text}}); };
    const bool picks_level = proposal.motion == Motion::level && hosted_;
    if (picks_level && !guest.host) return refuse("not_host", "Only the host can do that");
    if (!is_possible(proposal)) return refuse("not_now", "That cannot be done now");
    if (picks_level || (proposal.motion == Motion::resume && guest.host)) return carry_out(proposal);
    if (!voters().contains(guest.id)) return refuse("not_playing", "Only those who are playing can do that");
    if (proposal.motion == Motion::resume) return carry_out(proposal);
    // Those who asked for another run a moment after it was granted do not mean to end that one.
    if (proposal.motion == Motion::restart && field_.is_dash() && field_.world().clock < kGettingReady) return;
    if (poll_ && poll_->proposal() != proposal) return refuse("vote_open", "Another vote is going on");
    if (!poll_) {
        poll_.emplace(proposal, guest.nickname, field_.world().step);
        proposed_at_ = field_.world().clock;
    }
    cast(guest, true);
}

bool Director::is_possible(const wire::Proposal& proposal) const {
    if (proposal.motion == Motion::level) {
        if (proposal.level == content::kDashId) return dash_ != nullptr;
        return proposal.level.empty() || std::ranges::count(campaign_.ids, proposal.level) > 0;
    }
    if (!field_.level()) return false;
    if (field_.is_dash() && (proposal.motion == Motion::rewind || proposal.motion == Motion::skip)) return false;
    if (proposal.motion == Motion::skip) return !id_.empty();
    if (proposal.motion == Motion::hint && field_.level()->plan.empty()) return false;
    return proposal.motion == Motion::restart || !field_.world().cleared;
}

void Director::cast(const Guest& guest, bool yes) {
    if (poll_) poll_->cast(guest.id, yes);
    count_votes();
}

Voters Director::voters() const {
    const auto plays = [this](sim::PlayerId id) { return field_.world().find(id) != nullptr; };
    Voters voters;
    for (const auto& [id, guest] : guests_) {
        if (guest.stage == Guest::Stage::native && std::ranges::any_of(guest.seats, plays)) voters.insert(id);
    }
    return voters;
}

/// Plain clients cannot ask to go on. One who is away will be able to.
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
    const std::optional<bool> carried = poll_->outcome(voters(), field_.world().step);
    if (!carried) return;
    poll_.reset();
    if (*carried) return carry_out(proposal);
    post_.send_to_all(guests_, Guest::Stage::native, wire::Refusal{{"vote_lost", "The vote did not pass"}});
}

void Director::carry_out(const wire::Proposal& proposal) {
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
            return field_.restart();
        case Motion::skip:
            return play_next();
        case Motion::level:
            return play(proposal.level);
    }
}

void Director::resume() {
    if (field_.hold() == Hold::pause || field_.hold() == Hold::hint) field_.set_hold(Hold::ready);
}

void Director::play(const std::string& id) {
    try {
        begin(id.empty() ? nullptr : id == content::kDashId ? dash_ : campaign_.open(id), id);
    } catch (const content::BadMap& error) {
        take({.error = error.what()});
        if (field_.world().cleared) begin(nullptr, "");
    }
}

/// After the campaign's last level comes the playground, and Dash or a level of one's own is played again.
void Director::play_next() {
    const auto current = std::ranges::find(campaign_.ids, id_);
    if (current == campaign_.ids.end()) return field_.play(field_.level());
    play(current + 1 != campaign_.ids.end() ? *(current + 1) : "");
}

void Director::begin(content::SharedLevel level, std::string id) {
    field_.play(std::move(level));
    id_ = std::move(id);
    error_.clear();
    poll_.reset();
    pack_level();
}

void Director::pack_level() {
    packed_ = nullptr;
    if (const content::SharedLevel& level = field_.level()) {
        packed_ = std::make_shared<wire::Bytes>(wire::pack_level({id_, level->bundle.map, level->bundle.files}));
        spdlog::info("playing {}", level->is_dash() ? "Dash" : wire::printable(level->bundle.map, kLongestError));
    }
}

void Director::take(const LevelFile& file) {
    const std::string error = wire::printable(file.error, kLongestError);
    if (!error.empty()) spdlog::warn("{}", error);
    if (!file.is_revision) {
        if (file.level) return begin(file.level, "");
        post_.send_to_all(guests_, Guest::Stage::native, wire::Refusal{{"bad_level", error}});
    } else if (field_.level() && id_.empty()) {
        error_ = error;
        if (!file.level || file.level->bundle == field_.level()->bundle) return;
        field_.revise(file.level);
        pack_level();
    }
}

void Director::update() {
    count_votes();
    // After a run the party reads its results, and says when to go again if it can.
    const bool has_ended = field_.world().cleared && field_.waited() > kCelebration;
    if (has_ended && (!field_.is_dash() || !can_be_asked())) play_next();
    if (field_.hold() == Hold::ready && field_.waited() > kGettingReady) field_.set_hold(Hold::none);
    if (field_.world().paused && !can_be_asked()) resume();
    const Voters all = poll_ ? voters() : Voters{};
    for (auto& [id, guest] : guests_) {
        if (guest.stage == Guest::Stage::native) tell(guest, all);
    }
}

/// A newcomer catches up only as fast as it reads.
void Director::send_journal(Guest& guest) {
    const wire::Mark mark = field_.mark();
    if (std::exchange(guest.journal.reel, mark.reel) != mark.reel) guest.journal.deeds = 0;
    const std::int64_t first = guest.journal.deeds;
    const bool is_due = field_.world().step % kJournalGap == 0 || field_.world().cleared;
    if (first == mark.deeds || !is_due || guest.outbox.is_busy()) return;
    guest.journal.deeds = std::min(mark.deeds, first + wire::kDeedsPerJournal);
    const sim::Recording& recording = field_.recording();
    post_.send(guest, wire::Journal{field_.scene().level,
                                    mark.reel,
                                    first,
                                    recording.seed,
                                    {recording.deeds.begin() + first, recording.deeds.begin() + guest.journal.deeds}});
}

void Director::tell(Guest& guest, const Voters& voters) {
    if (guest.upload.serial != field_.scene().level) post_.send_level(guest, {field_.scene().level, packed_});
    send_journal(guest);
    wire::Status status{.hold = field_.hold(), .error = error_, .hosted = hosted_};
    if (poll_) status.vote = poll_->as_seen_by(guest.id, voters);
    if (status != guest.status) post_.send(guest, guest.status = std::move(status));
}

}  // namespace piggyback::server
