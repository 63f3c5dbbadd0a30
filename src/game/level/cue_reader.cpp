#include "level/cue_reader.hpp"

#include <utility>

#include "level/stage.hpp"
#include "party/scenery.hpp"

namespace piggyback::game {
namespace {

using What = Cue::What;
using sim::Kind;

constexpr double kQuietSeconds = 0.4;
/// The clock moves further than this between two frames only when the level is rewound or begun again.
constexpr sim::Step kLongestStride = 50;

}  // namespace

std::vector<Cue> CueReader::read(const client::View& view, double dt) {
    now_ += dt;
    if (last_ && last_->pieces.size() == view.pieces.size() && std::abs(view.clock - last_->clock) <= kLongestStride) {
        for (std::size_t index = 0; index < view.pieces.size(); ++index) {
            const client::Piece& piece = view.pieces[index];
            const sim::BodyId id = sim::kFirstProp + static_cast<int>(index);
            if (!piece.prop->present) continue;
            read_piece(last_->pieces[index], piece, id);
            const auto holds_it = [id](const client::Body& body) { return body.checkpoint == id; };
            if (std::ranges::any_of(view.bodies, holds_it) && std::ranges::none_of(last_->bodies, holds_it)) {
                const Vec2 foot = to_area(piece.box).foot();
                add(What::checkpoint, id, Area::around(foot + Vec2{20, -60}, {50, 50}));
            }
            if (view.cleared && !last_->cleared && piece.prop->kind == Kind::door)
                add(What::cleared, id, to_area(piece.box));
        }
        for (const client::Body& body : view.bodies) {
            const client::Body* before = find_body(*last_, body.id);
            if (before == nullptr || before->presence == body.presence || body.presence == sim::Presence::here)
                continue;
            add(body.presence == sim::Presence::out ? What::out : What::indoors, body.id,
                {feet_of(body), feet_of(body)});
        }
    }
    last_ = view;
    return std::exchange(found_, {});
}

void CueReader::read_piece(const client::Piece& before, const client::Piece& piece, sim::BodyId id) {
    const sim::PropState& was = before.state;
    const sim::PropState& is = piece.state;
    const auto cue_if = [&](Kind kind, bool happened, What what) {
        if (piece.prop->kind == kind && happened) add(what, id, to_area(piece.box));
    };
    const bool came_on = is.on && !was.on;
    const bool taken = is.carrier != 0 && was.carrier == 0;
    cue_if(Kind::key, taken, What::key);
    cue_if(Kind::shield, taken, What::shield);
    cue_if(Kind::door, came_on, What::door);
    cue_if(Kind::plate, came_on, What::switch_on);
    cue_if(Kind::plate, was.on && !is.on, What::switch_off);
    cue_if(Kind::coin, came_on, What::coin);
    cue_if(Kind::timer, came_on, What::timer_won);
    cue_if(Kind::timer, was.countdown > 0 && was.countdown <= kLongestStride && is.countdown == 0 && !is.on,
           What::timer_failed);
    cue_if(Kind::spring, is.countdown > was.countdown + 1, What::spring);
    cue_if(Kind::light, is_about_to_start(piece) && !is_about_to_start(before), What::amber);
    cue_if(Kind::light, piece.active && !before.active, What::red);
}

void CueReader::add(What what, sim::BodyId who, const Area& area) {
    if (std::exchange(quiet_until_[{what, who}], now_ + kQuietSeconds) <= now_) found_.push_back({what, area});
}

}  // namespace piggyback::game
