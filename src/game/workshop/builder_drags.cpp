// What each of a Builder's drags does to the draft.
#include <fmt/core.h>

#include "workshop/builder.hpp"

namespace piggyback::game {
namespace {

Area tiles_between(Vec2 one, Vec2 other) {
    const auto tile = [](Vec2 point) {
        return Area{{}, {kTileUnits, kTileUnits}}.moved(Vec2{1.0 * tile_of(point.x), 1.0 * tile_of(point.y)} *
                                                        kTileUnits);
    };
    return tile(one).joined(tile(other));
}

}  // namespace

int Builder::snapped(double units) const {
    const int step = edit::kUnitsInTile / (is_precise ? 10 : 2);
    return static_cast<int>(std::lround(units / step)) * step;
}

edit::Place Builder::placed(const edit::Object& object, Vec2 middle) const {
    edit::Place place = object.place;
    const Vec2 half{place.w / 2.0, place.h / 2.0};
    middle = Area{half, shown_.bounds().max - half}.nearest(middle);
    place.x = snapped(middle.x - half.x);
    const sim::PropTraits traits = traits_of_kind(object.kind);
    // A door, a switch or spikes are seldom meant to float.
    const bool belongs_on_floor = traits.stands || traits.falls || (!traits.solid && place.h <= kTileUnits / 2);
    const std::optional<double> floor = shown_.floor_at(middle, half.y + (belongs_on_floor ? 1.8 : 0.7) * kTileUnits);
    if (floor && *floor - middle.y < kTileUnits && !is_precise) {
        place.y = static_cast<int>(*floor);
    } else if (traits.solid && place.h < kTileUnits / 2) {
        // What is walked on lies level with the ground beside it.
        place.y = snapped(middle.y + half.y) - place.h;
    } else {
        place.y = snapped(middle.y - half.y);
    }
    return place;
}

std::optional<Area> Builder::outline() const {
    using Kind = BuildTool::Kind;
    if (drag_ == Drag::carry) return region_->moved(whole_tiles(*region_, at_ - from_));
    if (drag_ == Drag::box || drag_ == Drag::frame) return tiles_between(from_, at_).within(shown_.bounds());
    if (drag_ != Drag::none && drag_ != Drag::paint) return std::nullopt;
    if (tool_.kind == Kind::prop && drag_ == Drag::none) return area_of(placed(palette_.sample(tool_.prop), at_));
    const bool is_brush = drag_ == Drag::paint || tool_.kind == Kind::ground || tool_.kind == Kind::box ||
                          (tool_.kind == Kind::eraser && hovered() == 0);
    return is_brush && shown_.bounds().overlaps({at_, at_}) ? std::optional(tiles_between(at_, at_)) : std::nullopt;
}

Vec2 Builder::whole_tiles(const Area& region, Vec2 by) const {
    by = Area{region.min * -1, shown_.bounds().max - region.max}.nearest(by) / kTileUnits;
    return Vec2{std::round(by.x), std::round(by.y)} * kTileUnits;
}

void Builder::finish_drag() {
    if (drag_ == Drag::box) paint_box();
    if (drag_ == Drag::wire) plug_in();
    const std::optional<Area> area = outline();
    if (drag_ == Drag::frame && has_moved_ && area->size().x > 0 && area->size().y > 0) region_ = area;
    if (drag_ != Drag::carry || area->min == region_->min) return;
    make(moving(selection(), area->min - region_->min), "build_place");
    region_ = area;
}

void Builder::go_on() {
    if (drag_ == Drag::erase_props) {
        // Only those of about its size, so that sweeping up coins leaves the zone around them.
        const int id = shown_.pick(at_, 0, [this](int each) {
            const edit::Place& place = shown_.draft().find(each)->place;
            return 1.0 * place.w * place.h <= 2.0 * original_.w * original_.h;
        });
        if (id != 0 && has_moved_) erase(clip_of(shown_, id));
    }
    const edit::Object* object = shown_.draft().find(dragged_);
    if (object == nullptr || !has_moved_) return;
    if (drag_ == Drag::stretch) stretch();
    if (drag_ == Drag::travel) set_travel();
    if (drag_ != Drag::move && drag_ != Drag::size_zone) return;
    edit::Place place = placed(*object, area_of(original_).middle() + at_ - from_);
    if (drag_ == Drag::size_zone) {
        const Area area = tiles_between(shown_.bounds().nearest(from_), shown_.bounds().grown(-1).nearest(at_));
        place = {snapped(area.min.x), snapped(area.min.y), snapped(area.size().x), snapped(area.size().y)};
    }
    if (place != object->place) make({edit::Move{dragged_, place}}, "build_paint");
}

void Builder::paint_line(Vec2 from, Vec2 to) {
    edit::Changes changes;
    const auto paint = [&](int x, int y) {
        const content::LevelDraft& draft = shown_.draft();
        if (draft.contains(x, y) && draft.tile(x, y) != tile_) changes.emplace_back(edit::Paint{x, y, 1, tile_});
    };
    int x = tile_of(from.x);
    int y = tile_of(from.y);
    paint(x, y);
    // From side to side, so that a quick stroke has no gaps.
    const int across = std::abs(tile_of(to.x) - x);
    const int up = std::abs(tile_of(to.y) - y);
    for (int gone_across = 0, gone_up = 0; gone_across < across || gone_up < up; paint(x, y)) {
        const bool is_across = (2 * gone_across + 1) * up < (2 * gone_up + 1) * across;
        ++(is_across ? gone_across : gone_up);
        (is_across ? x : y) += (is_across ? to.x > from.x : to.y > from.y) ? 1 : -1;
    }
    make(changes, tile_ != 0 ? "build_paint" : "build_erase");
}

void Builder::paint_box() {
    const Area area = tiles_between(from_, at_).within(shown_.bounds());
    edit::Changes changes;
    for (int y = tile_of(area.min.y); y < tile_of(area.max.y) && area.size().x > 0; ++y)
        changes.emplace_back(edit::Paint{tile_of(area.min.x), y, tile_of(area.size().x), tile_});
    make(changes, tile_ != 0 ? "build_place" : "build_erase");
}

void Builder::stretch() {
    const bool is_top_right = handle_ == Handle::Kind::top_right;
    const Vec2 outward = (at_ - from_) * (is_top_right ? 1 : -1);
    const auto grown = [this](int length, double by) {
        const int step = snapped(kTileUnits / (is_precise ? 10 : 2));
        // A thin plank can be given its own thickness again.
        return std::max(length + snapped(by), length % step >= step / 2 ? length % step : step);
    };
    edit::Place place = original_;
    place.w = grown(place.w, outward.x);
    place.h = grown(place.h, outward.y);
    if (!is_top_right) {
        place.x -= place.w - original_.w;
        place.y -= place.h - original_.h;
    }
    if (place != shown_.draft().find(dragged_)->place) make({edit::Move{dragged_, place}}, "build_paint");
}

void Builder::set_travel() {
    const Vec2 travel = shown_.bounds().nearest(at_) - shown_.area_of(dragged_).middle();
    edit::Changes changes;
    // Properties count in piglets and downward.
    for (const auto& [name, units] : {std::pair("travel_x", travel.x), {"travel_y", -travel.y}}) {
        const std::string text =
            fmt::format("{:g}", snapped(units) * shown_.map().pixels_per_unit() / sim::kBodyPixels);
        if (shown_.draft().value(dragged_, name) != text) changes.emplace_back(edit::Set{dragged_, name, text});
    }
    make(changes, "build_paint");
}

/// A wire that is there already is taken away.
void Builder::plug_in() {
    const content::LevelDraft& draft = shown_.draft();
    const int target = hovered();
    if (target == 0 || !has_moved_ || draft.find(dragged_) == nullptr) return;
    for (const auto& [name, value] : draft.find(dragged_)->properties) {
        if (content::is_wire(name) && std::ranges::count(content::ends_of_wire(draft, value), target) > 0)
            return make({edit::Set{dragged_, name, ""}}, "build_erase");
    }
    std::string name = "target";
    for (int number = 2; !draft.value(dragged_, name).empty(); ++number) name = fmt::format("target{}", number);
    make({edit::Set{dragged_, name, std::to_string(target)}}, "build_wire");
}

}  // namespace piggyback::game
