// How far this machine has come in the campaign.
#pragma once

#include <optional>
#include <span>

#include "saves/level_catalog.hpp"

namespace piggyback::game {

struct LevelProgress {
    /// It may be, without a time.
    bool is_cleared = false;
    bool has_truffle = false;
    /// By some size of party.
    bool has_beaten_par = false;
    /// By size of party.
    std::map<int, sim::Step> times;

    std::optional<sim::Step> best() const;
};

/// As the records were when it was made.
class Progress {
public:
    struct Totals {
        int levels = 0;
        int cleared = 0;
        int truffles = 0;
        int pars_beaten = 0;
        int worlds = 0;
        int worlds_finished = 0;
        /// The sum of the best times.
        sim::Step time = 0;
    };

    explicit Progress(LevelCatalog& levels);

    /// Null for an id that is no map of the campaign.
    const LevelProgress* find(const std::string& id) const;
    /// There are maps among them, and all are cleared.
    bool is_finished(std::span<const std::string> ids) const;
    const Totals& totals() const { return totals_; }

private:
    std::map<std::string, LevelProgress> levels_;
    Totals totals_;
};

struct Clear {
    std::string id;
    int players = 0;
    /// None if a leg was left out, or nobody here played.
    std::optional<sim::Step> time;
    bool has_truffle = false;
};

/// What a clear has brought.
struct Gains {
    /// For that size of party.
    std::optional<sim::Step> earlier_best;
    bool is_new_truffle = false;
    /// The hat that it earned, or 0.
    int hat = 0;
    /// It was the last to be cleared in its world, or is the last in a world that is all cleared.
    bool finishes_world = false;
    /// It was the last to be cleared, or is the last in the playlist.
    bool ends_campaign = false;
};

/// Saves it, if it is a level of the campaign.
Gains keep_clear(LevelCatalog& levels, const Clear& clear);

/// Whether a party plays somebody's own level by that id: alone, in a playlist or as a trial.
bool is_own_level_id(const std::string& id);
/// What such a level's records are kept under. It follows the content, and no campaign's id is as long.
std::string own_records_id(const content::Level& level);
/// As `keep_clear`, for such a level.
Gains keep_own_clear(store::BufferedRecords& records, const content::Level& level, const Clear& clear);

}  // namespace piggyback::game
