#include "playfield.hpp"

#include <algorithm>
#include <utility>

#include "piggyback/sim/detail/legs.hpp"

namespace piggyback::server {
namespace {

using What = sim::RecordedEvent::What;

}  // namespace

void Playfield::inherit(content::SharedLevel level, std::string id, const wire::HandoverSnapshot& handover,
                        const Queue& queue) {
    const auto& [applied, last, ages, scene, mark] = handover.snapshot;
    level_ = std::move(level);
    id_ = std::move(id);
    serial_ = std::clamp(scene.level, 1, 1 << 30);
    take_ = scene.take;
    recording_id_ = mark.recording_id() % (1 << 30);
    is_reported_ = last.cleared;
    for (const auto& [player, name] : queue) {
        queue_.push_back(player);
        names_[player] = name;
    }
    for (const wire::PlayerRecord& record : handover.succession.party_state().value().players)
        sitting_out_[record.id] = record.sits_out && !names_[record.id].empty();
    for (const wire::BotRecord& bot : handover.succession.party_state().value().bots) {
        if (!names_.at(bot.id).empty() || bot.name.empty()) continue;
        bots_.push_back(bot.id);
        names_[bot.id] = bot.name;
    }
    std::ranges::stable_partition(queue_, [this](sim::PlayerId player) { return !sitting_out_[player]; });
    if (!sim::belongs_to(last, rules())) return restart();
    recorder_ = sim::Recorder(handover.recording, last);
    for (const sim::RecordedEvent& event : recording().events()) {
        if (event.what == What::go_to_leg) gone_to_leg_ = event.value;
    }
    if (mode().can_rewind) past_.inherit(level_, handover.recording);
    seat_players();
    // Time for everyone to find the new host, and to see where they are.
    const bool has_clock = mode().is_free_play == nullptr || !mode().is_free_play(world());
    if (has_clock && !world().cleared) set_hold(handover.paused ? wire::Hold::pause : wire::Hold::ready);
}

void Playfield::play(content::SharedLevel level, std::string id) {
    if (level_) {
        report_run();
        const std::ptrdiff_t playing = willing() - std::ssize(bench());
        std::rotate(queue_.begin(), queue_.begin() + std::min(willing() - playing, playing),
                    queue_.begin() + willing());
    }
    if (level != level_ && content::mode_of(*level).is_recorded) ++serial_;
    level_ = std::move(level);
    id_ = std::move(id);
    restart();
}

void Playfield::revise(content::SharedLevel level) {
    report_run();
    level_ = std::move(level);
    ++serial_;
    mode().can_rewind ? begin_recording(What::carry_over, characters()) : restart();
}

void Playfield::restart() {
    report_run();
    // Where nothing is recorded, everyone simply joins an empty world.
    std::vector<sim::Player> cast;
    const auto starts_last = [this](sim::PlayerId id) { return id == twin_ && !rules().leg_starts.empty(); };
    for (const sim::PlayerId id : mode().is_recorded ? players() : std::vector<sim::PlayerId>{})
        cast.push_back({.id = id, .x = mode().place != nullptr ? screens_[id] : starts_last(id) ? -1 : 0});
    begin_recording(What::begin, cast);
    if (mode().counts_down) set_hold(wire::Hold::ready);
    fresh_ = true;
}

void Playfield::begin_recording(What opening, const std::vector<sim::Player>& cast) {
    recorder_ = sim::Recorder(static_cast<std::uint32_t>(mode().is_recorded ? config_.random() : 0), world().step);
    ++recording_id_;
    ++take_;
    past_.clear();
    is_reported_ = false;
    gone_to_leg_ = 0;
    for (const sim::PlayerId id : queue_) set_name(id, names_[id]);
    for (const sim::PlayerId id : bots_) {
        if (content::has_rivals(mode())) set_name(id, names_[id]);
    }
    for (const sim::Player& player : cast)
        perform({.what = What::cast, .id = player.id, .value = player.x, .y = player.y});
    perform({.what = opening});
    seat_players();
    set_hold(wire::Hold::none);
}

void Playfield::perform(sim::RecordedEvent event) {
    recorder_.perform(rules(), std::move(event));
    // What is not recorded may go on for weeks, so its events must not pile up.
    if (!mode().is_recorded) recorder_ = sim::Recorder({}, world());
    if (world().cleared) report_run();
}

/// However a run ends, its score is kept.
void Playfield::report_run() {
    if (std::exchange(is_reported_, true) || !mode().is_scored || world().clock == 0) return;
    reports_.report(content::conclude(id_, level_, recording(), world()), level_);
}

void Playfield::give_way() {
    reports_.drop();
    is_reported_ = is_reported_ || sim::is_split(recording());
}

void Playfield::set_hold(wire::Hold hold) {
    hold_ = hold;
    waited_ = 0;
    recorder_.set_paused(hold != wire::Hold::none);
}

void Playfield::rewind_to(sim::Step clock) {
    const PastWorlds::Moment* past = past_.go_back(clock);
    if (past == nullptr) return;
    recorder_.rewind(past->tick, past->world);
    seat_players();
    ++take_;
}

void Playfield::retry(sim::PlayerId asker) {
    perform({.what = What::retry, .id = asker, .value = twin_ != 0 ? 1 : 0});
    ++take_;
    set_hold(wire::Hold::none);
}

void Playfield::go_to_leg(int leg) {
    if (leg < 1 || leg > sim::leg_count(rules())) return;
    perform({.what = What::go_to_leg, .value = leg});
    gone_to_leg_ = leg;
    ++take_;
    set_hold(wire::Hold::none);
}

void Playfield::add(sim::PlayerId id) {
    queue_.insert(queue_.begin() + willing(), id);
    // Whoever comes to an empty level finds it as new.
    const auto is_bot = [this](const sim::Player& player) { return std::ranges::count(bots_, player.id) > 0; };
    const bool starts = mode().is_recorded && (fresh_ || std::ranges::all_of(characters(), is_bot));
    if (!starts) return seat_players();
    const int resumed_at = fresh_ ? gone_to_leg_ : 0;
    restart();
    go_to_leg(resumed_at);
}

void Playfield::add_bot(sim::PlayerId id, const std::string& name) {
    bots_.push_back(id);
    names_[id] = name;
    if (content::has_rivals(mode())) set_name(id, name);
    seat_players();
}

sim::PlayerId Playfield::free_id() const {
    const auto found = std::find(names_.begin() + 1, names_.end(), "");
    return found != names_.end() ? static_cast<sim::PlayerId>(found - names_.begin()) : 0;
}

void Playfield::set_name(sim::PlayerId id, const std::string& name) {
    names_[id] = name;
    if (!name.empty()) perform({.what = What::name, .id = id, .name = name});
}

void Playfield::set_away(const std::bitset<sim::kMaxPlayers + 1>& away) {
    if (std::exchange(away_, away) != away) seat_players();
}

const sim::Player* Playfield::find(sim::PlayerId id) const {
    const sim::Player* player = world().find(id);
    return player != nullptr ? player : world().find_bubble(id);
}

std::vector<sim::Player> Playfield::characters() const {
    std::vector<sim::Player> all;
    std::ranges::merge(world().players, world().bubbles, std::back_inserter(all), {}, &sim::Player::id,
                       &sim::Player::id);
    return all;
}

void Playfield::sit_out(sim::PlayerId id, bool sits_out) {
    if (sitting_out_[id] == sits_out) return;
    std::erase(queue_, id);
    sitting_out_[id] = sits_out;
    if (!sits_out) return add(id);
    queue_.push_back(id);
    seat_players();
}

std::vector<sim::PlayerId> Playfield::bench() const {
    return {queue_.begin() + std::min<std::ptrdiff_t>(willing(), mode().most_players), queue_.begin() + willing()};
}

void Playfield::remove(sim::PlayerId id) {
    std::erase(queue_, id);
    std::erase(bots_, id);
    names_[id].clear();
    freed_[id] = true;
    away_[id] = false;
    sitting_out_[id] = false;
    seat_players();
}

void Playfield::step(const sim::Inputs& inputs) {
    const bool runs = !world().paused && !world().cleared;
    if (mode().can_rewind && runs) past_.note(recording().ticks, world());
    past_.catch_up();
    reports_.step();
    recorder_.step(rules(), inputs);
    fresh_ = false;
    if (world().paused || world().cleared) ++waited_;
    if (world().cleared) report_run();
}

std::vector<sim::PlayerId> Playfield::players() const {
    std::vector<sim::PlayerId> ids = queue_;
    ids.resize(willing());
    if (content::has_rivals(mode())) ids.insert(ids.end(), bots_.begin(), bots_.end());
    ids.resize(std::min<std::size_t>(ids.size(), mode().most_players));
    std::ranges::sort(ids);
    return ids;
}

/// Newcomers enter first, so that what a leaver carried always has someone to go to.
void Playfield::seat_players() {
    const std::vector<sim::PlayerId> wanted = players();
    const auto waits = content::has_rivals(mode()) ? decltype(away_)() : away_;
    for (const sim::PlayerId id : wanted) {
        if (find(id) == nullptr) {
            perform({.what = What::join,
                     .id = id,
                     .value = static_cast<std::int32_t>(mode().is_recorded ? 0 : config_.random())});
        }
        if (!waits[id] && world().find(id) == nullptr) perform({.what = What::come_back, .id = id});
    }
    for (const sim::Player& player : characters()) {
        if (!std::ranges::binary_search(wanted, player.id)) {
            perform({.what = What::leave, .id = player.id});
        } else if (waits[player.id] && world().find(player.id) != nullptr) {
            perform({.what = What::drop_out, .id = player.id});
        }
    }
}

}  // namespace piggyback::server
