#include "workshop/clips.hpp"

namespace piggyback::game {
namespace {

edit::Place moved_place(edit::Place place, Vec2 by) {
    place.x += static_cast<int>(std::lround(by.x));
    place.y += static_cast<int>(std::lround(by.y));
    return place;
}

void add_runs(edit::Changes& changes, const Clip& clip, Vec2 by, bool erases) {
    for (edit::Paint run : clip.tiles) {
        run = {run.x + tile_of(by.x), run.y + tile_of(by.y), run.length, erases ? 0 : run.tile};
        // A run that begins outside the level would be left out whole.
        if (run.x < 0) run = {0, run.y, run.length + run.x, run.tile};
        if (run.length > 0) changes.emplace_back(run);
    }
}

}  // namespace

Clip clip_of(const ShownDraft& shown, const Area& tiles) {
    Clip clip{tiles};
    const content::LevelDraft& draft = shown.draft();
    for (int y = tile_of(tiles.min.y); y < tile_of(tiles.max.y); ++y) {
        for (int x = tile_of(tiles.min.x); x < tile_of(tiles.max.x); ++x) {
            if (draft.tile(x, y) == 0) continue;
            const bool goes_on = x > tile_of(tiles.min.x) && draft.tile(x - 1, y) == draft.tile(x, y);
            ++(goes_on ? clip.tiles.back() : clip.tiles.emplace_back(edit::Paint{x, y, 0, draft.tile(x, y)})).length;
        }
    }
    for (const auto& [id, object] : draft.objects) {
        const Area area = shown.area_of(id);
        const Vec2 shared = area.within(tiles).size();
        if (shared.x > 0 && 2 * shared.x * shared.y >= area.size().x * area.size().y) clip.objects[id] = object;
    }
    return clip;
}

Clip clip_of(const ShownDraft& shown, int id) {
    const edit::Object* object = shown.draft().find(id);
    return object != nullptr ? Clip{area_of(object->place), {}, {{id, *object}}} : Clip{};
}

edit::Changes erasing(const content::LevelDraft& draft, const Clip& clip) {
    edit::Changes changes;
    const auto goes = [&](int id) { return clip.objects.contains(id); };
    for (const auto& [source, object] : draft.objects) {
        for (const auto& [name, value] : object.properties) {
            if (goes(source) || !content::is_wire(name)) continue;
            const std::vector<int> ends = content::ends_of_wire(draft, value);
            if (!ends.empty() && std::ranges::all_of(ends, goes)) changes.emplace_back(edit::Set{source, name, ""});
        }
    }
    for (const auto& [id, object] : clip.objects) changes.emplace_back(edit::Remove{id});
    add_runs(changes, clip, {}, true);
    return changes;
}

edit::Changes moving(const Clip& clip, Vec2 by) {
    edit::Changes changes;
    add_runs(changes, clip, {}, true);
    add_runs(changes, clip, by, false);
    for (const auto& [id, object] : clip.objects) changes.emplace_back(edit::Move{id, moved_place(object.place, by)});
    return changes;
}

edit::Changes copying(ShownDraft& shown, const Clip& clip, Vec2 by) {
    edit::Changes changes;
    std::map<int, int> copies;
    for (const auto& [id, object] : clip.objects) {
        if (object.kind != content::kSpawnClass || shown.spawn() == 0) {
            copies[id] = shown.new_id();
        } else if (clip.objects.size() == 1 && clip.tiles.empty()) {
            changes.emplace_back(edit::Move{shown.spawn(), moved_place(object.place, by)});
        }
    }
    const content::LevelDraft within{.objects = clip.objects};
    for (const auto& [id, copy] : copies) {
        // With its name, wires and plans would take it for the original.
        edit::Object object{clip.objects.at(id).kind, moved_place(clip.objects.at(id).place, by),
                            clip.objects.at(id).properties};
        for (auto& [name, value] : object.properties) {
            const std::vector<int> ends =
                content::is_wire(name) ? content::ends_of_wire(within, value) : std::vector<int>();
            if (!ends.empty() && copies.contains(ends.front())) value = std::to_string(copies.at(ends.front()));
        }
        changes.emplace_back(edit::Add{copy, std::move(object)});
    }
    add_runs(changes, clip, by, false);
    return changes;
}

}  // namespace piggyback::game
