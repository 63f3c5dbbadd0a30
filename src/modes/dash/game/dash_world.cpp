#include <algorithm>
#include <utility>

#include "course_view.hpp"
#include "dash.hpp"
#include "draw/particles.hpp"
#include "piggyback/content/tables.hpp"
#include "world/backdrop.hpp"
#include "world/characters_view.hpp"
#include "world/coordinates.hpp"
#include "world/stereo.hpp"

namespace piggyback::game {
namespace {

/// Each stage is a later hour of the day.
constexpr std::array<SkyColors, 7> kHours{{{{{176, 196, 236}, {250, 214, 214}, {255, 232, 186}}},
                                           kMeadowSky,
                                           {{{118, 196, 232}, {178, 228, 236}, {226, 246, 220}}},
                                           {{{150, 196, 214}, {240, 226, 176}, {255, 206, 146}}},
                                           {{{142, 136, 196}, {244, 160, 150}, {255, 200, 132}}},
                                           {{{88, 84, 148}, {158, 122, 172}, {236, 164, 156}}},
                                           {{{52, 60, 104}, {84, 104, 150}, {132, 160, 184}}}}};
constexpr double kSoilShown = 130;
constexpr double kLeastHeight = 480;

void add_sky(GameObject& parent, const Animation& animation, const Area& field, const ViewSource& view) {
    auto& backdrop = parent.add_child("backdrop").add<Backdrop>(animation, Look{"orchard", kHours[0], true}, field);
    parent.add_child("camera").add<EachFrame>([&backdrop, field, view, hour = 0.0](double dt) mutable {
        scene::Camera& camera = backdrop.object().game().camera();
        camera.zoom = std::min(camera.viewport.x / field.size().x, camera.viewport.y / kLeastHeight);
        camera.position = {field.middle().x, kSoilShown - camera.viewport.y / camera.zoom / 2};
        const std::optional<client::Run>& run = view().run;
        if (!run) return;
        hour = eased(hour, 1.0 * run->dash.tally.stage(), dt, 2);
        const auto past = static_cast<std::size_t>(hour);
        SkyColors sky;
        for (std::size_t stop = 0; stop < sky.size(); ++stop) {
            sky.at(stop) = mixed(kHours.at(past % kHours.size()).at(stop),
                                 kHours.at((past + 1) % kHours.size()).at(stop), std::fmod(hour, 1.0));
        }
        backdrop.drift(travelled(*run), sky);
    });
}

/// Sounds and sparkles for each treat that is eaten and each runner who falls, once even if a prediction flickers.
class RunCues : public scene::Component {
public:
    RunCues(Sounds& sounds, const Animation& animation, content::SharedLevel dash, ViewSource view)
        : sounds_(sounds), animation_(animation), dash_(std::move(dash)), view_(std::move(view)) {}

private:
    void update(double /*dt*/) override {
        constexpr sim::Step kLongestStride = 50;
        const client::View& view = view_();
        if (!view.run) return;
        const bool has_jumped = std::abs(view.clock - std::exchange(clock_, view.clock)) > kLongestStride;
        const auto running = std::ranges::count(view.bodies, sim::Presence::here, &client::Character::presence);
        if (std::exchange(running_, running) > running && !has_jumped) sounds_.play("out");
        std::vector<std::uint32_t> eaten;
        for (const sim::Thing& thing : sim::things_in_sight(view.run->dash)) {
            const bool is_known = std::ranges::count(eaten_, thing.roll) > 0;
            if (thing.eaten || is_known) eaten.push_back(thing.roll);
            if (thing.eaten && !is_known && !has_jumped) celebrate(thing);
        }
        eaten_ = std::move(eaten);
        stage_ = view.run->dash.tally.stage();
    }

    void celebrate(const sim::Thing& treat) {
        const sim::Tables& tables = dash_->rules.tables.value();
        const bool is_prize = treat.what == sim::Thing::What::prize;
        const Vec2 at = to_area(treat.box).middle();
        sounds_.play(is_prize ? "key" : "coin", pan_of(at, object()));
        if (const std::optional<int> item = sim::item_of(treat, tables, stage_)) {
            GameObject& worth = object().add_child("worth", at + Vec2{30, -24});
            worth.add<Label>(fmt::format("+{}", content::score_text(tables.items[*item].score)),
                             TextStyle{.size = is_prize ? 36.0 : 22.0, .color = kGlow, .outline = 2});
            worth.add<Lifetime>(0.8, 0.3);
            if (!animation_.is_reduced())
                worth.add<EachFrame>([&worth](double dt) { worth.transform.position.y -= 70 * dt; });
        }
        if (animation_.is_reduced()) return;
        add_burst(object(), at, {{.sheet = sheet::kSparkle, .tint = kGlow, .size = 0.55}, is_prize ? 12 : 4, 300, 0.4});
    }

    Sounds& sounds_;
    const Animation& animation_;
    content::SharedLevel dash_;
    ViewSource view_;
    /// Treats are told apart by sim::Thing::roll.
    std::vector<std::uint32_t> eaten_;
    std::ptrdiff_t running_ = 0;
    sim::Step clock_ = 0;
    /// The stage as it was before this frame's treats were eaten.
    int stage_ = 0;
};

}  // namespace

void add_dash_world(GameObject& parent, const WorldServices& services, const WorldSource& source) {
    const content::SharedLevel& dash = source.level;
    add_sky(parent, services.animation, to_area(dash->rules.view), source.view);
    parent.add_child("course").add<CourseView>(services.strings, services.animation, dash, source.view);
    auto& characters = parent.add_child("characters").add<CharactersView>(services.sounds, services.animation, source);
    characters.foreground().add<RunCues>(services.sounds, services.animation, dash, source.view);
}

}  // namespace piggyback::game
