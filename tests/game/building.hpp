// A draft with no window and no server, and two people who edit it.
#pragma once

#include <gmock/gmock.h>

#include "piggyback/content/detail/workshop.hpp"
#include "workshop/builder.hpp"

namespace piggyback::game {

inline constexpr const char* kStockFolder = PIGGYBACK_BUILD_DIR "/share/piggyback/levels";

/// The starter has three rows of ground, a spawn (1), a key (2) and a door (3).
class Building : public testing::Test {
protected:
    Building() { open(1, content::starter_level(kStockFolder, "meadow", "", "Ours", "Mina")); }

    void open(int serial, const content::Bundle& files, const std::string& key = "work") {
        const auto level = std::make_shared<content::Level>(content::workshop_level(files, key));
        shared.handle({{}, wire::DraftState{.draft = static_cast<wire::DraftId>(serial), .level = serial, .key = key}});
        shared.handle({{}, client::SentLevel{serial, "", level}});
    }

    /// Through those points, in tiles.
    static void drag(Builder& builder, const std::vector<Vec2>& points, bool erases = false) {
        builder.point(points.front() * kTileUnits, 2);
        builder.press(erases);
        for (const Vec2 point : points) builder.point(point * kTileUnits, 2);
        builder.release();
    }

    int place(const std::string& kind, Vec2 at) {
        mina.pick_tool({BuildTool::Kind::prop, kind});
        drag(mina, {at});
        return mina.selected();
    }

    void drag_handle(Handle::Kind kind, Vec2 by) {
        const std::vector<Handle> handles = mina.handles();
        const auto handle = std::ranges::find_if(
            handles, [&](const Handle& each) { return each.kind == kind && each.id == mina.selected(); });
        ASSERT_NE(handle, handles.end());
        drag(mina, {handle->at / kTileUnits, handle->at / kTileUnits + by});
    }

    void wire(int from, int to) {
        mina.pick_tool({BuildTool::Kind::wire});
        drag(mina, {shown.area_of(from).middle() / kTileUnits, shown.area_of(to).middle() / kTileUnits});
    }

    std::vector<std::string> problems() {
        shown.build_now();
        std::vector<std::string> all;
        for (const auto& [id, cause] : shown.problems()) all.push_back(fmt::format("{} {}", id, cause));
        return all;
    }

    const content::LevelDraft& draft() const { return shared.draft(); }
    edit::Place place_of(int id) const { return draft().objects.at(id).place; }

    client::SharedDraft shared;
    ShownDraft shown{shared, [this](const edit::Changes& changes) { shared.edit(changes); }, kStockFolder};
    const PropPalette palette{kStockFolder};
    Builder mina{shown, palette, [](const char* /*sound*/) {}};
    Builder joon{shown, palette, [](const char* /*sound*/) {}};
};

}  // namespace piggyback::game
