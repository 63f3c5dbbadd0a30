#include "piggyback/content/detail/level_draft.hpp"

#include <array>
#include <cstdlib>
#include <utility>

#include "formula.hpp"
#include "limits.hpp"
#include "piggyback/sim/detail/mode.hpp"
#include "property_values.hpp"

namespace piggyback::content {
namespace {

constexpr std::array<std::string_view, 5> kSettings{"title", "author", "look", "mode", "par"};
/// Of all the properties of one object. It keeps a whole draft small enough for one message.
constexpr std::size_t kMostPropertyBytes = 1600;

bool is_possible(const LevelDraft& draft, const edit::Place& place) {
    const int furthest = 2 * std::max(draft.most_size.width, draft.most_size.height) * edit::kUnitsInTile;
    return std::ranges::all_of(std::array{place.x, place.y, place.w, place.h},
                               [&](int length) { return length >= -furthest && length <= furthest; }) &&
           place.w >= 0 && place.h >= 0;
}

bool can_be_written(const std::string& text) {
    return text.size() <= edit::kLongestValue && fit_for_xml(text) == text;
}

/// A map with any other mode could not be read.
bool is_arena_mode(const std::string& name) {
    const sim::Mode* mode = sim::find_mode(folded(name));
    return mode != nullptr && mode->versus != nullptr;
}

bool has_room(const Properties& properties) {
    std::size_t bytes = 0;
    for (const auto& [name, value] : properties) bytes += name.size() + value.size();
    return properties.size() <= edit::kMostProperties && bytes <= kMostPropertyBytes;
}

bool is_free(const LevelDraft& draft, int id) {
    return id >= 1 && id < kFurthest && !draft.objects.contains(id) && !std::ranges::binary_search(draft.other_ids, id);
}

/// Lengthens the last run, if this tile goes on from it.
void add_tile(edit::Changes& changes, int x, int y, std::uint32_t tile) {
    auto* last = changes.empty() ? nullptr : std::get_if<edit::Paint>(&changes.back());
    if (last != nullptr && last->y == y && last->x + last->length == x && last->tile == tile) {
        ++last->length;
    } else {
        changes.emplace_back(edit::Paint{x, y, 1, tile});
    }
}

edit::Changes apply_to(LevelDraft& draft, const edit::Paint& paint) {
    edit::Changes undo;
    if (!draft.contains(paint.x, paint.y) || (paint.tile == edit::kGround && !draft.takes_ground)) return undo;
    for (int x = paint.x; x < draft.width && x - paint.x < paint.length; ++x) {
        const std::uint32_t before = std::exchange(draft.tiles[paint.y * draft.width + x], paint.tile);
        if (before != paint.tile) add_tile(undo, x, paint.y, before);
    }
    return undo;
}

edit::Changes apply_to(LevelDraft& draft, const edit::Set& set) {
    const auto object = draft.objects.find(set.id);
    const bool is_known = object != draft.objects.end() ? is_editable(object->second.kind, set.name)
                                                        : set.id == edit::kLevelItself && is_setting(set.name);
    if (!is_known || !can_be_written(set.value)) return {};
    if (set.id == edit::kLevelItself && set.name == "mode" && !set.value.empty() && !is_arena_mode(set.value))
        return {};
    Properties& properties = object != draft.objects.end() ? object->second.properties : draft.settings;
    Properties changed = properties;
    changed[set.name] = set.value;
    // Tiled writes 0 for a wire that leads nowhere.
    if (set.value.empty() || (is_wire(set.name) && set.value == "0")) changed.erase(set.name);
    if (changed == properties || !has_room(changed)) return {};
    edit::Changes undo{edit::Set{set.id, set.name, draft.value(set.id, set.name)}};
    properties = std::move(changed);
    return undo;
}

edit::Changes apply_to(LevelDraft& draft, const edit::Add& add) {
    const auto& [kind, place, properties, name] = add.object;
    const bool is_known = kind == kSpawnClass || prop_type_named(kind) != nullptr;
    if (!is_known || !is_free(draft, add.id) || !is_possible(draft, place) ||
        std::ssize(draft.objects) >= sim::kMostProps || !can_be_written(name))
        return {};
    draft.objects[add.id] = {kind, place, {}, name};
    for (const auto& [property, value] : properties) apply_to(draft, edit::Set{add.id, property, value});
    return {edit::Remove{add.id}};
}

edit::Changes apply_to(LevelDraft& draft, const edit::Remove& remove) {
    auto removed = draft.objects.extract(remove.id);
    if (removed.empty()) return {};
    return {edit::Add{remove.id, std::move(removed.mapped())}};
}

edit::Changes apply_to(LevelDraft& draft, const edit::Move& move) {
    const auto object = draft.objects.find(move.id);
    if (object == draft.objects.end() || !is_possible(draft, move.place) || object->second.place == move.place)
        return {};
    return {edit::Move{move.id, std::exchange(object->second.place, move.place)}};
}

edit::Changes apply_to(LevelDraft& draft, const edit::Resize& resize) {
    const int width = std::clamp(resize.width, draft.least_size.width, draft.most_size.width);
    const int height = std::clamp(resize.height, draft.least_size.height, draft.most_size.height);
    if (width == draft.width && height == draft.height) return {};
    edit::Changes undo{edit::Resize{draft.width, draft.height}};
    std::vector<std::uint32_t> tiles(static_cast<std::size_t>(width) * height);
    for (int y = 0; y < draft.height; ++y) {
        for (int x = 0; x < draft.width; ++x) {
            if (x < width && y < height) {
                tiles[y * width + x] = draft.tile(x, y);
            } else if (draft.tile(x, y) != 0) {
                add_tile(undo, x, y, draft.tile(x, y));
            }
        }
    }
    draft.width = width;
    draft.height = height;
    draft.tiles = std::move(tiles);
    return undo;
}

/// What is taken away comes first, to make room.
void add_differences(edit::Changes& changes, int id, const Properties& from, const Properties& to) {
    for (const auto& [name, value] : from) {
        if (!to.contains(name) || to.at(name) != value) changes.emplace_back(edit::Set{id, name, ""});
    }
    for (const auto& [name, value] : to) {
        if (!from.contains(name) || from.at(name) != value) changes.emplace_back(edit::Set{id, name, value});
    }
}

}  // namespace

const edit::Object* LevelDraft::find(int id) const {
    const auto found = objects.find(id);
    return found != objects.end() ? &found->second : nullptr;
}

std::string LevelDraft::value(int id, const std::string& name) const {
    if (id != edit::kLevelItself && find(id) == nullptr) return "";
    const Properties& properties = id == edit::kLevelItself ? settings : find(id)->properties;
    const auto found = properties.find(name);
    return found != properties.end() ? found->second : "";
}

int LevelDraft::new_id(sim::PlayerId owner, int last) const {
    // Checkpoints count in the order of their ids, so a new one is the highest for as long as there are ids left.
    int id = std::max({last, first_free_id - 1, objects.empty() ? 0 : objects.rbegin()->first});
    if (id + sim::kMaxPlayers >= kFurthest) id = last;
    for (int tries = 0; tries < kFurthest; ++tries) {
        id = (id + 1) % kFurthest;
        if ((id - owner) % sim::kMaxPlayers == 0 && is_free(*this, id)) break;
    }
    return id;
}

edit::Changes LevelDraft::apply(const edit::Change& change) {
    return std::visit([this](const auto& content) { return apply_to(*this, content); }, change);
}

bool LevelDraft::plays_like(const LevelDraft& other) const {
    return width == other.width && tiles == other.tiles && objects == other.objects &&
           value(edit::kLevelItself, "mode") == other.value(edit::kLevelItself, "mode");
}

edit::Changes changes_between(const LevelDraft& from, const LevelDraft& to) {
    edit::Changes changes;
    if (from.width != to.width || from.height != to.height) changes.emplace_back(edit::Resize{to.width, to.height});
    for (int y = 0; y < to.height; ++y) {
        for (int x = 0; x < to.width; ++x) {
            if (from.tile(x, y) != to.tile(x, y)) add_tile(changes, x, y, to.tile(x, y));
        }
    }
    const auto is_in = [](const LevelDraft& draft, int id, const edit::Object& object) {
        return draft.find(id) != nullptr && draft.find(id)->kind == object.kind && draft.find(id)->name == object.name;
    };
    for (const auto& [id, object] : from.objects) {
        if (!is_in(to, id, object)) changes.emplace_back(edit::Remove{id});
    }
    for (const auto& [id, object] : to.objects) {
        if (!is_in(from, id, object)) {
            changes.emplace_back(edit::Add{id, object});
            continue;
        }
        if (from.find(id)->place != object.place) changes.emplace_back(edit::Move{id, object.place});
        add_differences(changes, id, from.find(id)->properties, object.properties);
    }
    add_differences(changes, edit::kLevelItself, from.settings, to.settings);
    return changes;
}

bool is_editable(std::string_view kind, const std::string& property) {
    const sim::PropType* type = prop_type_named(kind);
    return type != nullptr &&
           (is_wire(property) || std::ranges::count(sim::properties_of(*type), property, &sim::Property::name) > 0);
}

bool is_setting(const std::string& property) {
    return std::ranges::count(kSettings, property) > 0;
}

bool is_wire(const std::string& property) {
    constexpr std::size_t kLongestWireName = 32;
    return property.starts_with("target") && property.size() <= kLongestWireName && !property.ends_with(' ') &&
           property.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_- ") == std::string::npos;
}

std::vector<int> ends_of_wire(const LevelDraft& draft, const std::string& value) {
    const std::string target = folded(value);
    std::vector<int> ends;
    for (const auto& [id, object] : draft.objects) {
        if (std::to_string(id) == target || (!object.name.empty() && folded(object.name) == target)) ends.push_back(id);
    }
    return ends;
}

}  // namespace piggyback::content
