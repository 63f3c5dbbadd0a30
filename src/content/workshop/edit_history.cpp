#include "piggyback/content/detail/edit_history.hpp"

#include <utility>

namespace piggyback::content {
namespace {

constexpr std::size_t kMostSteps = 500;

bool has_anything_beyond(const LevelDraft& draft, const edit::Resize& size, const edit::Resize& larger) {
    const auto is_cut_off = [&](int x, int y) {
        return (x >= size.width || y >= size.height) && x < larger.width && y < larger.height;
    };
    for (int at = 0; at < std::ssize(draft.tiles); ++at) {
        if (draft.tiles[at] != 0 && is_cut_off(at % draft.width, at / draft.width)) return true;
    }
    return std::ranges::any_of(draft.objects, [&](const auto& entry) {
        return is_cut_off(entry.second.place.x / edit::kUnitsInTile, entry.second.place.y / edit::kUnitsInTile);
    });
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

/// What of `undo` would take back `change` and nothing else.
edit::Changes still_due(const LevelDraft& draft, const edit::Change& change, const edit::Changes& undo) {
    if (const auto* paint = std::get_if<edit::Paint>(&change)) return unpainted_since(draft, *paint, undo);
    bool stands = true;
    if (const auto* move = std::get_if<edit::Move>(&change)) {
        stands = draft.find(move->id) != nullptr && draft.find(move->id)->place == move->place;
    } else if (const auto* set = std::get_if<edit::Set>(&change)) {
        stands = draft.value(set->id, set->name) == set->value;
    } else if (const auto* size = std::get_if<edit::Resize>(&change)) {
        stands = *size == edit::Resize{draft.width, draft.height} &&
                 !has_anything_beyond(draft, std::get<edit::Resize>(undo.front()), *size);
    }
    return stands ? undo : edit::Changes{};
}

/// A change may not take quite as it was asked for, as when a size is beyond the limits.
edit::Change as_made(const LevelDraft& after, edit::Change change) {
    if (std::holds_alternative<edit::Resize>(change)) return edit::Resize{after.width, after.height};
    if (auto* set = std::get_if<edit::Set>(&change)) set->value = after.value(set->id, set->name);
    return change;
}

bool moves_the_same(const edit::Change& first, const edit::Change& second) {
    const auto* one = std::get_if<edit::Move>(&first);
    const auto* other = std::get_if<edit::Move>(&second);
    return one != nullptr && other != nullptr && one->id == other->id;
}

}  // namespace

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
            step.push_back({as_made(after, change), std::move(undo)});
        }
    }
}

edit::Changes EditHistory::take_back(LevelDraft draft, std::deque<Step>& from, std::deque<Step>& to) {
    is_step_open_ = false;
    edit::Changes changes;
    for (Step reverse; changes.empty() && !from.empty(); from.pop_back()) {
        for (auto made = from.back().rbegin(); made != from.back().rend(); ++made) {
            for (const edit::Change& change : still_due(draft, made->change, made->undo)) {
                edit::Changes undo = draft.apply(change);
                if (undo.empty()) continue;
                changes.push_back(change);
                reverse.push_back({as_made(draft, change), std::move(undo)});
            }
        }
        if (!reverse.empty()) to.push_back(std::exchange(reverse, {}));
    }
    return changes;
}

}  // namespace piggyback::content
