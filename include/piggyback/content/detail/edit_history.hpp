#pragma once

#include <deque>

#include "piggyback/content/detail/level_draft.hpp"

namespace piggyback::content {

/// One person's undo and redo. It takes back only what still is as that person left it, so a friend's later work stays.
class EditHistory {
public:
    /// Until this is called again, all that is noted is undone as one.
    void begin_step() { is_step_open_ = false; }
    /// Call with the draft as it is before the changes.
    void note(const LevelDraft& draft, const edit::Changes& changes);

    /// These return the changes to make, which are not to be noted. A step of which nothing is left is passed over.
    edit::Changes undo(const LevelDraft& draft) { return take_back(draft, done_, undone_); }
    edit::Changes redo(const LevelDraft& draft) { return take_back(draft, undone_, done_); }
    bool can_undo() const { return !done_.empty(); }
    bool can_redo() const { return !undone_.empty(); }

private:
    struct Made {
        edit::Change change;
        edit::Changes undo;
        /// How much else `undo` would have cut off or cut loose at the time.
        int dependants = 0;
    };
    using Step = std::vector<Made>;

    static Made describe(const LevelDraft& after, edit::Change change, edit::Changes undo);
    static edit::Changes still_due(const LevelDraft& draft, const Made& made);
    edit::Changes take_back(LevelDraft draft, std::deque<Step>& from, std::deque<Step>& to);

    std::deque<Step> done_;
    std::deque<Step> undone_;
    bool is_step_open_ = false;
};

}  // namespace piggyback::content
