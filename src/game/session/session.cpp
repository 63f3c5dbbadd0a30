#include "session/session.hpp"

#include <algorithm>
#include <utility>

#include "piggyback/client/detail/news_kinds.hpp"
#include "piggyback/content/detail/modes.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kLogLines = 6;

client::Visit::Options with_all_slots(client::Visit::Options options) {
    options.login.slots = sim::kSlots;
    return options;
}

}  // namespace

Session::Session(client::Network& network, const client::Visit::Options& options,
                 std::unique_ptr<client::Hosting> hosting)
    : visit(network, with_all_slots(options), std::move(hosting)), local_(visit, options.login) {
    visit.on_news = [this](const client::News& news) { note(news); };
}

void Session::frame(Time now) {
    now_ = now;
    visit.frame(now);
    update_help();
    happenings_ = visit.client().poll_happenings();
    names_.update(client().roster());
    efforts_.update(client(), names_);
    located_ = std::exchange(to_locate_, {});
    if (!client().has_joined()) return;
    local_.update(now);
    update_looks();
    if (const auto play = std::exchange(next_play_, nullptr); play && hosting() != nullptr) play(*visit.hosting());
    if (const std::optional<wire::Proposal> proposal = std::exchange(opening, std::nullopt)) request(*proposal);
}

void Session::play_file(std::string path) {
    picked_file_ = path;
    next_play_ = [file = std::move(path)](client::Hosting& server) { server.play_file(file); };
}

void Session::play_level(content::SharedLevel level) {
    picked_file_ = "";
    next_play_ = [held = std::move(level)](client::Hosting& server) { server.play_level(held); };
}

void Session::play_list(std::vector<content::SharedLevel> levels) {
    picked_file_ = "";
    next_play_ = [held = std::move(levels)](client::Hosting& server) { server.play_list(held); };
}

void Session::update_help() {
    const wire::Roster& roster = client().roster();
    const sim::World* world = Twin::is_at(roster) ? client().confirmed_world() : nullptr;
    sim::PlayerId person = 0;
    for (std::size_t at = 0; world != nullptr && at < world->players.size(); ++at) {
        if (!roster.is_twin(world->players[at].id)) person = world->players[at].id;
    }
    help.update(client(), person);
    twin.is_bot = help.bot_friend() != nullptr;
}

/// An older host gives out no looks, so the same rule is followed here, with this machine's choices alone.
void Session::update_looks() {
    looks_.clear();
    const content::SharedLevel& level = client().showing().level.content;
    const client::View& view = client().view();
    const bool are_distinct = level && sim::needs_distinct_colours(content::mode_of(*level));
    std::vector<sim::LookWish> wishes;
    for (const wire::Member& member : client().roster().members) {
        const sim::Look usual = sim::default_look(member.id);
        looks_[member.id] = {member.colour.value_or(usual.colour), member.hat.value_or(usual.hat)};
        if (has_profiles()) continue;
        const std::optional<int> slot = slot_of(member.id);
        const LocalPlayer own = slot ? local_player(*slot).value_or(LocalPlayer{}) : LocalPlayer{};
        const bool plays = std::ranges::count(view.bodies, member.id, &client::Character::id) +
                               std::ranges::count(view.bubbles, member.id, &client::Character::id) >
                           0;
        wishes.push_back({member.id, own.colour, own.hat, are_distinct && plays});
    }
    const std::vector<sim::Look> assigned = sim::assign_looks(wishes);
    for (std::size_t at = 0; at < wishes.size(); ++at) looks_[wishes[at].id] = assigned[at];
}

sim::Look Session::look_of(sim::PlayerId id) const {
    const auto found = looks_.find(id);
    return found != looks_.end() ? found->second : sim::default_look(id);
}

