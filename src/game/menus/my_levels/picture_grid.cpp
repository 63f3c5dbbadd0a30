#include "menus/my_levels/picture_grid.hpp"

#include <algorithm>

namespace piggyback::game {
namespace {

constexpr platform::Key kPageUpKey = 75;
constexpr platform::Key kPageDownKey = 78;
/// A tile of this height has two lines of words.
constexpr double kTallTile = 200;

/// How many pages an event asks to go on by.
int pages_turned_by(const platform::Event& event, int pages) {
    if (const auto* wheel = std::get_if<platform::WheelEvent>(&event)) return -wheel->clicks;
    if (pressed_button(event) == platform::pad::kLeftShoulder) return -1;
    if (pressed_button(event) == platform::pad::kRightShoulder) return 1;
    const auto* key = std::get_if<platform::KeyEvent>(&event);
    if (key == nullptr || !key->down) return 0;
    if (key->key == platform::key::kHome || key->key == platform::key::kEnd)
        return key->key == platform::key::kEnd ? pages : -pages;
    return key->key == kPageUpKey ? -1 : key->key == kPageDownKey ? 1 : 0;
}

void add_grid_pager(Ui& ui, GameObject& root, int& page, int pages) {
    constexpr Vec2 kMiddle{490, kGridBottom};
    for (const int by : {-1, 1}) {
        const auto turn = [&ui, &page, pages, by] {
            page = (page + by + pages) % pages;
            ui.pages().rebuild();
        };
        GameObject& button = root.add_child(by < 0 ? "previous" : "next", kMiddle + Vec2{by * 104.0, 0});
        button.add<Button>(ui, Vec2{60, 44}, "", turn);
        button.add_child("arrow", {0, -2}).add<SpriteView>(Sprite{sheet::kIcons, by < 0 ? kPreviousIcon : kNextIcon});
    }
    add_label(root, ui.text("my_levels.page", page + 1, pages), kMiddle, {26, kCream, 0.5, 136, 3});
}

}  // namespace

bool PictureTile::on_command(Command command, bool by_pad) {
    return Button::on_command(command, by_pad) || (on_direction && on_direction(command));
}

void PictureTile::draw(Painter& painter) {
    const Caption words = caption_();
    const bool is_tall = size().y >= kTallTile;
    const Vec2 face = draw_background(painter);
    const Vec2 picture = size() - Vec2{24, is_tall ? 94.0 : 52.0};
    const Vec2 middle = face + Vec2{0, (picture.y - size().y) / 2 + 12};
    const double below = middle.y + picture.y / 2;
    preview_->draw(painter, place(middle).position, picture);
    painter.text(words.title, {is_tall ? 25.0 : 21.0, kInk, 0.5, picture.x}, place({0, below + (is_tall ? 22 : 19)}));
    if (words.number > 0) {
        const Vec2 corner = middle - picture / 2 + Vec2{24, 24};
        painter.panel({36, 36}, {kMint, 18, 2}, place(corner));
        painter.text(std::to_string(words.number), {22, kInk, 0.5, 30}, place(corner));
    }
    if (!is_tall) return;
    const Vec2 line{0, below + 56};
    const Vec2 side{picture.x / 2, 0};
    painter.panel({picture.x + 4, 34}, {kPaper, 10, 2}, place(line));
    if (words.badge) painter.sprite(badge_sprite(*words.badge, 0.62), place(line - side + Vec2{18, 0}));
    const double indent = words.badge ? 36 : 10;
    const double room = words.author.empty() ? picture.x - indent - 8 : 150 - indent;
    painter.text(words.status, {18, words.badge == Badge::not_cleared ? kSoftInk : kInk, 0, room},
                 place(line - side + Vec2{indent, 0}));
    painter.text(words.author, {18, kSoftInk, 1, picture.x - 164}, place(line + side - Vec2{8, 0}));
}

void add_grid(Ui& ui, GameObject& root, const Grid& grid, int& page) {
    const int count = static_cast<int>(grid.names.size());
    const int pages = std::max(1, (count + grid.per_page() - 1) / grid.per_page());
    page = std::clamp(page, 0, pages - 1);
    const int first = page * grid.per_page();
    const auto show = [&ui, &page, names = std::make_shared<std::vector<std::string>>(grid.names),
                       per_page = grid.per_page()](int index) {
        index = std::min(index, static_cast<int>(names->size()) - 1);
        page = index / per_page;
        ui.play("tick");
        ui.pages().rebuild();
        ui.pages().focus(names->at(index));
    };
    for (int index = first; index < std::min(first + grid.per_page(), count); ++index) {
        const int column = index % grid.columns;
        const int row = (index - first) / grid.columns;
        const Vec2 from_middle{column - (grid.columns - 1) / 2.0, row - (grid.rows - 1) / 2.0};
        GameObject& cell = root.add_child(grid.names[index], grid.middle + from_middle * grid.pitch);
        grid.build(index, cell);
        auto* tile = cell.get<PictureTile>();
        const bool is_first = column == 0 && page > 0;
        if (tile == nullptr || (!is_first && (column + 1 < grid.columns || page + 1 == pages))) continue;
        const int beside = index + (is_first ? -1 : 1) * (grid.per_page() - grid.columns + 1);
        tile->on_direction = [show, beside, outward = is_first ? Command::left : Command::right](Command command) {
            if (command == outward) show(beside);
            return command == outward;
        };
    }
    if (pages == 1) return;
    add_grid_pager(ui, root, page, pages);
    root.add<OnInput>([show, shown = page, pages, per_page = grid.per_page()](const platform::Event& event) {
        const int wanted = std::clamp(shown + pages_turned_by(event, pages), 0, pages - 1);
        if (wanted != shown) show(wanted * per_page);
        return wanted != shown;
    });
}

}  // namespace piggyback::game
