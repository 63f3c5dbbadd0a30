#pragma once

#include <memory>
#include <optional>
#include <string>

#include "dispatcher.hpp"
#include "piggyback/content/detail/draft_map.hpp"
#include "playfield.hpp"

namespace piggyback::server {

/// The level that the party builds: it puts everyone's edits in one order, and leads to a trial and back.
class Workshop {
public:
    /// `config` must outlive it.
    Workshop(const Config& config, const Playfield& field, Guests& guests, Dispatcher& dispatcher)
        : config_(config), field_(field), guests_(guests), dispatcher_(dispatcher) {}

    /// Call with each level before it is played. Throws content::BadMap, and then changes nothing.
    void enter(const content::Level& level);
    /// After `enter`.
    void inherit(const wire::DraftState& state);
    /// Call before each step, and before a level is sent.
    void update();

    bool is_building() const { return map_ != nullptr; }
    /// The trial of what is being built, or the workshop again after that; null for any other id, or at any other
    /// time. Throws content::BadMap.
    content::SharedLevel level_for(const std::string& id);

    void take(Guest& guest, wire::Edit edit, wire::Time now);
    void take(Guest& guest, const wire::DraftRequest& request, wire::Time now);
    void take(Guest& guest, const wire::Cursor& cursor, wire::Time now);

private:
    void keep_proof();
    void send_states();
    void forget_old_machines();

    const Config& config_;
    const Playfield& field_;
    Guests& guests_;
    Dispatcher& dispatcher_;

    /// Null unless the party is building.
    std::unique_ptr<content::DraftMap> map_;
    content::LevelDraft draft_;
    /// Without its changes, which are worked out for whoever is sent it. Its serials and lock last through trials.
    wire::DraftState state_;
    /// In a trial: its level, with the proofs that have been made in it.
    std::optional<content::Level> tried_;
    /// The last recording that was cleared.
    wire::RecordingId proven_ = -1;
};

}  // namespace piggyback::server
