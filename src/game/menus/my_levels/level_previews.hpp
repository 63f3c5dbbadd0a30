#pragma once

#include <map>

#include "map/thumbnail.hpp"
#include "saves/background_reader.hpp"
#include "saves/level_summary.hpp"

namespace piggyback::game {

/// A level that is being read in the background, and its pictures.
class LevelPreview {
public:
    explicit LevelPreview(Awaited<LevelSummary> summary) : summary_(std::move(summary)) {}

    /// Null until it has been read.
    const LevelSummary* summary() const { return summary_->value(); }
    /// The same, and also if it cannot be.
    const content::Level* level() const { return summary() != nullptr ? summary()->level.get() : nullptr; }
    /// In a frame, which stays empty until the picture has had its turn.
    void draw(Painter& painter, Vec2 middle, Vec2 size);
    bool shows_picture() const;

private:
    friend class LevelPreviews;

    Awaited<LevelSummary> summary_;
    /// One for each width that it was drawn at.
    std::map<double, std::optional<Thumbnail>> thumbnails_;
    std::vector<Vec2> wanted_sizes_;
    long last_use_ = 0;
};

/// The previews that are shown, and a few that were lately. No others are read.
class LevelPreviews {
public:
    LevelPreviews(const WorldServices& services, BackgroundReader& reader) : services_(services), reader_(reader) {}

    /// `key` must change when the level does. `open` runs on another thread, and may throw content::BadMap.
    std::shared_ptr<LevelPreview> get(const std::string& key, std::function<content::Level()> open);
    /// Call in each frame. It makes one picture at most, so that no frame is late.
    void update();

private:
    WorldServices services_;
    BackgroundReader& reader_;
    std::map<std::string, std::shared_ptr<LevelPreview>> previews_;
    long frame_ = 0;
};

}  // namespace piggyback::game
