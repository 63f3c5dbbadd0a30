#include "menus/my_levels/level_previews.hpp"

#include <algorithm>

#include "draw/build_icons.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kMostPreviews = 32;
/// A level that has just been begun has too few props to be known by a part.
constexpr double kWidestOwnWhole = 2400;

}  // namespace

void LevelPreview::draw(Painter& painter, Vec2 middle, Vec2 size) {
    painter.panel(size + Vec2{4, 4}, {kMuted, 3, 2}, {middle});
    if (summary() != nullptr && level() == nullptr) painter.sprite(icon(BuildIcon::warning), {middle});
    const auto [entry, is_new] = thumbnails_.try_emplace(size.x);
    if (is_new) wanted_sizes_.push_back(size);
    if (entry->second) entry->second->draw(painter, middle);
}

bool LevelPreview::shows_picture() const {
    return std::ranges::any_of(thumbnails_,
                               [](const auto& entry) { return entry.second && entry.second->has_been_drawn(); });
}

std::shared_ptr<LevelPreview> LevelPreviews::get(const std::string& key, std::function<content::Level()> open) {
    std::shared_ptr<LevelPreview>& preview = previews_[key];
    if (!preview)
        preview = std::make_shared<LevelPreview>(reader_.ask([held = std::move(open)] { return summarise(held); }));
    preview->last_use_ = frame_;
    return preview;
}

void LevelPreviews::update() {
    ++frame_;
    bool has_made_one = false;
    for (const auto& [key, preview] : previews_) {
        if (preview.use_count() == 1) continue;
        preview->last_use_ = frame_;
        if (preview->level() == nullptr || preview->wanted_sizes_.empty() || std::exchange(has_made_one, true))
            continue;
        const Vec2 size = preview->wanted_sizes_.back();
        preview->wanted_sizes_.pop_back();
        preview->thumbnails_[size.x].emplace(services_, key, preview->summary()->level, size, kWidestOwnWhole);
    }
    // Pages that were leafed past are not read at all.
    std::erase_if(previews_,
                  [this](const auto& entry) { return entry.second->last_use_ < frame_ && !entry.second->summary(); });
    while (previews_.size() > kMostPreviews)
        previews_.erase(std::ranges::min_element(previews_, {}, [](const auto& e) { return e.second->last_use_; }));
}

}  // namespace piggyback::game
