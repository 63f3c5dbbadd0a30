#include "cup_keeper.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::server {
namespace {

/// Returns whether any was wanted.
bool drop_unless_all(std::vector<std::string>& ids, const auto& is_unwanted) {
    const bool is_all = std::ranges::all_of(ids, is_unwanted);
    if (!is_all) std::erase_if(ids, is_unwanted);
    return !is_all;
}

}  // namespace

void CupKeeper::inherit(wire::Standings standings) {
    standings_ = std::move(standings);
    if (catalogue_.cup(cup().id) == nullptr) standings_.cup = {};
    ++revision_;
}

void CupKeeper::start(const content::CupPlan& plan) {
    standings_.cup = {.id = plan.id, .key = static_cast<std::uint32_t>(config_.random()), .rounds = plan.rounds};
    standings_.is_mix = false;
    // What was in play until now is no round of it.
    if (field_.world().cleared) standings_.cup.counted = static_cast<std::uint32_t>(field_.recording().seed);
    ++revision_;
}

void CupKeeper::start_mix() {
    standings_.cup = {};
    standings_.is_mix = true;
    ++revision_;
}

void CupKeeper::stop() {
    if (cup().is_on() || is_mix()) ++revision_;
    standings_.cup = {};
    standings_.is_mix = false;
}

std::string CupKeeper::draw() {
    std::vector<std::string> games = catalogue_.cup(cup().id)->games;
    // Team-mates could not be parted.
    drop_unless_all(games, [this](const std::string& id) {
        const sim::Mode* mode = cup().needs_decider() ? catalogue_.needs_of(id).mode : nullptr;
        return mode != nullptr && mode->versus != nullptr && mode->versus->has_teams;
    });
    return draw_from(std::move(games));
}

std::string CupKeeper::draw_from(std::vector<std::string> ids) {
    std::vector<std::string>& drawn = standings_.drawn;
    if (!drop_unless_all(ids, [&](const std::string& id) { return std::ranges::count(drawn, id) > 0; })) {
        const std::string last = *std::find_first_of(drawn.rbegin(), drawn.rend(), ids.begin(), ids.end());
        std::erase_if(drawn, [&](const std::string& id) { return std::ranges::count(ids, id) > 0; });
        drop_unless_all(ids, [&](const std::string& id) { return id == last; });
    }
    if (drawn.size() >= wire::Format<wire::Standings>::kMostDrawn) drawn.erase(drawn.begin());
    ++revision_;
    return drawn.emplace_back(ids[config_.random() % ids.size()]);
}

void CupKeeper::update() {
    if (!cup().is_on()) return;
    follow_party();
    follow_round();
}

void CupKeeper::follow_party() {
    sim::Cup& cup = standings_.cup;
    const auto is_person = [](const sim::CupEntry& entry) { return entry.player != 0 && !entry.is_bot; };
    const bool had_people = std::ranges::any_of(cup.entries, is_person);
    const auto freed = field_.take_freed();
    for (const sim::CupEntry& entry : cup.entries) {
        if (entry.player == 0 || (!freed[entry.player] && !field_.name(entry.player).empty())) continue;
        sim::leave_cup(cup, entry.player);
        ++revision_;
    }
    // Those who come to an empty server do not want the rest of someone else's cup.
    if (had_people && std::ranges::none_of(cup.entries, is_person)) start(*catalogue_.cup(cup.id));
    if (cup.is_over) return;
    for (const bool is_bot : {false, true}) {
        for (const sim::PlayerId id : is_bot ? field_.bots() : field_.queue()) {
            if (const sim::CupEntry* entry = cup.find(id); entry != nullptr && entry->name == field_.name(id)) continue;
            sim::enter_cup(cup, id, field_.name(id), is_bot);
            ++revision_;
        }
    }
}

void CupKeeper::follow_round() {
    const sim::World& world = field_.world();
    const auto seed = static_cast<std::uint32_t>(field_.recording().seed);
    const auto is_closed = field_.mode().is_closed;
    if (std::exchange(recording_, field_.mark().recording_id()) != field_.mark().recording_id()) feats_ = {};
    if (cup().is_over || cup().counted == seed || is_closed == nullptr || !is_closed(world)) return;
    if (world.clock == last_world_.clock + 1) sim::count_feats(last_world_, world, feats_);
    last_world_ = world;
    const sim::Outcome outcome = world.cleared ? sim::outcome_of(world, field_.level()->rules) : sim::Outcome{};
    // A round that all but one have left does not count.
    if (outcome.placings.size() < 2) return;
    sim::count_round(standings_.cup, outcome, feats_);
    standings_.cup.counted = seed;
    ++revision_;
    spdlog::info("round {} of the cup is over", cup().played);
    for (const auto& [place, entry] : sim::standings_of(cup())) {
        if (cup().is_over && place == 1) spdlog::info("{} won the cup", entry->name);
    }
}

}  // namespace piggyback::server
