#include "workshop/draft_saver.hpp"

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
        newest_ = {shared.key(), shared.map(), shared.draft()};
    }
    is_own_ = is_host || shared.has_contributed();
}

void DraftSaver::save_if_due(wire::Time now) {
    if (!is_unsaved_ || now < next_save_) return;
    flush();
    next_save_ = now + kBetweenSaves;
}

void DraftSaver::flush() {
    if (!is_own_ || !std::exchange(is_unsaved_, false)) return;
    save_(newest_.key, newest_.map->files(),
          [version = newest_, stock = stock_] { return version.map->build(version.draft, stock).bundle; });
}

}  // namespace piggyback::game
