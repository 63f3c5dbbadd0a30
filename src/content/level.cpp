#include "piggyback/content/level.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "formula.hpp"
#include "legs.hpp"
#include "limits.hpp"
#include "map_reader.hpp"
#include "mode_content.hpp"
#include "piggyback/content/detail/heading.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "piggyback/content/stamps.hpp"
#include "piggyback/content/tables.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "plan/script.hpp"
#include "props.hpp"
#include "race/mark.hpp"
#include "solids.hpp"
#include "unhonoured.hpp"
#include "workshop/marks.hpp"

namespace piggyback::content {
namespace {

/// Another game's gaps are one tile wide, and a piglet must fit them with room to spare.
constexpr double kRoamingScale = 1.2;
constexpr sim::Length kWallThickness = 100 * sim::kPixel;
constexpr sim::Length kWallHeight = 4000 * sim::kPixel;

std::string property(const Map& map, const std::string& name) {
    const Properties all = merged({}, map.properties);
    const auto found = all.find(name);
    return found != all.end() ? found->second : "";
}

double number_property(const Map& map, const std::string& name, double otherwise) {
    const std::string text = folded(property(map, name));
    try {
        return text.empty() ? otherwise : Formula(text).value([](auto&&...) { return std::nullopt; });
    } catch (const BadMap& error) {
        throw BadMap(fmt::format("its {} is \"{:.80}\", but {}", name, text, error.what()));
    }
}

/// Whether the map was made for this game: it says so, or it uses our props.
bool is_ours(const Map& map) {
    const auto is_our_tile = [](const auto& entry) { return entry.second.properties.contains("piggyback"); };
    return !property(map, "piggyback").empty() || std::ranges::any_of(map.tiles, is_our_tile);
}

/// Each version of the format is played by the rules with the same number.
int rules_version_of(const Map& map) {
    const double format = number_property(map, "piggyback", 1);
    if (format > sim::kRulesVersion) throw BadMap("it was made for a newer Piggyback. Update the game to play it");
    return format > 1 ? static_cast<int>(format) : 1;
}

/// Null for an ordinary level. In format 1 the property was the maker's own, and may say anything.
const sim::Mode* mode_named_by(const Level& level) {
    const std::string name = folded(property(level.map, "mode"));
    if (level.rules.rules_version == 1 || name.empty()) return nullptr;
    const sim::Mode* mode = sim::find_mode(name);
    if (mode != nullptr && mode->since <= level.rules.rules_version && content_of(*mode).map_problem != nullptr)
        return mode;
    throw BadMap(fmt::format("its mode is \"{:.80}\", but no such mode is played in maps", name));
}

void measure(Level& level, bool ours) {
    const Map& map = level.map;
    const double tile = ours ? number_property(map, "scale", 1) : kRoamingScale;
    if (tile < 0.1 || tile > 10) throw BadMap("its scale must be from 0.1 to 10");
    level.scale = tile * sim::kBodyPixels / map.cell_height;
    const Area area = extent(map);
    const int reach = std::max(std::abs(area.x) + area.w, std::abs(area.y) + area.h);
    if (reach * level.scale > kFurthestInWorld) {
        throw BadMap(fmt::format("it reaches beyond {} piglets from the origin", kFurthestInWorld / sim::kBodyPixels));
    }
    level.rules.view =
        box_around({{1.0 * area.x, 1.0 * area.y}, {1.0 * area.x + area.w, 1.0 * area.y + area.h}}, level.scale);
}

void lay_ground(Level& level, bool ours) {
    const sim::Box& view = level.rules.view;
    auto [solids, problems] = find_solids(level.map, level.scale, view, !ours);
    for (const std::string& problem : problems) report(level, nullptr, problem);
    const sim::Box walls = view.grown(kWallThickness, kWallHeight);
    solids.push_back({walls.left, walls.bottom, view.left, walls.top});
    solids.push_back({view.right, walls.bottom, walls.right, walls.top});
    if (!ours) solids.push_back({view.left, view.bottom - kWallThickness, view.right, view.bottom});
    level.rules.ground = sim::Ground(solids);
}

/// The first landing place to the right of the map's left edge, or else the floor.
sim::Box find_standing_room(const sim::Level& rules) {
    constexpr int kTries = 200;
    const sim::Box& view = rules.view;
    const sim::Length across = std::max((view.right - view.left) / kTries, sim::kBodySize / 2);
    const sim::Length down = std::max((view.top - view.bottom) / kTries, sim::kBodySize / 5);
    for (sim::Length x = view.left + 2 * sim::kBodySize; x + sim::kBodySize <= view.right; x += across) {
        bool above_is_free = false;
        for (sim::Length y = view.top - sim::kBodySize; y >= view.bottom; y -= down) {
            const bool free = !rules.ground.overlaps({x, y, x + sim::kBodySize, y + sim::kBodySize});
            if (above_is_free && !free) return {x, y + down, x + 8 * sim::kBodySize, y + down};
            above_is_free = free;
        }
    }
    return {view.left + 2 * sim::kBodySize, view.bottom, view.left + 10 * sim::kBodySize, view.bottom};
}

/// Objects put down by hand are seldom exactly on the ground.
sim::Box settled(const sim::Ground& ground, const sim::Box& box) {
    for (sim::Length rise = 0; rise <= sim::kBodySize / 4; rise += sim::kPixel) {
        if (!ground.overlaps({box.left, box.bottom + rise, box.right, box.bottom + rise + 1}))
            return box.moved(0, rise);
    }
    return box;
}

void place_spawn(Level& level, const std::vector<Marker>& markers) {
    sim::Level& rules = level.rules;
    rules.spawn = find_standing_room(rules);
    const auto spawn = std::ranges::find_if(markers, &Marker::is_spawn);
    if (spawn == markers.end()) return report(level, nullptr, "it has no spawn");
    const sim::Box box = settled(rules.ground, spawn->box);
    const sim::Box feet{box.left, box.bottom, std::max(box.left, box.right - sim::kBodySize), box.bottom};
    if (rules.ground.overlaps({feet.left, feet.bottom, feet.right + sim::kBodySize, feet.top + sim::kBodySize})) {
        report(level, &*spawn, "it is in a wall");
    } else if (!feet.grown(0, 1).overlaps(rules.view.grown(1, 1))) {
        report(level, &*spawn, "it is outside the map");
    } else {
        rules.spawn = feet;
    }
}

sim::Box part_to_clear(const sim::Box& box, sim::Clearance clearance) {
    if (clearance == sim::Clearance::whole) return box;
    const sim::Length y = clearance == sim::Clearance::foot ? box.bottom : box.middle_y();
    return {box.middle_x(), y, box.middle_x() + 1, y + 1};
}

void check_places(Level& level, const std::vector<Marker>& markers) {
    const sim::Ground& ground = level.rules.ground;
    for (const auto& [players, layout] : layouts_of(level.rules)) {
        for (std::size_t index = 0; index < layout->size(); ++index) {
            sim::Prop& prop = (*layout)[index];
            const Marker& marker = *std::ranges::find(markers, level.prop_objects[index], &Marker::id);
            const sim::Clearance clearance = sim::type_of(prop.kind).clearance;
            if (!prop.present) continue;
            if (sim::traits_of(prop).stands) prop.box = settled(ground, prop.box);
            if (clearance == sim::Clearance::none) continue;
            if (!prop.box.overlaps(level.rules.view)) {
                report(level, &marker, "it is outside the map");
            } else if (ground.overlaps(part_to_clear(prop.box, clearance))) {
                report(level, &marker, "it is in a wall");
            }
        }
    }
}

/// Lets Up and Down fly, by covering the whole map with a ladder.
void make_roamable(Level& level) {
    level.is_foreign = true;
    level.rules.spawn = find_standing_room(level.rules);
    for (std::vector<sim::Prop>& layout : level.rules.layouts) {
        layout.push_back({.kind = sim::Kind::ladder, .box = level.rules.view});
    }
    level.prop_objects.push_back(0);
    level.prop_names.emplace_back();
    report(level, nullptr, "it has no door and no spawn of this game's, so it can only be roamed");
}

void make_playable(Level& level) {
    const std::vector<Marker> markers = find_markers(level.map, level.scale);
    level.look = folded(property(level.map, "look"));
    if (level.look.empty() && !level.map.background) level.look = "meadow";
    level.rules.mode = mode_named_by(level);
    if (mode_of(level).layout != nullptr) level.rules.mode_layouts.resize(mode_of(level).most_players - 1);
    read_props(markers, level, layouts_of(level.rules));
    place_spawn(level, markers);
    check_places(level, markers);
    if (level.rules.rules_version >= sim::kRulesWithLegs && mode_of(level).can_rewind) cut_into_legs(level);
    if (const std::string lack = content_of(mode_of(level)).map_problem(level); !lack.empty())
        report(level, nullptr, lack);
    level.plan = property(level.map, "plan");
    try {
        const auto cuts = std::ranges::count(read_script(level.plan), Statement::Kind::leg, &Statement::kind);
        if (cuts > 0 && cuts + 1 != sim::leg_count(level.rules))
            throw BadMap(fmt::format("its plan has {} legs, but its checkpoints make {}", cuts + 1,
                                     std::max(sim::leg_count(level.rules), 1)));
    } catch (const BadMap& error) {
        report(level, nullptr, error.what());
        level.plan.clear();
    }
}

void interpret(Level& level) {
    const bool ours = is_ours(level.map);
    level.rules.rules_version = rules_version_of(level.map);
    for (Layer& layer : level.map.layers) {
        // Another game's "coin" is only a picture, and so is an object that was named like a prop before there was one.
        for (Object& object : layer.objects) {
            if (!ours || is_newer_class(object.kind, level.rules.rules_version)) object.kind.clear();
        }
    }
    measure(level, ours);
    lay_ground(level, ours);
    ours ? make_playable(level) : make_roamable(level);
    report_unhonoured(level);
}

/// `read_file` is given paths from the map's folder, so that none of the host's own shows to a guest. `project` is null
/// for the files of a bundle.
Level load(const std::string& name, const ReadFile& read_file, Project* project) {
    Level level{.bundle = {name}};
    std::map<std::string, int> uses;
    const ReadFile read_and_keep = [&](const std::string& path, std::size_t limit) {
        ++uses[path];
        return level.bundle.files[path] = read_file(path, limit);
    };
    auto [map, changed_files] = project != nullptr ? read_saved_map(name, read_and_keep, *project)
                                                   : BakedMap{read_bundled_map(name, read_and_keep)};
    // A map can name any file as a picture. One that is not a picture is not sent to guests.
    for (const Picture& picture : map.pictures) {
        if (picture.bytes.empty() && --uses[picture.path] == 0) level.bundle.files.erase(picture.path);
    }
    if (changed_files.empty()) {
        level.map = std::move(map);
    } else {
        // The host plays what its guests will read. Only it knows why a picture is missing.
        for (auto& [path, bytes] : changed_files) level.bundle.files[path] = std::move(bytes);
        level.map = read_bundled_map(name, reader_of_bundle(level.bundle));
        level.map.problems = std::move(map.problems);
    }
    level.problems = level.map.problems;
    try {
        interpret(level);
    } catch (const BadMap& error) {
        throw BadMap(name + ": " + error.what());
    }
    return level;
}

}  // namespace

ReadFile reader_of_bundle(const Bundle& bundle) {
    return [&bundle](const std::string& name, std::size_t limit) {
        const auto found = bundle.files.find(name);
        if (found == bundle.files.end()) throw BadMap("the host does not have it");
        return found->second.substr(0, limit);
    };
}

Level load_bundled_level(const std::string& name, const ReadFile& read_file) {
    return load(name, read_file, nullptr);
}

std::string Level::title(const std::string& language) const {
    const std::string text = Heading(map.properties).title(language);
    return text.empty() ? bundle.map.substr(0, bundle.map.rfind('.')) : text;
}

Level load_level(const std::string& path, const ReadFile& read_file) {
    const std::filesystem::path folder = std::filesystem::path(path).parent_path();
    const auto read_beside = [&](const std::string& name, std::size_t limit) {
        return read_file((folder / name).generic_string(), limit);
    };
    Project project(path, read_file);
    return load(std::filesystem::path(path).filename().string(), read_beside, &project);
}

Level load_level(const Bundle& bundle) {
    const ReadFile read_file = reader_of_bundle(bundle);
    if (bundle.map.empty()) return load_dash("", read_file);
    if (bundle.files.contains(kWorkshopMark)) return workshop_level(bundle, bundle.files.at(kWorkshopMark));
    Level level = load(bundle.map, read_file, nullptr);
    if (bundle.files.contains(kTrialMark)) return trial_level(std::move(level), bundle.files.at(kTrialMark));
    return bundle.files.contains(kRaceMark) ? as_race(std::move(level)) : level;
}

}  // namespace piggyback::content
