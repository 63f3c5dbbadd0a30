#include <algorithm>

#include "menus/level_tile.hpp"
#include "menus/map_picture.hpp"
#include "ui/titled_area.hpp"

namespace piggyback::game {
namespace {

constexpr double kWorldPageBottom = 262;

/// Shows the place `by` further along the road, if there is one.
bool turn_world_page(LevelPicker& picker, int by) {
    const int next = picker.current + by;
    if (next < 0 || next >= std::ssize(picker.places)) return false;
    picker.current = next;
    picker.ui.pages().rebuild();
    return true;
}

bool on_level_command(LevelPicker& picker, int column, Command command) {
    const std::vector<std::string>& ids = picker.places[picker.current].ids;
    if (command == Command::accept) {
        if (picker.who_must_update(ids[column])) return true;
        picker.ui.play("click");
        picker.pick(ids[column]);
        return true;
    }
    const bool is_back = command == Command::left && column == 0;
    if (!is_back && (command != Command::right || column + 1 < std::ssize(ids))) return false;
    if (!turn_world_page(picker, is_back ? -1 : 1)) return true;
    picker.ui.play("tick");
    const std::vector<std::string>& shown = picker.places[picker.current].ids;
    picker.ui.pages().focus(is_back ? shown.back() : shown.front());
    return true;
}

void add_neighbour_button(GameObject& root, LevelPicker& picker, int by) {
    const int index = picker.current + by;
    if (index < 0 || index >= std::ssize(picker.places)) return;
    GameObject& button = root.add_child(by < 0 ? "previous" : "next", {by * 452.0, kWorldPageBottom});
    button.add<Button>(picker.ui, Vec2{280, 46}, picker.places[index].name,
                       [&picker, by] { turn_world_page(picker, by); });
    button.add_child("arrow", {by * 116.0, -2})
        .add<SpriteView>(Sprite{sheet::kIcons, by < 0 ? kPreviousIcon : kNextIcon});
}

void add_world_heading(GameObject& card, const LevelPicker& picker) {
    const LevelPicker::Place& place = picker.places[picker.current];
    add_label(card, place.name, {-366, -240}, {46, kInk, 0, 640});
    card.add_child("landmark", {-490, -222}).add<LandmarkView>(Landmark(picker.services.assets, place.group_id), 1.3);
    add_label(card, picker.ui.text("levels.place", picker.current + 1, picker.places.size()), {586, -238},
              {24, kSoftInk, 1, 230});
    if (picker.progress.is_finished(place.ids))
        card.add_child("flag", {330, -242}).add<SpriteView>(badge_sprite(Badge::flag, 1.4));
}

}  // namespace

Pages::Page world_page(std::shared_ptr<LevelPicker> picker) {
    return [shared = std::move(picker)](GameObject& root) {
        // The page's objects use it, and can outlast the page's place in the stack by a frame.
        root.add<OnDestroy>([shared] {});
        LevelPicker& shown = *shared;
        const LevelPicker::Place& place = shown.places.at(shown.current);
        add_map_picture(root, shown);
        GameObject& card = root.add_child("card", {0, 32});
        card.add<Panel>(Vec2{1232, 604});
        card.add<TitledArea>(Area::around({0, -32}, kUiSize));
        add_world_heading(card, shown);
        const int count = static_cast<int>(place.ids.size());
        for (int column = 0; column < count; ++column) {
            card.add_child(place.ids[column], {(column - (count - 1) / 2.0) * (LevelTile::kSize.x + 16), -4})
                .add<LevelTile>(shown, place.ids[column], place.first_number + column,
                                std::bind_front(on_level_command, std::ref(shown), column));
        }
        auto& detail = card.add_child("detail", {0, 204}).add<Label>("", TextStyle{20, kInk, 0.5, 1170});
        add_neighbour_button(card, shown, -1);
        add_button(shown.ui, card, "levels.map", {0, kWorldPageBottom}, [&shown] { shown.ui.pages().back(); },
                   {280, 46});
        add_neighbour_button(card, shown, 1);
        shown.ui.pages().focus(shown.suggestion_in(place));
        root.add<EachFrame>([&shown, &root, &detail](double /*dt*/) {
            const auto* focused = dynamic_cast<const LevelTile*>(shown.ui.pages().focused());
            detail.text = focused != nullptr ? focused->detail() : "";
            // One picture in each frame, so that the page opens at once.
            const std::vector<LevelTile*> tiles = root.all<LevelTile>();
            const auto next = std::ranges::find(tiles, false, &LevelTile::is_loaded);
            if (next != tiles.end()) (*next)->load();
        });
    };
}

}  // namespace piggyback::game
