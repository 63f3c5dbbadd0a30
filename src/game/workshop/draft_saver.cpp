#include "workshop/draft_saver.hpp"

#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/content/detail/workshop.hpp"

namespace piggyback::game {
namespace {

constexpr std::chrono::milliseconds kBetweenSaves{500};

}  // namespace

void DraftSaver::notice(const client::SharedDraft& shared, bool is_host) {
    if (shared.map() && std::exchange(revision_, shared.revision()) != shared.revision()) {
        const bool is_expected = shared.map() != newest_.map && expected_ == shared.map()->files();
        if (shared.key() != newest_.key || is_expected) {
            expected_.reset();
            flush();
            is_unsaved_ = false;
            // A level that is only looked at is left alone.
            newest_ = {shared.key(), shared.map(), shared.map()->draft()};
        }
        // After a trial the map is a newer one, and may have a proof.
        const bool is_newer = shared.map() != newest_.map && shared.map()->files() != newest_.map->files();
        is_unsaved_ = is_unsaved_ || is_newer || shared.draft() != newest_.draft;
        if (std::exchange(newest_.map, shared.map()) != shared.map()) newest_.clears.clear();
        newest_.draft = shared.draft();
    }
    is_own_ = is_host || shared.has_contributed();
}

void DraftSaver::notice(const std::shared_ptr<const content::Played>& last_played) {
    if (std::exchange(last_played_, last_played) == last_played || !last_played || !newest_.map) return;
    if (content::workshop_key(last_played->replay.level->bundle) != newest_.key) return;
    newest_.clears.push_back(last_played);
    is_unsaved_ = true;
}

void DraftSaver::save_if_due(wire::Time now) {
    if (!is_unsaved_ || now < next_save_) return;
    flush();
    next_save_ = now + kBetweenSaves;
}

void DraftSaver::flush() {
    if (!is_own_ || !std::exchange(is_unsaved_, false)) return;
    save_(newest_.key, newest_.map->files(), [version = newest_, stock = stock_] {
        auto level = std::make_shared<content::Level>(version.map->build(version.draft, stock));
        for (const auto& clear : version.clears) {
            // It is played again in this draft, which may have an edit that came too late for the trial.
            content::Played played = *clear;
            played.replay.level = level;
            if (const std::optional<content::Bundle> proven = content::with_proof(played))
                level = std::make_shared<content::Level>(content::load_level(*proven));
        }
        return level->bundle;
    });
}

}  // namespace piggyback::game
