// A bottle, whose shape and arrow say what it does.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "prop_art/wiring.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kPotionSheet{"props/potion", {60, 68}, 3, {30, 67}};

void draw_potion(const PropCanvas& canvas, const ShownProp& shown) {
    const sim::Prop& potion = shown.prop();
    const bool is_offered = shown.piece->active && (potion.most == 0 || shown.state().count < potion.most);
    const Vec2 foot = shown.area.foot() - Vec2{0, is_offered ? 3 + 3 * canvas.sway(0.7) : 0};
    canvas.painter.sprite({kPotionSheet, static_cast<int>(potion.size)}, {foot}, is_offered ? 1 : 0.4);
    draw_places_left(canvas, shown, shown.area.foot() - Vec2{0, potion.size == sim::Size::little ? 68.0 : 90.0});
}

std::vector<Cue> potion_cues(const PropChange& change) {
    std::vector<Cue> cues;
    for (const client::Character& character : change.view.bodies) {
        const client::Character* was = find_character(change.view_before, character.id);
        if (was == nullptr || was->side() == character.side() || character.presence != sim::Presence::here) continue;
        if (!area_of(character).grown(40).overlaps(to_area(change.now.box))) continue;
        cues.push_back(
            {.sound = character.side() > was->side() ? "grow" : "shrink", .sparkles = 6, .area = area_of(character)});
    }
    return cues;
}

}  // namespace

const PropArt props::potion{
    .middle = draw_potion, .changes_weight = true, .cues = potion_cues, .badge_position = badge_in_floor};

}  // namespace piggyback::game
