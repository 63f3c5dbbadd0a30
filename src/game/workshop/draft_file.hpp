#pragma once

#include "saves/my_levels.hpp"
#include "session/session.hpp"
#include "text/strings.hpp"
#include "workshop/draft_saver.hpp"

namespace piggyback::game {

/// Keeps the party's draft and its file in My levels the same: edits are saved, and what Tiled saves on the host is
/// loaded for the party.
class DraftFile {
public:
    DraftFile(Session& session, MyLevels& my_levels, const Strings& strings);

    void update();
    /// Saves what is waiting for its turn.
    void close();

private:
    void save();
    void look_for_change();

    Session& session_;
    MyLevels& my_levels_;
    DraftSaver saver_;
    Awaited<store::DraftWriter::Change> looking_;
    /// The draft's, when that was asked.
    std::int64_t revision_ = 0;
    Time next_look_{};
    /// On its way to the party, in the workshop with that key.
    std::optional<store::DraftWriter::Change> sent_;
    std::string sent_key_;
};

}  // namespace piggyback::game
