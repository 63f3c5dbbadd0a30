#include <cmath>

#include "helps.hpp"
#include "piggyback/sim/detail/prop_type.hpp"
#include "session/session.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

/// What is still to be done or used in the first unsolved leg.
std::vector<Area> clues_of(const WorldSource& source) {
    const LegHelp& help = source.session->help;
    std::vector<Area> clues;
    if (!help.glows()) return clues;
    for (const client::Piece& piece : source.view().pieces) {
        const sim::PropTraits& traits = sim::traits_of(*piece.prop);
        const bool is_done = (traits.sends_signal && piece.state.on && piece.prop->latch != sim::Latch::toggle) ||
                             (traits.carried && piece.state != sim::PropState{});
        if (traits.is_clue && piece.prop->leg == help.leg() && piece.active && !is_done)
            clues.push_back(to_area(piece.box));
    }
    return clues;
}

class Clues : public Drawable {
public:
    Clues(const Animation& animation, WorldSource source, bool points)
        : animation_(animation), source_(std::move(source)), points_(points) {}

    void draw(Painter& painter) override {
        const double pulse = animation_.is_reduced() ? 0 : std::sin(5 * animation_.seconds());
        for (const Area& area : clues_of(source_))
            points_ ? draw_arrow(painter, area, pulse) : draw_glow(painter, area, pulse);
    }

private:
    static void draw_glow(Painter& painter, const Area& area, double pulse) {
        if (!area.grown(40).overlaps(painter.visible())) return;
        const Vec2 size{std::round(area.size().x), std::round(area.size().y)};
        painter.panel(size + Vec2{64, 64}, {kGlow, 38, 0}, {area.middle()}, 0.3 + 0.15 * pulse);
        painter.panel(size + Vec2{30, 30}, {kPaper, 22, 0}, {area.middle()}, 0.7 + 0.15 * pulse);
    }

    /// It stays at the edge of the screen for what is beyond it.
    static void draw_arrow(Painter& painter, const Area& area, double pulse) {
        const Vec2 over{area.middle().x, area.min.y - 40};
        const Vec2 at = painter.visible().grown(-46).nearest(over);
        const bool is_aside = !area.overlaps(painter.visible()) && at.x != over.x;
        const Vec2 way = is_aside ? Vec2{over.x < at.x ? -1.0 : 1.0, 0} : Vec2{0, area.max.y < at.y ? -1.0 : 1.0};
        painter.sprite({.sheet = sheet::kPointer,
                        .mirrored = way.x + way.y < 0,
                        .tint = kGlow,
                        .transposed = !is_aside,
                        .size = 1.6},
                       {at + way * (5 * pulse)});
    }

    const Animation& animation_;
    WorldSource source_;
    bool points_;
};

}  // namespace

void add_clues(GameObject& behind, GameObject& in_front, const WorldServices& services, const WorldSource& source) {
    behind.add_child("glows").add<Clues>(services.animation, source, false);
    in_front.add_child("arrows").add<Clues>(services.animation, source, true);
}

}  // namespace piggyback::game