void Session::set_keys(const sim::SlotKeys& keys, Time now) {
    for (int slot = 0; slot < sim::kSlots; ++slot) {
        const wire::Member* member = (keys[slot] & sim::kJump) != 0 ? client().member(id_at(slot)) : nullptr;
        if (member != nullptr && member->sits_out) chose_to_sit_out_[slot] = false;
    }
    sim::KeyChange parts;
    sim::SlotKeys shared = twin.share(keys, client().roster());
    if (const std::optional<int> slot = slot_of(client().roster().twin); slot && twin.is_bot)
        shared.at(*slot) = help.bot_keys();
    sim::split_slots(shared, parts.keys, parts.more_keys);
    visit.set_keys(parts.keys, now, parts.more_keys);
}

void Session::sit_out(int slot, bool sits_out) {
    chose_to_sit_out_.at(slot) = sits_out;
    request(wire::SitOut{slot, sits_out});
}

void Session::propose(int slot, wire::Proposal proposal) {
    const std::optional<wire::Vote>& vote = client().status().vote;
    const bool seconds_it = vote && vote->proposal.motion == wire::Motion::hint;
    if (proposal.motion == wire::Motion::hint && help.light_up() && !seconds_it) return;
    // A keyboard at which nobody sits, beside a television, speaks for the machine's first player.
    const auto has_person = [this](int each) { return id_at(each) != 0 && !client().roster().is_twin(id_at(each)); };
    proposal.slot = slot;
    for (int other = 0; other < sim::kSlots && !has_person(*proposal.slot); ++other) proposal.slot = other;
    request(std::move(proposal));
}

bool Session::is_asked(int slot) const {
    const std::optional<wire::Vote>& open = client().status().vote;
    if (!open) return false;
    // An older host gives the whole machine one ballot.
    return has_profiles() ? (open->asked_slots >> slot & 1) != 0 : open->asked && local_player(slot).has_value();
}

void Session::remove_local_player(int slot) {
    removed_slots_.push_back(slot);
    unseat(slot);
}

std::optional<int> Session::slot_of(sim::PlayerId id) const {
    const sim::SlotSeats seats = wire::seats_of(client().roster());
    const auto slot = static_cast<int>(std::ranges::find(seats, id) - seats.begin());
    return id != 0 && slot < sim::kSlots ? std::optional(slot) : std::nullopt;
}

bool Session::is_own(sim::PlayerId id) const {
    return slot_of(id).has_value();
}

bool Session::is_playing() const {
    return std::ranges::any_of(client().bodies(),
                               [this](const client::Character& character) { return is_own(character.id); });
}

std::vector<wire::Member> Session::people() const {
    const wire::Roster& roster = client().roster();
    std::vector<wire::Member> members = roster.members;
    std::erase_if(members, [&](const wire::Member& member) { return roster.is_twin(member.id) || member.skill > 0; });
    return members;
}

std::vector<wire::Member> Session::bots() const {
    std::vector<wire::Member> members = client().roster().members;
    std::erase_if(members, [](const wire::Member& member) { return member.skill == 0; });
    return members;
}

int Session::willing_count() const {
    return static_cast<int>(std::ranges::count(people(), false, &wire::Member::sits_out));
}

std::optional<std::string> Session::who_must_update(int rules_version) const {
    const wire::Roster& roster = client().roster();
    const bool is_host_too_old = rules_version > 1 && !has_profiles();
    for (const auto* members : {&roster.members, &roster.watchers}) {
        for (const wire::Member& member : *members) {
            if (is_host_too_old ? member.host : member.rules != 0 && member.rules < rules_version)
                return names_.of(member.id);
        }
    }
    return is_host_too_old ? std::optional(roster.party) : std::nullopt;
}

int Session::head_count() const {
    const wire::Roster& roster = client().roster();
    const auto is_person = [&](const wire::Member& member) { return !roster.is_twin(member.id) && member.skill == 0; };
    return static_cast<int>(std::ranges::count_if(roster.members, is_person));
}

void Session::note(const client::News& news) {
    local_.note(news);
    const std::string_view what = client::news_name(news);
    if (what.empty()) return;
    if (log_.empty() || log_.back().what != what) log_.push_back({std::string(what)});
    ++log_.back().count;
    if (log_.size() > kLogLines) log_.pop_front();
}

}  // namespace piggyback::game
