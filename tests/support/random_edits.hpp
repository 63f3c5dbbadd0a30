// Edits such as the workshop's editor makes, drawn from a seed.
#pragma once

#include <fmt/ranges.h>

#include <array>
#include <ostream>
#include <random>

#include "piggyback/content/detail/level_draft.hpp"
#include "piggyback/content/detail/workshop.hpp"

namespace piggyback::content {

inline void PrintTo(const LevelDraft& draft, std::ostream* out) {
    std::string tiles;
    for (const std::uint32_t tile : draft.tiles) tiles += tile == edit::kGround ? "#" : std::to_string(tile);
    *out << fmt::format("{} x {} {} tiles {:x}", draft.width, draft.height, draft.settings,
                        std::hash<std::string>()(tiles));
    for (const auto& [id, object] : draft.objects) {
        const auto [x, y, w, h] = object.place;
        *out << fmt::format("\n{} {} {},{} {}x{} {}", id, object.kind, x, y, w, h, object.properties);
    }
}

}  // namespace piggyback::content

namespace piggyback::tests {

namespace edit = sim::edit;

inline constexpr const char* kStockLevels = PIGGYBACK_TESTS_DIR "/../assets/levels";

inline content::Bundle new_level(const std::string& game = "") {
    return content::starter_level(kStockLevels, "meadow", game, "Ours", "Mina");
}

inline content::LevelDraft edited(content::LevelDraft draft, const edit::Changes& changes) {
    for (const edit::Change& change : changes) draft.apply(change);
    return draft;
}

class RandomEdits {
public:
    /// It paints only below this row.
    static constexpr int kRows = 10;

    explicit RandomEdits(std::uint32_t seed) : dice_(seed) {}

    int below(std::ptrdiff_t count) { return static_cast<int>(dice_() % count); }
    auto one_of(const auto& choices) { return *std::next(choices.begin(), below(std::ssize(choices))); }

    /// It makes the level no smaller than `least`.
    edit::Change next(const content::LevelDraft& draft, sim::PlayerId owner, edit::Resize least = {}) {
        const int id = draft.objects.empty() ? 1 : one_of(draft.objects).first;
        switch (below(12)) {
            case 0:
            case 1:
                last_id_ = draft.new_id(owner, last_id_);
                return edit::Add{last_id_, {std::string(one_of(sim::all_prop_types())->name), place()}};
            case 2:
                return edit::Remove{id};
            case 3:
                return edit::Move{id, place()};
            case 4: {
                const edit::Place old = draft.find(id) != nullptr ? draft.find(id)->place : place();
                return edit::Move{id, {below(3000), below(1000), old.w, old.h}};
            }
            case 5:
                return edit::Set{
                    id, one_of(std::array{"target", "target2"}),
                    draft.objects.empty() || below(4) == 0 ? "" : std::to_string(one_of(draft.objects).first)};
            case 6:
                return property_of(draft, id);
            case 7:
                if (below(2) == 0) return edit::Resize{least.width + below(50), least.height + below(25)};
                if (below(2) == 0) return edit::Set{0, "look", one_of(std::array{"moon", "caves", "meadow"})};
                return edit::Set{0, one_of(std::array{"title", "author"}),
                                 one_of(std::array{"", "Ours", " <미나> & \"Joon's\" ", "]]> -->"})};
            default:
                return edit::Paint{below(draft.width), below(kRows), 1 + below(8), below(3) == 0 ? 0 : edit::kGround};
        }
    }

private:
    edit::Place place() { return {below(3200) - 200, below(1200) - 200, 10 + below(500), 10 + below(300)}; }

    edit::Set property_of(const content::LevelDraft& draft, int id) {
        const sim::PropType* type =
            draft.find(id) != nullptr ? content::prop_type_named(draft.find(id)->kind) : nullptr;
        if (type == nullptr) return {id, "need", "2"};
        return {id, std::string(one_of(sim::properties_of(*type))->name),
                one_of(std::array{"", "2", "2.50", "true", "n - 1", "n > 3", "up"})};
    }

    std::mt19937 dice_;
    int last_id_ = 0;
};

}  // namespace piggyback::tests
