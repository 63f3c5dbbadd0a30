#include "world/scenery.hpp"

#include <algorithm>

#include "draw/sky.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr double kTilePeriod = 1280;

/// Keeps the bottom of the level at the bottom of the window, and pulls back when a tower outgrows the view.
class PlaygroundCamera : public scene::Component {
public:
    PlaygroundCamera(ViewSource source, Area view) : source_(std::move(source)), view_(view), top_(view.min.y) {}

private:
    static constexpr double kHeadroom = 110;
    /// The view grows in steps, so that it does not zoom with every jump.
    static constexpr double kGrowth = 240;

    void awake() override { update(0); }

    void update(double dt) override {
        double wanted = view_.min.y;
        if (source_) {
            for (const client::Character& character : source_().bodies) {
                const double excess = view_.min.y - to_scene(0, character.y + kHeadroom).y;
                wanted = std::min(wanted, view_.min.y - std::clamp(std::ceil(excess / kGrowth), 0.0, 20.0) * kGrowth);
            }
        }
        top_ = std::abs(wanted - top_) < 1 ? wanted : eased(top_, wanted, dt, wanted < top_ ? 0.4 : 1.5);
        scene::Camera& camera = object().game().camera();
        camera.zoom =
            std::min(camera.viewport.x / (view_.max.x - view_.min.x), camera.viewport.y / (view_.max.y - top_));
        camera.position = {(view_.min.x + view_.max.x) / 2, view_.max.y - camera.viewport.y / camera.zoom / 2};
    }

    ViewSource source_;
    Area view_;
    double top_;
};

class Sky : public Drawable {
    void draw(Painter& painter) override { paint_sky(painter, kMeadowSky); }
};

/// A sheet repeated across the view.
class RepeatedStrip : public Drawable {
public:
    explicit RepeatedStrip(const Sheet& sheet) : sheet_(sheet) {}

    void draw(Painter& painter) override {
        const Area view = painter.visible();
        const int last = static_cast<int>(std::ceil(view.max.x / kTilePeriod - 1e-6));
        for (int tile = static_cast<int>(std::floor(view.min.x / kTilePeriod + 1e-6)); tile < last; ++tile) {
            painter.sprite({sheet_}, place({tile * kTilePeriod, 0}));
        }
    }

private:
    Sheet sheet_;
};

class Ground : public Drawable {
    void draw(Painter& painter) override {
        const Area view = painter.visible();
        painter.fill({{view.min.x, 0}, view.max}, kSoil);
    }
};

/// A wall, from its object to the edge of the view on the side `outward`, which is -1 or 1.
class Hedge : public Drawable {
public:
    explicit Hedge(double outward) : outward_(outward) {}

    void draw(Painter& painter) override {
        constexpr double kPeriod = 120;
        constexpr Color kLeaves{92, 154, 122};
        const Area view = painter.visible();
        const double inside = object().transform.position.x + outward_ * 100;
        if (outward_ < 0 && inside > view.min.x) painter.fill({view.min, {inside, 0}}, kLeaves);
        if (outward_ > 0 && inside < view.max.x) painter.fill({{inside, view.min.y}, {view.max.x, 0}}, kLeaves);
        for (int tile = 0; -tile * kPeriod > view.min.y; ++tile) {
            painter.sprite({sheet::kHedge, 0, outward_ > 0}, place({0, -tile * kPeriod}));
        }
    }

private:
    double outward_;
};

/// Lower clouds are farther off, and drift slower. They follow the window's clock, so they do not jump when the
/// screen changes.
void add_clouds(const Animation& animation, GameObject& parent) {
    struct Cloud {
        double x;
        double y;
        double speed;
    };
    constexpr std::array<Cloud, 6> kClouds{
        {{420, -370, 3}, {1350, -410, 4}, {900, -480, 6}, {130, -520, 7}, {1600, -570, 9}, {640, -610, 11}}};
    int frame = 0;
    for (const Cloud& cloud : kClouds) {
        GameObject& object = parent.add_child("cloud", {cloud.x, cloud.y});
        object.add<SpriteView>(Sprite{sheet::kClouds, frame++ % sheet::kClouds.frames});
        object.add<EachFrame>([&animation, &object, cloud](double /*dt*/) {
            constexpr double kLoop = 1800;
            object.transform.position.x = std::fmod(cloud.x + cloud.speed * animation.seconds(), kLoop) - 260;
        });
    }
}

}  // namespace

void add_scenery(GameObject& parent, const Animation& animation, ViewSource view) {
    const Area field = to_area(sim::playground().view);
    GameObject& scenery = parent.add_child("scenery");
    scenery.add<PlaygroundCamera>(std::move(view), field);
    scenery.add<Sky>();
    scenery.add_child("sun", {1050, -500}).add<SpriteView>(Sprite{sheet::kSun});
    add_clouds(animation, scenery);
    for (const Sheet& layer : {sheet::kFarHills, sheet::kNearHills, sheet::kMeadow}) {
        scenery.add_child(layer.name).add<RepeatedStrip>(layer);
    }
    scenery.add_child("left wall", {field.min.x, 0}).add<Hedge>(-1);
    scenery.add_child("right wall", {field.max.x, 0}).add<Hedge>(1);
    GameObject& ground = scenery.add_child("ground");
    ground.add<Ground>();
    ground.add<RepeatedStrip>(sheet::kPebbles);
}

}  // namespace piggyback::game
