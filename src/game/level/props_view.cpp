#include "level/props_view.hpp"

#include "level/prop_art.hpp"
#include "level/signs.hpp"
#include "party/scenery.hpp"

namespace piggyback::game {
namespace {

using sim::Kind;
using Draw = void (*)(const Stage&, const Figure&);

struct Layers {
    Draw back = nullptr;
    Draw middle = nullptr;
    Draw front = nullptr;
};

/// Blocks are part of the map, and a rope is drawn between those whom it ties.
Layers layers_of(Kind kind) {
    switch (kind) {
        case Kind::key:
            return {.front = draw_key};
        case Kind::shield:
            return {.front = draw_shield};
        case Kind::door:
            return {.back = draw_door};
        case Kind::checkpoint:
            return {.back = draw_checkpoint};
        case Kind::plate:
            return {.middle = draw_plate};
        case Kind::coin:
            return {.middle = draw_coin};
        case Kind::timer:
            return {.back = draw_timer};
        case Kind::gate:
        case Kind::bridge:
            return {draw_slider_back, draw_slider};
        case Kind::lift:
            return {draw_track, draw_lift};
        case Kind::platform:
            return {draw_track, draw_platform};
        case Kind::crate:
            return {.middle = draw_crate};
        case Kind::spring:
            return {.middle = draw_spring};
        case Kind::fan:
            return {.back = draw_fan};
        case Kind::ladder:
            return {.back = draw_ladder};
        case Kind::pool:
            return {.back = draw_pool_back, .front = draw_pool_front};
        case Kind::spikes:
            return {.middle = draw_spikes};
        case Kind::beam:
            return {.middle = draw_beam, .front = draw_beam_front};
        case Kind::light:
            return {draw_light_back, draw_light};
        case Kind::block:
        case Kind::rope:
            break;
    }
    return {};
}

/// Toward the beam whose line passes nearest, or else the way that its bearer looks.
sim::Side shield_side(const client::Body& bearer, std::span<const Figure> figures) {
    constexpr std::array kOpposites{sim::Side::right, sim::Side::left, sim::Side::down, sim::Side::up};
    const Vec2 middle = feet_of(bearer) - Vec2{0, sim::kBodyPixels / 2.0};
    sim::Side side = bearer.facing_left ? sim::Side::left : sim::Side::right;
    double nearest = 150;
    for (const Figure& beam : figures) {
        if (beam.prop().kind != Kind::beam || !beam.prop().present) continue;
        const Vec2 way = toward(beam.prop().facing);
        const Vec2 apart = middle - beam.area.middle();
        const Area ray = to_area(beam.piece->ray);
        const Vec2 miss = ray.nearest(middle) - middle;
        const double off =
            beam.piece->active ? std::hypot(miss.x, miss.y) : 60 + std::abs(apart.x * way.y - apart.y * way.x);
        if (apart.x * way.x + apart.y * way.y < 0 || off >= nearest) continue;
        nearest = off;
        side = kOpposites.at(static_cast<std::size_t>(beam.prop().facing));
    }
    return side;
}

/// A key trails behind its bearer, and a shield is held fast.
void carry(Figure& item, const client::View& view, std::span<const Figure> figures, double dt) {
    const client::Body* bearer = find_body(view, item.state().carrier);
    if (bearer == nullptr) {
        item.place = item.area.middle();
    } else if (item.prop().kind == Kind::key) {
        item.place = eased(item.place, feet_of(*bearer) + Vec2{bearer->facing_left ? 44.0 : -44.0, -52}, dt, 0.3);
    } else {
        item.facing = shield_side(*bearer, figures);
        item.place = feet_of(*bearer) - Vec2{0, sim::kBodyPixels / 2.0} + toward(item.facing) * 36;
    }
}

}  // namespace

PropsView::PropsView(Station& station, content::SharedLevel level, ViewSource view)
    : station_(station),
      level_(std::move(level)),
      view_(std::move(view)),
      circuits_(find_circuits(level_->rules.props(sim::kLargestParty))) {}

const client::View& PropsView::refresh() {
    const client::View& view = view_();
    // For a frame, the view may still be that of another level.
    const std::size_t known = figures_.size();
    figures_.resize(view.pieces.size() == circuits_.size() ? circuits_.size() : 0);
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        Figure& figure = figures_[index];
        figure.piece = &view.pieces[index];
        figure.area = to_area(figure.piece->box);
        if (index < known) continue;
        figure.id = sim::kFirstProp + static_cast<int>(index);
        figure.circuit = circuits_[index];
        figure.place = figure.area.middle();
    }
    return view;
}

void PropsView::update(double dt) {
    constexpr sim::Step kGoingBack = 50;
    const client::View& view = refresh();
    if (!station_.is_calm() && !view.paused) time_ += dt;
    const bool went_back = std::exchange(clock_, view.clock) > view.clock + kGoingBack;
    for (Figure& figure : figures_) {
        const sim::Prop& prop = figure.prop();
        const sim::PropState& state = figure.state();
        if (prop.kind == Kind::key || prop.kind == Kind::shield) {
            carry(figure, view, figures_, dt);
        } else if (prop.kind == Kind::plate) {
            const bool is_spent = prop.latch == sim::Latch::once && state.on;
            const double weight = state.count >= prop.need || is_spent ? 1 : state.count > 0 ? 0.5 : 0;
            figure.pose = eased(figure.pose, weight, dt, 0.08);
        } else if (prop.kind == Kind::spikes) {
            figure.pose = eased(figure.pose, figure.piece->active ? 1.0 : 0.0, dt, figure.piece->active ? 0.04 : 0.15);
        } else if (prop.kind == Kind::checkpoint) {
            const bool is_held = std::ranges::count(view.bodies, figure.id, &client::Body::checkpoint) > 0;
            if (is_held || went_back) figure.pose = is_held ? 1 : 0;
        }
    }
}

void PropsView::each_shown(const std::function<void(const Figure&)>& draw) const {
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        if (figures_[index].prop().present && level_->prop_objects[index] != 0) draw(figures_[index]);
    }
}

void PropsView::draw(Painter& painter) {
    const client::View& view = refresh();
    const Stage stage{painter, view, figures_, time_};
    each_shown([&](const Figure& figure) { draw_cables(stage, figure); });
    for (const auto layer : {&Layers::back, &Layers::middle}) {
        each_shown([&](const Figure& figure) {
            if (const Draw art = layers_of(figure.prop().kind).*layer) art(stage, figure);
        });
    }
    each_shown([&](const Figure& figure) { draw_wiring(stage, figure); });
    draw_ropes(stage);
}

void PropsView::Front::draw(Painter& painter) {
    const client::View& view = props_.refresh();
    const Stage stage{painter, view, props_.figures_, props_.time_};
    props_.each_shown([&](const Figure& figure) {
        if (const Draw art = layers_of(figure.prop().kind).front) art(stage, figure);
    });
}

}  // namespace piggyback::game
