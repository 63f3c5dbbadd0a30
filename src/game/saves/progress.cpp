#include "saves/progress.hpp"

#include <algorithm>

#include "piggyback/content/detail/level_list.hpp"
#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "piggyback/sim/detail/looks.hpp"

namespace piggyback::game {

std::optional<sim::Step> LevelProgress::best() const {
    if (times.empty()) return std::nullopt;
    return std::ranges::min_element(times, {}, [](const auto& entry) { return entry.second; })->second;
}

Progress::Progress(LevelCatalog& levels) {
    store::BestTimes times = levels.records.best_times();
    const std::set<std::string> cleared = levels.records.cleared();
    const std::set<std::string> truffles = levels.records.truffles();
    for (const std::string& id : levels.ids()) {
        LevelProgress& level = levels_[id];
        level = {.is_cleared = cleared.contains(id), .has_truffle = truffles.contains(id), .times = times[id]};
        if (const std::optional<sim::Step> best = level.best()) {
            level.has_beaten_par = *best <= levels.heading(id).par().value_or(-1);
            totals_.time += *best;
        }
        ++totals_.levels;
        totals_.cleared += level.is_cleared ? 1 : 0;
        totals_.truffles += level.has_truffle ? 1 : 0;
        totals_.pars_beaten += level.has_beaten_par ? 1 : 0;
    }
    for (const LevelCatalog::Group& group : levels.groups()) {
        totals_.worlds += std::ranges::any_of(group.levels, [this](const auto& id) { return find(id); }) ? 1 : 0;
        totals_.worlds_finished += is_finished(group.levels) ? 1 : 0;
    }
}

const LevelProgress* Progress::find(const std::string& id) const {
    const auto found = levels_.find(id);
    return found != levels_.end() ? &found->second : nullptr;
}

bool Progress::is_finished(std::span<const std::string> ids) const {
    const auto is_map = [this](const std::string& id) { return find(id) != nullptr; };
    const auto is_open = [&](const std::string& id) { return is_map(id) && !find(id)->is_cleared; };
    return std::ranges::any_of(ids, is_map) && std::ranges::none_of(ids, is_open);
}

Gains keep_clear(LevelCatalog& levels, const Clear& clear) {
    if (!levels.has(clear.id)) return {};
    store::BufferedRecords& records = levels.records;
    const LevelProgress before = *Progress(levels).find(clear.id);
    clear.time ? records.note_clear(clear.id, clear.players, *clear.time) : records.note_progress(clear.id);
    if (clear.has_truffle) records.note_truffle(clear.id);

    const Progress after(levels);
    const std::vector<std::string>& world = levels.group_of(clear.id)->levels;
    Gains gains{
        .is_new_truffle = clear.has_truffle && !before.has_truffle,
        .finishes_world = after.is_finished(world) && (!before.is_cleared || clear.id == world.back()),
        .ends_campaign = clear.id == levels.ids().back() || (!before.is_cleared && after.is_finished(levels.ids()))};
    if (before.times.contains(clear.players)) gains.earlier_best = before.times.at(clear.players);
    for (int hat = 1; gains.is_new_truffle && hat <= sim::kHatCount; ++hat) {
        if (sim::hat_price(hat) == records.truffle_count()) gains.hat = hat;
    }
    return gains;
}

bool is_own_level_id(const std::string& id) {
    return id.empty() || id == content::kTrialId || content::listed_index(id).has_value();
}

std::string own_records_id(const content::Level& level) {
    return "own/" + content::content_key(level);
}

Gains keep_own_clear(store::BufferedRecords& records, const content::Level& level, const Clear& clear) {
    const std::string id = own_records_id(level);
    const std::map<int, sim::Step> before = records.best_times()[id];
    clear.time ? records.note_clear(id, clear.players, *clear.time) : records.note_progress(id);
    return before.contains(clear.players) ? Gains{.earlier_best = before.at(clear.players)} : Gains{};
}

}  // namespace piggyback::game
