#pragma once

#include <optional>

#include "map/thumbnail.hpp"
#include "menus/level_picker.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {

/// A level's button: its picture, title, best time, par and truffle.
class LevelTile : public Widget {
public:
    static constexpr Vec2 kSize{284, 348};

    /// `picker` must outlive it. `on_command` gets every command, and returns whether it used it.
    LevelTile(const LevelPicker& picker, std::string id, int number, std::function<bool(Command)> on_command);

    bool on_command(Command command, bool /*by_pad*/) override { return on_command_(command); }
    void draw(Painter& painter) override;

    /// Adds the picture, which is slow to get.
    void load();
    bool is_loaded() const { return is_loaded_; }
    bool shows_picture() const { return thumbnail_ && thumbnail_->has_been_drawn(); }
    const std::string& id() const { return id_; }
    /// Why it cannot be played, or else all of its best times, in a line.
    std::string detail() const;

private:
    void update(double dt) override;
    void draw_progress(Painter& painter, Vec2 face, const LevelProgress& progress) const;

    const LevelPicker& picker_;
    std::string id_;
    int number_;
    std::function<bool(Command)> on_command_;
    std::string title_;
    std::optional<sim::Step> par_;
    std::optional<std::string> who_must_update_;
    bool is_loaded_ = false;
    std::optional<Thumbnail> thumbnail_;
};

}  // namespace piggyback::game
