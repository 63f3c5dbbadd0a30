#include "workshop/draft_file.hpp"

#include "piggyback/content/detail/workshop.hpp"

namespace piggyback::game {
namespace {

constexpr std::chrono::milliseconds kBetweenLooksAtFile{500};

}  // namespace

DraftFile::DraftFile(Session& session, MyLevels& my_levels, const Strings& strings)
    : session_(session),
      my_levels_(my_levels),
      saver_(
          [&my_levels, &strings](const std::string& key, const content::Bundle& base,
                                 std::function<content::Bundle()> make) {
              my_levels.save_draft(key, base, std::move(make), " " + strings("my_levels.copy_ending"));
          },
          my_levels.stock()) {}

void DraftFile::update() {
    save();
    look_for_change();
}

void DraftFile::close() {
    save();
    saver_.flush();
}

void DraftFile::save() {
    const client::SharedDraft& shared = session_.client().workshop();
    saver_.notice(shared, session_.hosting() != nullptr);
    saver_.notice(session_.last_played);
    // Only now, so that an edit which crossed the new level on its way goes to a copy, and not over the file.
    if (sent_ && !saver_.is_expecting()) {
        if (shared.key() == sent_key_) my_levels_.follow(sent_key_, *sent_);
        sent_.reset();
    }
    saver_.save_if_due(session_.now());
}

void DraftFile::look_for_change() {
    const client::SharedDraft& shared = session_.client().workshop();
    const bool is_at_rest = shared.belongs_to(session_.client().showing().level) && saver_.is_idle();
    if (!looking_ && is_at_rest && session_.now() >= next_look_) {
        looking_ = my_levels_.find_change(shared.key());
        revision_ = shared.revision();
    }
    if (!looking_ || !looking_->is_done()) return;
    const auto found = std::exchange(looking_, nullptr);
    const store::DraftWriter::Change* change = found->value();
    next_look_ = session_.now() + kBetweenLooksAtFile;
    if (change == nullptr || sent_ || session_.hosting() == nullptr || !is_at_rest || shared.revision() != revision_)
        return;
    sent_ = *change;
    sent_key_ = shared.key();
    saver_.expect(change->files);
    session_.play_level(std::make_shared<content::Level>(content::workshop_level(change->files, sent_key_)));
}

}  // namespace piggyback::game
