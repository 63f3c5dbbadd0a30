#include "piggyback/content/detail/edit_history.hpp"

#include <ranges>
#include <utility>

namespace piggyback::content {
namespace {

constexpr std::size_t kMostSteps = 500;

int count_beyond(const LevelDraft& draft, const edit::Resize& size) {
    const auto is_cut_off = [&](int x, int y) { return (x >= size.width || y >= size.height) && draft.contains(x, y); };
    int count = 0;
    for (int at = 0; at < std::ssize(draft.tiles); ++at) {
        if (draft.tiles[at] != 0 && is_cut_off(at % draft.width, at / draft.width)) ++count;
    }
    for (const auto& [id, object] : draft.objects) {
        if (is_cut_off(object.place.x / edit::kUnitsInTile, object.place.y / edit::kUnitsInTile)) ++count;
    }
    return count;
}

int count_wires_to(const LevelDraft& draft, int target) {
    const std::string text = std::to_string(target);
    int count = 0;
    for (const auto& [id, object] : draft.objects) {
        for (const auto& [name, value] : object.properties) {
            if (value == text && is_wire(name)) ++count;
        }
    }
    return count;
}

int count_dependants(const LevelDraft& draft, const edit::Change& undo) {
    if (const auto* size = std::get_if<edit::Resize>(&undo)) return count_beyond(draft, *size);
    const auto* remove = std::get_if<edit::Remove>(&undo);
    return remove != nullptr ? count_wires_to(draft, remove->id) : 0;
}

/// Of `undo`, which is of the tiles that `paint` changed, the runs that nobody has painted since.
edit::Changes unpainted_since(const LevelDraft& draft, const edit::Paint& paint, const edit::Changes& undo) {
    edit::Changes left;
    for (const edit::Change& change : undo) {
        const auto& run = std::get<edit::Paint>(change);
        for (int x = run.x, from = x; x <= run.x + run.length; ++x) {
            if (x < run.x + run.length && draft.tile(x, run.y) == paint.tile) continue;
            if (x > from) left.emplace_back(edit::Paint{from, run.y, x - from, run.tile});
            from = x + 1;
        }
    }
    return left;
}

bool moves_the_same(const edit::Change& first, const edit::Change& second) {
    const auto* one = std::get_if<edit::Move>(&first);
    const auto* other = std::get_if<edit::Move>(&second);
    return one != nullptr && other != nullptr && one->id == other->id;
}

}  // namespace

/// A change may not take quite as it was asked for, as when a size is beyond the limits.
EditHistory::Made EditHistory::describe(const LevelDraft& after, edit::Change change, edit::Changes undo) {
    if (auto* size = std::get_if<edit::Resize>(&change)) *size = {after.width, after.height};
    if (auto* set = std::get_if<edit::Set>(&change)) set->value = after.value(set->id, set->name);
    if (auto* add = std::get_if<edit::Add>(&change)) add->object = after.objects.at(add->id);
    const int dependants = count_dependants(after, undo.front());
    return {std::move(change), std::move(undo), dependants};
}

/// What of its undo would take it back and nothing else.
edit::Changes EditHistory::still_due(const LevelDraft& draft, const Made& made) {
    if (const auto* paint = std::get_if<edit::Paint>(&made.change)) return unpainted_since(draft, *paint, made.undo);
    bool stands = true;
    if (const auto* move = std::get_if<edit::Move>(&made.change)) {
        stands = draft.find(move->id) != nullptr && draft.find(move->id)->place == move->place;
    } else if (const auto* add = std::get_if<edit::Add>(&made.change)) {
        stands = draft.find(add->id) != nullptr && *draft.find(add->id) == add->object;
    } else if (const auto* set = std::get_if<edit::Set>(&made.change)) {
        stands = draft.value(set->id, set->name) == set->value;
    } else if (const auto* size = std::get_if<edit::Resize>(&made.change)) {
        stands = *size == edit::Resize{draft.width, draft.height};
    }
    return stands && count_dependants(draft, made.undo.front()) <= made.dependants ? made.undo : edit::Changes{};
}

void EditHistory::note(const LevelDraft& draft, const edit::Changes& changes) {
    LevelDraft after = draft;
    for (const edit::Change& change : changes) {
        edit::Changes undo = after.apply(change);
        if (undo.empty()) continue;
        if (!std::exchange(is_step_open_, true)) done_.emplace_back();
        if (done_.size() > kMostSteps) done_.pop_front();
        undone_.clear();
        Step& step = done_.back();
        if (!step.empty() && moves_the_same(step.back().change, change)) {
            step.back().change = change;
        } else {
            step.push_back(describe(after, change, std::move(undo)));
        }
    }
}

edit::Changes EditHistory::take_back(LevelDraft draft, std::deque<Step>& from, std::deque<Step>& to) {
    is_step_open_ = false;
    edit::Changes changes;
    for (Step reverse; changes.empty() && !from.empty(); from.pop_back()) {
        for (const Made& made : std::views::reverse(from.back())) {
            for (const edit::Change& change : still_due(draft, made)) {
                edit::Changes undo = draft.apply(change);
                if (undo.empty()) continue;
                changes.push_back(change);
                reverse.push_back(describe(draft, change, std::move(undo)));
            }
        }
        if (!reverse.empty()) to.push_back(std::exchange(reverse, {}));
    }
    return changes;
}

}  // namespace piggyback::content
