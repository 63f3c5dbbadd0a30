#include "menus/map_picture.hpp"

#include <algorithm>
#include <array>

#include "draw/portrait.hpp"

namespace piggyback::game {
namespace {

/// Where the landmarks stand, from the shore up to the sky. art/map/landscape.svg is drawn around them.
constexpr std::array<Vec2, kPlacesOnMap> kMapGrounds{{{-536, 214},
                                                      {-332, 196},
                                                      {-128, 220},
                                                      {76, 198},
                                                      {280, 218},
                                                      {484, 194},
                                                      {468, 4},
                                                      {234, 20},
                                                      {0, -2},
                                                      {-234, 18},
                                                      {-468, 0},
                                                      {-440, -194},
                                                      {-206, -180},
                                                      {28, -196},
                                                      {262, -180},
                                                      {500, -194}}};
constexpr Vec2 kPlaceSize{168, 160};
/// From the middle of a place's widget.
constexpr Vec2 kPlaceGround{0, 10};
constexpr Vec2 kPlacePlate{0, 50};

/// As an SVG path. It swings up and down between two places in a row, and out to the side between two rows.
std::string road_after(int index) {
    const Vec2 from = kMapGrounds.at(index) + kUiSize / 2;
    const Vec2 to = kMapGrounds.at(index + 1) + kUiSize / 2;
    const bool is_turn = std::abs(to.y - from.y) > 100;
    const Vec2 out{from.x > kUiSize.x / 2 ? 180.0 : -180.0, 0};
    const Vec2 swing{(to.x - from.x) * 0.62, to.y < from.y ? 56.0 : -56.0};
    const Vec2 first = from + (is_turn ? out : swing);
    const Vec2 second = is_turn ? to + out : to - swing;
    return fmt::format("M{} {}C{} {} {} {} {} {}", from.x, from.y, first.x, first.y, second.x, second.y, to.x, to.y);
}

std::string road_stroke(const std::string& path, const char* colour, int width, const char* dashes = "none") {
    if (path.empty()) return "";
    return fmt::format(
        R"(<path d="{}" fill="none" stroke="{}" stroke-width="{}" stroke-linecap="round" stroke-dasharray="{}"/>)",
        path, colour, width, dashes);
}

class MapPiglet : public Drawable {
public:
    explicit MapPiglet(const LevelPicker& picker)
        : picker_(picker), id_(picker.session.id_at(picker.ui.slot())), feet_(target()) {}

    void draw(Painter& painter) override {
        const sim::Look look = id_ != 0 ? picker_.session.look_of(id_) : sim::Look{};
        const double hop = std::min(26.0, std::abs(feet_.x - target().x) / 2);
        draw_portrait(painter, look, feet_ - Vec2{0, hop}, 0.9);
    }

private:
    Vec2 target() const { return map_position(picker_.current) + Vec2{-64, 22}; }

    void update(double dt) override {
        feet_ = picker_.services.animation.is_reduced() ? target() : eased(feet_, target(), dt, 0.16);
        if (std::hypot(feet_.x - target().x, feet_.y - target().y) < 1) feet_ = target();
    }

    const LevelPicker& picker_;
    sim::PlayerId id_;
    Vec2 feet_;
};

}  // namespace

Vec2 map_position(int index) {
    return kMapGrounds.at(index % kPlacesOnMap) - kPlaceGround;
}

void add_map_picture(GameObject& root, const LevelPicker& picker) {
    const int first = picker.current / kPlacesOnMap * kPlacesOnMap;
    const int count = std::min(kPlacesOnMap, static_cast<int>(picker.places.size()) - first);
    std::string road;
    std::string paved;
    for (int index = 0; index + 1 < count; ++index) {
        road += road_after(index);
        if (picker.progress.is_finished(picker.places[first + index].ids)) paved += road_after(index);
    }
    root.add<FullPicture>(picker.services.assets / "art/map/landscape.svg",
                          road_stroke(road, "#3b2a3a", 25) + road_stroke(road, "#fff3d4", 20) +
                              road_stroke(road, "#d9b98c", 4, "7 13") + road_stroke(paved, "#ffc040", 20) +
                              road_stroke(paved, "#fff3d4", 5, "7 13"));
}

MapPlace::MapPlace(const LevelPicker& picker, int index, std::function<void()> open)
    : Button(picker.ui, kPlaceSize, picker.places.at(index).name, std::move(open)),
      picker_(picker),
      index_(index),
      landmark_(picker.services.assets, picker.places[index].group_id),
      is_finished_(picker.progress.is_finished(picker.places[index].ids)) {}

void MapPlace::draw(Painter& painter) {
    const bool is_lit = has_focus();
    const Vec2 lift{0, is_lit && !is_pressed() ? -5.0 : 0.0};
    if (is_lit) painter.sprite({.sheet = kRaysSheet, .size = 0.55}, place({0, -30}));
    painter.sprite(landmark_.sprite(), place(kPlaceGround + lift), is_greyed ? 0.4 : 1);
    const Color fill = is_lit ? kCoral : is_greyed ? kMuted : is_finished_ ? kGlow : kCream;
    if (is_finished_) painter.sprite(badge_sprite(Badge::flag, 1.35), place(kPlacePlate + Vec2{78, -50}));
    painter.panel({kPlaceSize.x, 64}, {fill, 16, 3, 3}, place(kPlacePlate));
    painter.text(label, {20, is_greyed ? kSoftInk : kInk, 0.5, kPlaceSize.x - 20}, place(kPlacePlate - Vec2{0, 17}));
    draw_badges(painter);
}

void MapPlace::draw_badges(Painter& painter) const {
    constexpr double kPitch = 38;
    const std::vector<std::string>& ids = picker_.places[index_].ids;
    Vec2 at = kPlacePlate + Vec2{-kPitch * static_cast<double>(ids.size() - 1) / 2, 11};
    for (const std::string& id : ids) {
        if (const LevelProgress* level = picker_.progress.find(id)) {
            const Badge badge = level->has_beaten_par ? Badge::par_beaten
                                : level->is_cleared   ? Badge::cleared
                                                      : Badge::not_cleared;
            painter.sprite(badge_sprite(badge, 0.8), place(at));
            if (level->has_truffle) painter.sprite(badge_sprite(Badge::truffle, 0.62), place(at + Vec2{6, 20}));
        }
        at.x += kPitch;
    }
}

void add_map_piglet(GameObject& root, const LevelPicker& picker) {
    root.add_child("piglet").add<MapPiglet>(picker);
}

}  // namespace piggyback::game
