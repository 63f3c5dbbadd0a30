#include "workshop/shown_draft.hpp"

#include <fmt/format.h>

#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/sim/detail/mode.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

/// Between builds, while people paint without a break.
constexpr std::chrono::milliseconds kRestBetweenBuilds{250};

/// Painting plain ground does not change it.
std::string scenery_key_of(const content::Level& level, const content::LevelDraft& draft) {
    std::string key = fmt::format("{} {} {}", level.look, draft.width, draft.height);
    for (const content::Layer& layer : level.map.layers) {
        for (const auto& [area, cells] : layer.chunks) {
            for (int at = 0; at < std::ssize(cells); ++at) {
                if (cells[at].bits != 0 && draft.tile(at % area.w, area.h - 1 - at / area.w) != edit::kGround)
                    key += fmt::format(" {}:{}", at, cells[at].bits);
            }
        }
    }
    return key;
}

}  // namespace

int ShownDraft::new_id() {
    return last_id_ = draft().new_id(owner, last_id_);
}

std::function<ShownDraft::Built()> ShownDraft::job() const {
    return [source = shared_.map(), made = draft(), revision = shared_.revision(), folder = stock_,
            known = built_.scenery_key] {
        Built built{.revision = revision, .scenery_key = known};
        const auto note = [&](std::string_view text) {
            built.problems.push_back(read_problem(text, source->files().map));
        };
        try {
            built.level = std::make_shared<content::Level>(source->build(made, folder));
            // A map from Tiled may have other pictures.
            built.scenery_key = fmt::format("{} {}", fmt::ptr(source.get()), scenery_key_of(*built.level, made));
            if (built.scenery_key != known)
                built.scenery = std::make_shared<content::Level>(source->build_scenery(made, folder));
            built.proven_sizes = content::proven_sizes(*built.level);
            std::ranges::for_each(built.level->problems, note);
        } catch (const content::BadMap& error) {
            note(error.what());
        }
        return built;
    };
}

void ShownDraft::take(Built built) {
    if (built.revision <= built_.revision) return;
    if (built.scenery) scenery_ = built.scenery;
    built_ = std::move(built);
}

void ShownDraft::update(wire::Time now) {
    party_size = std::clamp(party_size, sim::kSmallestParty, largest_party());
    if (built_.revision < 0) build_now();
    if (building_.valid() && building_.wait_for(wire::Time{}) == std::future_status::ready) {
        take(building_.get());
        next_build_ = now + kRestBetweenBuilds;
    }
    if (!building_.valid() && built_.revision != shared_.revision() && now >= next_build_)
        building_ = std::async(std::launch::async, job());
}

const content::SharedLevel& ShownDraft::build_now() {
    if (built_.revision != shared_.revision()) take(job()());
    return built_.level;
}

const content::SharedLevel& ShownDraft::props() const {
    const edit::Resize size{draft().width, draft().height};
    const bool is_edited = std::exchange(props_revision_, shared_.revision()) != shared_.revision() &&
                           (props_source_.size != size || props_source_.objects != draft().objects);
    if (!is_edited && props_source_.party_size == party_size && props_source_.ground_revision == built_.revision)
        return props_;
    props_source_ = {draft().objects, size, party_size, built_.revision};
    content::Level level = map().lay_out(draft(), party_size);
    // Beams end at it, and zones stand on it.
    if (built_.level) level.rules.ground = built_.level->rules.ground;
    return props_ = std::make_shared<content::Level>(std::move(level));
}

const sim::Prop* ShownDraft::prop_of(int id) const {
    const std::vector<int>& ids = props()->prop_objects;
    const auto found = std::ranges::lower_bound(ids, id);
    return found != ids.end() && *found == id ? &props_->rules.props(0)[found - ids.begin()] : nullptr;
}

Area ShownDraft::area_of(int id) const {
    const sim::Prop* prop = prop_of(id);
    if (prop == nullptr || prop->box.is_empty())
        return draft().find(id) != nullptr ? game::area_of(draft().find(id)->place) : Area{};
    const Area area = to_area(prop->box);
    return {from_scene({area.min.x, area.max.y}), from_scene({area.max.x, area.min.y})};
}

int ShownDraft::pick(Vec2 point, double reach, const std::function<bool(int id)>& is_wanted) const {
    int best = 0;
    double least = 0;
    for (const auto& [id, object] : draft().objects) {
        const Area area = area_of(id).grown(reach);
        const double size = area.size().x * area.size().y;
        if (!area.overlaps({point, point}) || (best != 0 && size > least) || (is_wanted && !is_wanted(id))) continue;
        best = id;
        least = size;
    }
    return best;
}

int ShownDraft::spawn() const {
    for (const auto& [id, object] : draft().objects) {
        if (object.kind == content::kSpawnClass) return id;
    }
    return 0;
}

bool ShownDraft::is_ground(Vec2 point) const {
    return draft().tile(tile_of(point.x), tile_of(point.y)) != 0;
}

std::optional<double> ShownDraft::floor_at(Vec2 point, double depth) const {
    double y = std::floor(point.y / kTileUnits) * kTileUnits;
    while (is_ground({point.x, y})) y += kTileUnits;
    while (y > 0 && !is_ground({point.x, y - 1})) y -= kTileUnits;
    return y > 0 && point.y - y <= depth ? std::optional(y) : std::nullopt;
}

int ShownDraft::largest_party() const {
    const sim::Mode* mode = sim::find_mode(draft().value(edit::kLevelItself, "mode"));
    return mode != nullptr && mode->versus != nullptr ? mode->most_players : sim::kLargestParty;
}

Vec2 ShownDraft::in_scene(Vec2 point) const {
    return Vec2{point.x, bounds().max.y - point.y} * map().pixels_per_unit();
}

Area ShownDraft::in_scene(const Area& area) const {
    return {in_scene(Vec2{area.min.x, area.max.y}), in_scene(Vec2{area.max.x, area.min.y})};
}

Vec2 ShownDraft::from_scene(Vec2 point) const {
    const Vec2 units = point / map().pixels_per_unit();
    return {units.x, bounds().max.y - units.y};
}

}  // namespace piggyback::game
