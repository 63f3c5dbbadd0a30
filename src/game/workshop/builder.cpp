// Tools, selection and history. builder_drags.cpp has what each drag does.
#include "workshop/builder.hpp"

#include "prop_art/shapes.hpp"

namespace piggyback::game {
namespace {

// In the interface's units.
constexpr double kHandleReach = 15;
constexpr double kPickReach = 7;
constexpr double kHandleGap = 11;
constexpr double kPlugGap = 30;

bool has_wires(const edit::Object& object) {
    return std::ranges::any_of(object.properties, [](const auto& entry) { return content::is_wire(entry.first); });
}

}  // namespace

double Builder::reach() const {
    return kPickReach * dot_;
}

void Builder::pick_tool(BuildTool tool) {
    release();
    is_picked_twice_ = tool == tool_ && !is_picked_twice_;
    tool_ = std::move(tool);
    if (tool_.kind != BuildTool::Kind::hand) selected_ = 0;
    region_.reset();
}

std::vector<Handle> Builder::handles() const {
    std::vector<Handle> all;
    if (tool_.kind != BuildTool::Kind::hand && tool_.kind != BuildTool::Kind::wire) return all;
    for (const auto& [id, object] : shown_.draft().objects) {
        const sim::PropTraits traits = traits_of_kind(object.kind);
        // One that would do nothing without a wire holds out its plug to everyone.
        const bool invites = tool_.kind == BuildTool::Kind::wire || (!traits.works_unwired && !has_wires(object));
        if (!traits.sends_signal || (id != selected_ && !invites)) continue;
        const Area area = shown_.area_of(id);
        all.push_back({Handle::Kind::plug, id, {area.middle().x, area.max.y + kPlugGap * dot_}});
    }
    if (selected() == 0) return all;
    const Area area = shown_.area_of(selected_);
    all.push_back({Handle::Kind::top_right, selected_, area.grown(kHandleGap * dot_).max});
    all.push_back({Handle::Kind::bottom_left, selected_, area.grown(kHandleGap * dot_).min});
    if (content::is_editable(shown_.draft().find(selected_)->kind, "travel_x")) {
        const Vec2 travel = travel_of(*shown_.prop_of(selected_)) * Vec2{1, -1} / shown_.map().pixels_per_unit();
        const Vec2 beside{area.max.x + 3 * kHandleReach * dot_, area.middle().y};
        all.push_back({Handle::Kind::travel, selected_, travel == Vec2{} ? beside : area.middle() + travel});
    }
    return all;
}

int Builder::hovered() const {
    const auto traits = [this](int id) { return traits_of_kind(shown_.draft().find(id)->kind); };
    if (drag_ == Drag::wire) {
        return shown_.pick(at_, 2 * reach(), [&](int id) {
            return id != dragged_ && (traits(id).obeys_wires || traits(id).counts_wires);
        });
    }
    if (tool_.kind == BuildTool::Kind::wire)
        return shown_.pick(at_, reach(), [&](int id) { return traits(id).sends_signal; });
    if (tool_.kind != BuildTool::Kind::hand && tool_.kind != BuildTool::Kind::eraser) return 0;
    return drag_ == Drag::none ? shown_.pick(at_, reach()) : 0;
}

void Builder::point(Vec2 at, double dot) {
    const Vec2 before = std::exchange(at_, at);
    dot_ = dot;
    if (drag_ == Drag::none || before == at) return;
    has_moved_ = has_moved_ || std::hypot(at.x - from_.x, at.y - from_.y) > reach();
    drag_ == Drag::paint ? paint_line(before, at) : go_on();
}

void Builder::begin(Drag drag, int id) {
    drag_ = drag;
    dragged_ = id;
    from_ = at_;
    has_moved_ = false;
    if (const edit::Object* object = shown_.draft().find(id)) original_ = object->place;
}

std::optional<Handle> Builder::handle_in_reach() const {
    std::vector<Handle> all = handles();
    // A small prop is within reach of its own handles.
    std::erase_if(all, [this](const Handle& handle) {
        return handle.kind != Handle::Kind::travel && shown_.area_of(handle.id).grown(2 * dot_).overlaps({at_, at_});
    });
    const auto distance = [this](const Handle& handle) { return std::hypot(handle.at.x - at_.x, handle.at.y - at_.y); };
    const auto nearest = std::ranges::min_element(all, {}, distance);
    return nearest != all.end() && distance(*nearest) <= kHandleReach * dot_ ? std::optional(*nearest) : std::nullopt;
}

bool Builder::take_handle() {
    const std::optional<Handle> nearest = handle_in_reach();
    if (!nearest) return false;
    handle_ = nearest->kind;
    begin(handle_ == Handle::Kind::plug     ? Drag::wire
          : handle_ == Handle::Kind::travel ? Drag::travel
                                            : Drag::stretch,
          nearest->id);
    return true;
}

void Builder::press(bool erases) {
    using Kind = BuildTool::Kind;
    release();
    history_.begin_step();
    if (erases || tool_.kind == Kind::eraser) return press_eraser();
    if (take_handle()) return;
    if (tool_.kind == Kind::hand) {
        selected_ = hovered();
        begin(selected_ != 0 ? Drag::move : Drag::view, selected_);
    } else if (tool_.kind == Kind::wire) {
        const int source = hovered();
        begin(source != 0 ? Drag::wire : Drag::view, source);
    } else if (tool_.kind == Kind::region) {
        if (region_ && !region_->overlaps({at_, at_})) region_.reset();
        begin(region_ ? Drag::carry : Drag::frame);
    } else if (tool_.kind == Kind::prop) {
        place_prop();
    } else {
        tile_ = tool_.kind == Kind::box && shown_.is_ground(at_) ? 0 : edit::kGround;
        begin(tool_.kind == Kind::box ? Drag::box : Drag::paint);
        if (drag_ == Drag::paint) paint_line(at_, at_);
    }
}

void Builder::place_prop() {
    edit::Object object = palette_.sample(tool_.prop);
    object.place = placed(object, at_);
    add_copy({.objects = {{0, object}}}, {}, false);
    begin(palette_.is_zone(object.kind) ? Drag::size_zone : Drag::move, selected_);
    if (!keeps_tool()) tool_ = {};
}

/// A stroke takes either props or ground, whichever it began on.
void Builder::press_eraser() {
    const bool is_on_ground = shown_.is_ground(at_);
    const bool holds_brush = tool_.kind == BuildTool::Kind::ground || tool_.kind == BuildTool::Kind::box;
    const int id = is_on_ground && holds_brush ? 0 : shown_.pick(at_, is_on_ground ? 0 : reach(), [&](int each) {
        // The ground can be seen through a zone.
        const Vec2 size = shown_.area_of(each).size();
        return !is_on_ground || size.x * size.y <= 4 * kTileUnits * kTileUnits;
    });
    tile_ = 0;
    begin(id != 0 ? Drag::erase_props : Drag::paint, id);
    id != 0 ? erase(clip_of(shown_, id)) : paint_line(at_, at_);
}

void Builder::release() {
    finish_drag();
    if (tool_.kind == BuildTool::Kind::prop) selected_ = 0;
    drag_ = Drag::none;
}

void Builder::make(const edit::Changes& changes, const char* sound) {
    if (changes.empty()) return;
    if (shown_.is_read_only) return shown_.send(changes);
    history_.note(shown_.draft(), changes);
    shown_.send(changes);
    if (sound != nullptr) play_(sound);
}

void Builder::change(const edit::Changes& changes, const char* sound) {
    history_.begin_step();
    make(changes, sound);
}

void Builder::undo() {
    if (shown_.is_read_only) return;
    drag_ = Drag::none;
    region_.reset();
    const edit::Changes changes = history_.undo(shown_.draft());
    shown_.send(changes);
    if (!changes.empty()) play_("build_undo");
}

void Builder::redo() {
    if (shown_.is_read_only) return;
    drag_ = Drag::none;
    region_.reset();
    const edit::Changes changes = history_.redo(shown_.draft());
    shown_.send(changes);
    if (!changes.empty()) play_("build_place");
}

Clip Builder::selection() const {
    return region_ ? clip_of(shown_, *region_) : clip_of(shown_, selected_);
}

void Builder::add_copy(const Clip& clip, Vec2 by, bool is_region) {
    const edit::Changes changes = copying(shown_, clip, by);
    make(changes, "build_place");
    if (is_region) {
        region_ = clip.area.moved(by);
    } else if (!changes.empty()) {
        const auto* added = std::get_if<edit::Add>(&changes.front());
        selected_ = added != nullptr ? added->id : std::get<edit::Move>(changes.front()).id;
    }
}

void Builder::erase_selected() {
    history_.begin_step();
    erase(selection());
    region_.reset();
}

void Builder::copy() {
    if (selected() == 0 && !region_) return;
    copied_ = selection();
    is_region_copied_ = region_.has_value();
}

void Builder::paste() {
    if (!copied_) return;
    pick_tool({is_region_copied_ ? BuildTool::Kind::region : BuildTool::Kind::hand});
    history_.begin_step();
    const Area& from = copied_->area;
    add_copy(*copied_,
             is_region_copied_ ? whole_tiles(from, at_ - from.middle())
                               : area_of(placed(copied_->objects.begin()->second, at_)).min - from.min,
             is_region_copied_);
}

void Builder::duplicate() {
    const Clip clip = selection();
    const double aside = region_ ? clip.area.size().x : snapped(clip.area.size().x + kTileUnits / 2);
    const Vec2 by{clip.area.max.x + aside <= shown_.bounds().max.x ? aside : -aside, 0};
    history_.begin_step();
    add_copy(clip, by, region_.has_value());
}

}  // namespace piggyback::game
