#include "map/split_view.hpp"

#include <algorithm>

#include "draw/pane.hpp"
#include "prop_art/prop_art.hpp"
#include "session/session.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

/// The size of the area round a player in which a prop is worth keeping in view.
constexpr Vec2 kWatchedWithin{2200, 900};

Area on_screen(const Area& cell, const scene::Camera& camera) {
    return {camera.to_world(cell.min * camera.viewport), camera.to_world(cell.max * camera.viewport)};
}

class CellBorders : public Drawable {
public:
    explicit CellBorders(const std::vector<SplitLayout::Cell>& cells) : cells_(cells) {}

    void draw(Painter& painter) override {
        // Light in dark, to show against a cave and a sky alike.
        for (const auto& [half, color] : {std::pair(9.0, kInk), std::pair(4.0, kCream)}) {
            for (const SplitLayout::Cell& cell : cells_) {
                const auto [min, max] = on_screen(cell.area, painter.camera());
                if (cell.area.min.x > 0) painter.fill({{min.x - half, min.y}, {min.x + half, max.y}}, color);
                if (cell.area.min.y > 0) painter.fill({{min.x, min.y - half}, {max.x, min.y + half}}, color);
            }
        }
    }

private:
    const std::vector<SplitLayout::Cell>& cells_;
};

}  // namespace

std::vector<FollowCamera::Subject> subjects_of(const WorldSource& source) {
    const Session* session = source.session;
    const auto is_kept = [session](const client::Character& character) {
        return session == nullptr || !session->is_playing() ||
               (session->is_own(character.id) && !session->is_bot_friend(character.id));
    };
    std::vector<FollowCamera::Subject> party;
    for (const client::Character& character : source.view().bodies) {
        if (character.presence == sim::Presence::out) continue;
        party.push_back(
            {character.id, feet_of(character), character.airborne && !character.climbing, is_kept(character)});
    }
    const std::vector<FollowCamera::Subject> players = party;
    for (sim::BodyId id = sim::kFirstProp; const client::Piece& piece : source.view().pieces) {
        const auto watched = art_of(piece.prop->kind).watched;
        const std::optional<Vec2> point = watched != nullptr ? watched(piece) : std::nullopt;
        const auto is_near = [&](const FollowCamera::Subject& player) {
            return Area::around(player.feet, kWatchedWithin).overlaps({*point, *point});
        };
        if (point && std::ranges::any_of(players, is_near)) party.push_back({id, *point, false, false});
        ++id;
    }
    return party;
}

SplitView::SplitView(WorldSource source, Build build) : source_(std::move(source)), build_(std::move(build)) {}

void SplitView::awake() {
    parts_.push_back({FollowCamera(to_area(source_.level->rules.view)), &object().game().camera()});
    GameObject& first = object().add_child("view");
    panes_ = &object().add_child("panes");
    object().add_child("borders").add<CellBorders>(cells_);
    update(0);
    build_(first, source_);
}

void SplitView::update(double dt) {
    const Vec2 window = parts_.front().camera->viewport;
    std::vector<SplitLayout::Player> own;
    for (const FollowCamera::Subject& subject : subjects_of(source_)) {
        if (subject.own) own.push_back({subject.id, subject.feet});
    }
    const std::size_t before = cells_.size();
    cells_ = layout_.update(own, window / FollowCamera::least_zoom(window.y), dt);
    if (cells_.size() != before) match_parts();
    aim(dt);
}

void SplitView::match_parts() {
    for (; parts_.size() > cells_.size(); parts_.pop_back()) parts_.back().object->destroy();
    WorldSource second = source_;
    second.is_second_view = true;
    while (parts_.size() < cells_.size()) {
        const std::size_t index = parts_.size();
        const auto placement = [this, index](const scene::Camera& outer) {
            return on_screen(cells_.at(index).area, outer);
        };
        Pane& pane = panes_->add_child("pane").add<Pane>(static_cast<int>(index), placement);
        parts_.push_back({parts_.front().follow, &pane.camera, &pane.object()});
        build_(pane.content(), second);
    }
    // Each cuts to its players, as a pan would lose them for a moment.
    for (Part& part : parts_) {
        part.follow = FollowCamera(to_area(source_.level->rules.view));
        part.follow.stays_back = cells_.size() > 1;
    }
}

void SplitView::aim(double dt) {
    const Vec2 window = parts_.front().camera->viewport;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const SplitLayout::Cell& cell = cells_[index];
        std::vector<FollowCamera::Subject> subjects = subjects_of(source_);
        if (parts_.size() > 1)
            std::erase_if(subjects, [&](const FollowCamera::Subject& each) {
                return std::ranges::count(cell.players, each.id) == 0;
            });
        const scene::Camera aimed = parts_[index].follow.update(subjects, cell.area.size() * window, window.y, dt);
        const Vec2 off_centre = index == 0 ? (Vec2{0.5, 0.5} - cell.area.middle()) * window : Vec2{};
        parts_[index].camera->position = aimed.position + off_centre / aimed.zoom;
        parts_[index].camera->zoom = aimed.zoom;
    }
}

}  // namespace piggyback::game
