// Levels side by side, a page at a time.
#pragma once

#include "menus/my_levels/level_previews.hpp"
#include "ui/widgets.hpp"
#include "world/campaign_art.hpp"

namespace piggyback::game {

inline constexpr double kGridTop = -330;
inline constexpr double kGridBottom = 326;

struct Caption {
    std::string title;
    /// These make a second line, where the tile has room for one.
    std::string author;
    std::optional<Badge> badge;
    std::string status;
    /// In a corner of the picture, unless it is 0.
    int number = 0;
};

/// A button with a level's picture.
class PictureTile : public Button {
public:
    PictureTile(Ui& ui, Vec2 size, std::shared_ptr<LevelPreview> preview, std::function<Caption()> caption,
                std::function<void()> action)
        : Button(ui, size, "", std::move(action)), preview_(std::move(preview)), caption_(std::move(caption)) {}

    bool on_command(Command command, bool by_pad) override;
    void draw(Painter& painter) override;
    const LevelPreview& preview() const { return *preview_; }
    Caption caption() const { return caption_(); }

    /// Gets the directions first, and returns whether it used one.
    std::function<bool(Command)> on_direction;

private:
    std::shared_ptr<LevelPreview> preview_;
    std::function<Caption()> caption_;
};

struct Grid {
    int columns = 0;
    int rows = 0;
    Vec2 pitch;
    Vec2 middle;
    /// Those of all cells, on any page.
    std::vector<std::string> names;
    std::function<void(int index, GameObject& cell)> build;

    int per_page() const { return columns * rows; }
};

/// Builds the cells of `page`, which must outlive them. Buttons, the wheel, Page Up and Down, the shoulder buttons and
/// a step off the side turn it.
void add_grid(Ui& ui, GameObject& root, const Grid& grid, int& page);

}  // namespace piggyback::game
