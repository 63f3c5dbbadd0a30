#pragma once

#include <functional>

#include "piggyback/client/detail/shared_draft.hpp"

namespace piggyback::game {

/// Decides when this machine saves the party's draft: the host's does, and that of everyone who has edited it. So an
/// edit is on its maker's disk even if no other machine ever hears of it.
class DraftSaver {
public:
    /// As MyLevels::save_draft.
    using Save =
        std::function<void(const std::string& key, const content::Bundle& base, std::function<content::Bundle()> make)>;

    DraftSaver(Save save, std::string stock) : save_(std::move(save)), stock_(std::move(stock)) {}

    void update(const client::SharedDraft& shared, bool is_host, wire::Time now);
    /// Saves what is waiting for its turn.
    void flush();

private:
    struct Version {
        std::string key;
        std::shared_ptr<const content::DraftMap> map;
        content::LevelDraft draft;
    };

    Save save_;
    std::string stock_;
    std::int64_t revision_ = -1;
    Version newest_;
    bool is_unsaved_ = false;
    bool is_own_ = false;
    wire::Time next_save_{};
};

}  // namespace piggyback::game
