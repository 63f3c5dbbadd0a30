// How the two teams, and bots, are marked wherever they are shown.
#pragma once

#include "draw/painter.hpp"
#include "text/strings.hpp"

namespace piggyback::game {

namespace sheet {
inline constexpr Sheet kTeams{"versus/teams", {48, 48}, 2, {24, 24}};
inline constexpr Sheet kRobot{"versus/robot", {32, 32}, 1, {16, 16}};
inline constexpr Sheet kHearts{"versus/hearts", {32, 32}, 2, {16, 16}};
inline constexpr Sheet kCup{"versus/cup", {96, 96}, 1, {48, 94}};
inline constexpr Sheet kCrown{"versus/crown", {60, 46}, 1, {30, 43}};
}  // namespace sheet

constexpr bool is_team(int team) {
    return team == 1 || team == 2;
}

constexpr Color team_color(int team) {
    return team == 1 ? Color{255, 190, 174} : kMint;
}

constexpr Sprite team_badge(int team, double size = 1) {
    return {.sheet = sheet::kTeams, .frame = team == 1 ? 0 : 1, .size = size};
}

inline std::string team_name(const Strings& strings, int team) {
    return strings(team == 1 ? "team.suns" : "team.moons");
}

}  // namespace piggyback::game
