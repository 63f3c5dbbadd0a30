#include "versus/game_art.hpp"

namespace piggyback::game {

void RoundCanvas::each_piglet(const std::function<void(const sim::Player&, Vec2)>& visit) const {
    for (const client::Character& character : view.bodies) {
        const sim::Player* player = world.find(character.id);
        if (player != nullptr && character.presence == sim::Presence::here) visit(*player, feet_of(character));
    }
}

void RoundCanvas::meter(Vec2 middle, double width, double share, Color color) const {
    const Vec2 left = middle - Vec2{width / 2, 0};
    painter.panel({width + 12, 20}, {kPaper, 8, 2}, {middle});
    painter.fill({left - Vec2{0, 5}, left + Vec2{width * std::clamp(share, 0.0, 1.0), 5}}, color);
}

bool RoundChange::has_passed(int at, int turn) const {
    const auto turns = [&](const sim::World& world) { return (sim::versus::time_of(world) + turn - at) / turn; };
    return turns(now) > turns(before);
}

void RoundChange::each_player(const std::function<void(const sim::Player&, const sim::Player&)>& visit) const {
    for (const sim::Player& player : now.players) {
        if (const sim::Player* earlier = before.find(player.id)) visit(*earlier, player);
    }
}

Cue RoundChange::everywhere(const char* sound) const {
    return {.sound = sound, .heard_everywhere = true, .area = to_area(sim::versus::stage_of(now, level))};
}

std::vector<MenuAction> round_menu_actions(const client::SentLevel& level) {
    std::vector<MenuAction> actions{{"menu.round_again", wire::Motion::restart}};
    if (!level.id.empty()) actions.push_back({"menu.next_round", wire::Motion::skip});
    return actions;
}

}  // namespace piggyback::game
