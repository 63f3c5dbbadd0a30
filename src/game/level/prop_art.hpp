// How each kind of prop is drawn. PropsView says which of these go behind, and which over the piglets.
#pragma once

#include "level/stage.hpp"

namespace piggyback::game {

// goal_art.cpp
void draw_key(const Stage& stage, const Figure& figure);
void draw_shield(const Stage& stage, const Figure& figure);
void draw_door(const Stage& stage, const Figure& figure);
void draw_checkpoint(const Stage& stage, const Figure& figure);
void draw_coin(const Stage& stage, const Figure& figure);
void draw_timer(const Stage& stage, const Figure& figure);

// machine_art.cpp
void draw_plate(const Stage& stage, const Figure& figure);
/// Gates and bridges.
void draw_slider_back(const Stage& stage, const Figure& figure);
void draw_slider(const Stage& stage, const Figure& figure);
void draw_track(const Stage& stage, const Figure& figure);
void draw_lift(const Stage& stage, const Figure& figure);
void draw_platform(const Stage& stage, const Figure& figure);
void draw_crate(const Stage& stage, const Figure& figure);
void draw_spring(const Stage& stage, const Figure& figure);
void draw_ladder(const Stage& stage, const Figure& figure);

// zone_art.cpp
void draw_fan(const Stage& stage, const Figure& figure);
void draw_pool_back(const Stage& stage, const Figure& figure);
void draw_pool_front(const Stage& stage, const Figure& figure);
void draw_spikes(const Stage& stage, const Figure& figure);
void draw_beam(const Stage& stage, const Figure& figure);
void draw_beam_front(const Stage& stage, const Figure& figure);
void draw_light_back(const Stage& stage, const Figure& figure);
void draw_light(const Stage& stage, const Figure& figure);
/// Between all who are tied.
void draw_ropes(const Stage& stage);

}  // namespace piggyback::game
