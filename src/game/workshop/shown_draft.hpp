#pragma once

#include <functional>
#include <future>
#include <optional>

#include "draw/area.hpp"
#include "piggyback/client/detail/shared_draft.hpp"
#include "text/problem_text.hpp"

namespace piggyback::game {

namespace edit = sim::edit;
inline constexpr double kTileUnits = edit::kUnitsInTile;

/// The party's draft as this window shows it, with all that follows from it. Points and areas are in the units of an
/// edit::Place unless they are said to be the scene's.
class ShownDraft {
public:
    using Send = std::function<void(const edit::Changes& changes)>;

    /// `stock` is the folder of the game's own levels. `send` must make the changes to `shared`, which has a map.
    ShownDraft(const client::SharedDraft& shared, Send send, std::string stock)
        : shared_(shared), send_(std::move(send)), stock_(std::move(stock)) {}

    const content::LevelDraft& draft() const { return shared_.draft(); }
    const content::DraftMap& map() const { return *shared_.map(); }
    const std::string& stock() const { return stock_; }
    void send(const edit::Changes& changes) const { send_(changes); }
    /// For a new object. Machines whose `owner`s differ never pick the same one.
    int new_id();

    /// Starts to build the level in the background if it has changed, and takes in one that is done.
    void update(wire::Time now);
    /// The level as it is this moment, whatever the wait. Null if it cannot be built.
    const content::SharedLevel& build_now();
    /// These five are a moment behind the draft. The first two are null until there is one.
    const content::SharedLevel& level() const { return built_.level; }
    const content::SharedLevel& scenery() const { return scenery_; }
    const std::vector<DraftProblem>& problems() const { return built_.problems; }
    std::int64_t built_revision() const { return built_.revision; }
    const std::vector<int>& proven_sizes() const { return built_.proven_sizes; }

    /// The props as they are this moment, for `party_size`. It is another object whenever they have changed.
    const content::SharedLevel& props() const;
    /// Null for the spawn.
    const sim::Prop* prop_of(int id) const;
    /// Where an object is shown, which the size of the party may have moved or stretched.
    Area area_of(int id) const;
    /// The smallest object within `reach` of the point of which `is_wanted` holds; or 0.
    int pick(Vec2 point, double reach, const std::function<bool(int id)>& is_wanted = nullptr) const;
    /// Its id, or 0.
    int spawn() const;
    bool is_ground(Vec2 point) const;
    /// The top of the ground that the point is in, or else of the first within `depth` below it.
    std::optional<double> floor_at(Vec2 point, double depth) const;
    Area bounds() const { return {{}, Vec2{1.0 * draft().width, 1.0 * draft().height} * kTileUnits}; }
    int largest_party() const;

    Vec2 in_scene(Vec2 point) const;
    Area in_scene(const Area& area) const;
    Vec2 from_scene(Vec2 point) const;

    int party_size = sim::kSmallestParty;
    /// Changes are turned down just now, so they belong in no history.
    bool is_read_only = false;
    /// The id of a player at this machine.
    sim::PlayerId owner = 0;

private:
    struct Built {
        std::int64_t revision = -1;
        content::SharedLevel level;
        /// Null if it is as it was.
        content::SharedLevel scenery;
        /// All that the scenery depends on.
        std::string scenery_key;
        std::vector<DraftProblem> problems;
        std::vector<int> proven_sizes;
    };

    std::function<Built()> job() const;
    void take(Built built);

    const client::SharedDraft& shared_;
    Send send_;
    std::string stock_;
    int last_id_ = 0;
    Built built_;
    content::SharedLevel scenery_;
    std::future<Built> building_;
    wire::Time next_build_{};

    /// What `props_` was laid out from.
    struct Source {
        std::map<int, edit::Object> objects;
        edit::Resize size;
        int party_size = 0;
        std::int64_t ground_revision = 0;
    };
    mutable Source props_source_;
    mutable std::int64_t props_revision_ = -1;
    mutable content::SharedLevel props_;
};

inline int tile_of(double units) {
    return static_cast<int>(std::floor(units / kTileUnits));
}

inline Area area_of(const edit::Place& place) {
    return Area{{}, {1.0 * place.w, 1.0 * place.h}}.moved({1.0 * place.x, 1.0 * place.y});
}

}  // namespace piggyback::game
