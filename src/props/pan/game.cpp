// Two pans hang from the beam of a balance, or are the seats of a see-saw.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "prop_art/wiring.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kPanSheet{"props/pan", {60, 60}, 2, {}, {10, 10}};
constexpr Sheet kBalanceSheet{"props/balance", {88, 60}, 1, {44, 46}};
constexpr Sheet kPivotSheet{"props/pivot", {60, 50}, 1, {30, 8}};
/// From a pan up to where its chains meet.
constexpr double kPanChains = 130;

const ShownProp* other_pan(const PropCanvas& canvas, const ShownProp& shown) {
    const auto found = std::ranges::find_if(canvas.props, [&](const ShownProp& other) {
        const sim::Prop& prop = other.prop();
        return other.id != shown.id && prop.present && prop.kind == sim::Kind::pan && prop.pair == shown.prop().pair &&
               prop.team == shown.prop().team;
    });
    return found != canvas.props.end() ? &*found : nullptr;
}

void draw_chain(Painter& painter, Vec2 from, Vec2 to) {
    along_line(painter, from, to, 0, 9, [&](Vec2 point, int /*index*/) {
        painter.sprite({.sheet = sheet::kBead, .tint = kBrass, .size = 0.9}, {point});
    });
}

void hang_pan(Painter& painter, const ShownProp& shown, Vec2 end) {
    const Vec2 hook{shown.area.middle().x, shown.area.min.y - kPanChains};
    draw_chain(painter, end, hook);
    for (const double x : {shown.area.min.x + 6, shown.area.max.x - 6})
        draw_chain(painter, hook, {x, shown.area.min.y});
}

void draw_balance(const PropCanvas& canvas, const ShownProp& left, const ShownProp& right) {
    const auto rest = [](const ShownProp& shown) { return to_area(shown.prop().box).min.y; };
    const double level = std::min(rest(left), rest(right)) - kPanChains - 20;
    const auto end_over = [&](const ShownProp& shown) {
        return Vec2{shown.area.middle().x, level + shown.area.min.y - rest(shown)};
    };
    const Vec2 from = end_over(left);
    const Vec2 to = end_over(right);
    const Vec2 hub = (from + to) / 2;
    Painter& painter = canvas.painter;
    const Area post{hub - Vec2{7, 0}, {hub.x + 7, ground_below(canvas, hub, 1000)}};
    painter.fill(post.grown(2), mixed(kInk, kBrass, 0.3));
    painter.fill(post, mixed(kBrass, kSoftInk, 0.3));
    hang_pan(painter, left, from);
    hang_pan(painter, right, to);
    painter.sprite({kBalanceSheet}, {hub});
    draw_rod(painter, from, to, kBrass, 11);
    const double tilt = std::clamp(3 * (to.y - from.y) / std::max(to.x - from.x, 1.0), -1.3, 1.3);
    draw_rod(painter, hub, hub + Vec2{0, -34}.rotated(tilt), kCoral, 4);
    draw_badge(painter, std::max(left.circuit, right.circuit), left.state().on || right.state().on, hub + Vec2{0, 34});
}

void draw_pan_frame(const PropCanvas& canvas, const ShownProp& shown) {
    const ShownProp* other = other_pan(canvas, shown);
    if (other == nullptr) {
        const double top = to_area(shown.prop().box).min.y - kPanChains - sim::to_pixels(shown.prop().range) - 20;
        hang_pan(canvas.painter, shown, {shown.area.middle().x, top});
        return canvas.painter.sprite({kBalanceSheet}, {{shown.area.middle().x, top}});
    }
    // The one on the left draws what they share.
    if (std::pair(other->area.min.x, other->id) < std::pair(shown.area.min.x, shown.id)) return;
    if (shown.prop().fling == 0) return draw_balance(canvas, shown, *other);
    const Vec2 from{shown.area.max.x - 8, shown.area.middle().y};
    const Vec2 to{other->area.min.x + 8, other->area.middle().y};
    draw_rod(canvas.painter, from, to, {255, 133, 114}, 14);
    canvas.painter.sprite({kPivotSheet}, {(from + to) / 2});
}

void draw_pan(const PropCanvas& canvas, const ShownProp& shown) {
    const sim::Prop& pan = shown.prop();
    Painter& painter = canvas.painter;
    painter.sliced({kPanSheet, pan.fling != 0 ? 1 : 0}, shown.area);
    if (pan.fling != 0) return;
    const Vec2 below = shown.area.foot() + Vec2{0, 12};
    if (pan.load > 0) {
        painter.sprite({sheet::kWeight}, {below + Vec2{48, 7}});
        painter.text(std::to_string(pan.load), {.size = 22, .color = kCream}, {below + Vec2{48, 13}});
    }
    draw_weight_count(canvas, shown.state().count + pan.load, below);
}

std::vector<Cue> pan_cues(const PropChange& change) {
    const sim::PropState& now = change.now.state;
    if (change.now.prop->fling != 0) {
        const auto left_it = [&](const client::Character& was) {
            const client::Character* flier = find_character(change.view, was.id);
            return was.carrier == change.id && flier != nullptr && flier->rising && (flier->held & sim::kJump) == 0;
        };
        if (std::ranges::any_of(change.view_before.bodies, left_it)) return {{.sound = "fling", .sparkles = 3}};
        return {};
    }
    if (change.came_on()) return {{.sound = "switch-on"}};
    if (now.count > change.before.state.count) return {{.sound = "creak"}};
    return {};
}

}  // namespace

const PropArt props::pan{.back = draw_pan_frame,
                         .middle = draw_pan,
                         .changes_weight = true,
                         .cues = pan_cues,
                         .wiring = WiringStyle::below_own_badge};

}  // namespace piggyback::game
