#pragma once

#include <functional>

#include "piggyback/client/detail/shared_draft.hpp"
#include "piggyback/content/replay.hpp"

namespace piggyback::game {

/// Decides when this machine saves the party's draft: the host's does, and that of everyone who has edited it. So an
/// edit is on its maker's disk even if no other machine ever hears of it.
class DraftSaver {
public:
    /// As MyLevels::save_draft.
    using Save =
        std::function<void(const std::string& key, const content::Bundle& base, std::function<content::Bundle()> make)>;

    DraftSaver(Save save, std::string stock) : save_(std::move(save)), stock_(std::move(stock)) {}

    /// Each frame calls these three.
    void notice(const client::SharedDraft& shared, bool is_host);
    /// A trial's clear is saved at once. The server adds it only on the way back, which a party may never take.
    void notice(const std::shared_ptr<const content::Played>& last_played);
    void save_if_due(wire::Time now);
    /// Saves what is waiting for its turn.
    void flush();
    /// Whether all that it has seen has been handed over.
    bool is_idle() const { return !is_unsaved_; }
    /// Those files came from the disk, so the map that is next made of them needs no save.
    void expect(content::Bundle files) { expected_ = std::move(files); }
    bool is_expecting() const { return expected_.has_value(); }

private:
    struct Version {
        std::string key;
        std::shared_ptr<const content::DraftMap> map;
        content::LevelDraft draft;
        /// Of trials, since the party was last in the workshop.
        std::vector<std::shared_ptr<const content::Played>> clears;
    };

    Save save_;
    std::string stock_;
    std::int64_t revision_ = -1;
    Version newest_;
    std::shared_ptr<const content::Played> last_played_;
    std::optional<content::Bundle> expected_;
    bool is_unsaved_ = false;
    bool is_own_ = false;
    wire::Time next_save_{};
};

}  // namespace piggyback::game
