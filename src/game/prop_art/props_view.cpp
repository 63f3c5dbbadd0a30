#include "prop_art/props_view.hpp"

#include "prop_art/prop_art.hpp"
#include "prop_art/wiring.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
PropsView::PropsView(const Animation& animation, const WorldSource& source)
    : animation_(animation),
      level_(source.level),
      view_(source.view),
      looks_(source.looks),
      circuits_(find_circuits(level_->rules)) {}

const client::View& PropsView::refresh() {
    const client::View& view = view_();
    // For a frame, the view may still be that of another level.
    const std::size_t known = props_.size();
    props_.resize(view.pieces.size() == circuits_.size() ? circuits_.size() : 0);
    for (std::size_t index = 0; index < props_.size(); ++index) {
        ShownProp& shown = props_[index];
        shown.piece = &view.pieces[index];
        shown.area = to_area(shown.piece->box);
        if (index < known) continue;
        shown.id = sim::kFirstProp + static_cast<int>(index);
        shown.circuit = circuits_[index];
        shown.place = shown.area.middle();
    }
    return view;
}

void PropsView::update(double dt) {
    const client::View& view = refresh();
    if (!animation_.is_reduced() && !animation_.is_paused() && !view.paused) time_ += dt;
    const bool went_back = std::exchange(clock_, view.clock) > view.clock + kLongestFrameSteps;
    animate({view, props_, dt, went_back});
}

void PropsView::animate(const PropTick& tick) {
    for (ShownProp& shown : props_) {
        if (const auto move = art_of(shown.prop().kind).animate) move(shown, tick);
    }
}

void PropsView::revise(content::SharedLevel level) {
    constexpr double kSecondsToRest = 10;
    level_ = std::move(level);
    circuits_ = find_circuits(level_->rules);
    props_.clear();
    const client::View& view = refresh();
    animate({view, props_, kSecondsToRest});
}

void PropsView::each_shown(const std::function<void(const ShownProp&)>& draw) const {
    for (std::size_t index = 0; index < props_.size(); ++index) {
        if (props_[index].prop().present && level_->prop_objects[index] != 0) draw(props_[index]);
    }
}

void PropsView::draw(Painter& painter) {
    const client::View& view = refresh();
    const PropCanvas canvas{painter, view, looks_, props_, time_, level_->rules.ground};
    each_shown([&](const ShownProp& shown) { draw_cables(canvas, shown); });
    for (const auto layer : {&PropArt::back, &PropArt::middle}) {
        each_shown([&](const ShownProp& shown) {
            if (const PropArt::Draw art = art_of(shown.prop().kind).*layer) art(canvas, shown);
        });
    }
    each_shown([&](const ShownProp& shown) { draw_wiring(canvas, shown); });
    for (const PropArt* art : all_prop_art()) {
        if (art->once_per_frame != nullptr) art->once_per_frame(canvas);
    }
}

void PropsView::Front::draw(Painter& painter) {
    const client::View& view = owner_.refresh();
    const PropCanvas canvas{painter, view, owner_.looks_, owner_.props_, owner_.time_, owner_.level_->rules.ground};
    for (const auto layer : {&PropArt::front, &PropArt::glow}) {
        owner_.each_shown([&](const ShownProp& shown) {
            if (const PropArt::Draw art = art_of(shown.prop().kind).*layer) art(canvas, shown);
        });
    }
}

}  // namespace piggyback::game
