#include <algorithm>

#include "dash/dash.hpp"
#include "level/level_view.hpp"
#include "menus/menus.hpp"
#include "piggyback/wire/text.hpp"
#include "replay/projector.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kGlyphs{"dash/player", {32, 32}, 4, {16, 16}};
enum Glyph : std::uint8_t { kPlay, kPause, kBack, kForward };
constexpr sim::Step kLeap = sim::Step{5} * sim::kStepsInSecond;
constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

using SharedProjector = std::shared_ptr<Projector>;

class Scrubber : public Widget {
public:
    Scrubber(Station& station, SharedProjector projector)
        : Widget(station, {kTrack + 44, 36}), projector_(std::move(projector)) {}

    bool on_command(Command command, bool /*by_pad*/) override {
        if (command == Command::accept) {
            projector_->toggle_pause();
        } else if (command == Command::left || command == Command::right) {
            projector_->seek(projector_->position() + (command == Command::left ? -kLeap : kLeap));
        } else {
            return false;
        }
        return true;
    }

    void draw(Painter& painter) override {
        const Vec2 face = draw_key(painter);
        const double share =
            sim::to_seconds(projector_->position()) / sim::to_seconds(std::max<sim::Step>(projector_->length(), 1));
        const Vec2 start = place(face - Vec2{kTrack / 2, 0}).position;
        painter.panel({kTrack + 10, 12}, {kPaper, 6, 2}, place(face));
        painter.fill({start - Vec2{2, 4}, start + Vec2{kTrack * share, 4}}, kInk);
        painter.panel({22, 22}, {kPaper, 11, 3}, {start + Vec2{kTrack * share, 0}});
    }

private:
    static constexpr double kTrack = 800;

    void on_click(Vec2 /*at*/) override {}
    void on_drag(Vec2 at) override {
        projector_->seek(std::llround((at.x / kTrack + 0.5) * static_cast<double>(projector_->length())));
    }

    SharedProjector projector_;
};

SpriteView& add_glyph_button(Station& station, GameObject& bar, Glyph glyph, double x, std::function<void()> action) {
    GameObject& button = bar.add_child(fmt::format("glyph {}", static_cast<int>(glyph)), {x, 24});
    button.add<Button>(station, Vec2{64, 40}, "", std::move(action));
    return button.add_child("glyph", {0, -2}).add<SpriteView>(Sprite{.sheet = kGlyphs, .frame = glyph, .size = 0.8});
}

void add_controls(Station& station, GameObject& bar, const SharedProjector& projector) {
    bar.add<Panel>(Vec2{880, 116});
    bar.add_child("scrubber", {0, -26}).add<Scrubber>(station, projector);
    add_back_button(station, bar, {-352, 24}, {140, 40});
    add_glyph_button(station, bar, kBack, -74, [projector] { projector->seek(projector->position() - kLeap); });
    SpriteView& pause = add_glyph_button(station, bar, kPause, 0, [projector] { projector->toggle_pause(); });
    add_glyph_button(station, bar, kForward, 74, [projector] { projector->seek(projector->position() + kLeap); });
    std::vector<std::string> speeds(kSpeeds.size());
    std::ranges::transform(kSpeeds, speeds.begin(), [](double speed) { return fmt::format("× {}", speed); });
    bar.add_child("speed", {332, 24})
        .add<Choice>(
            station, Vec2{180, 40}, speeds,
            [projector] { return static_cast<int>(std::ranges::find(kSpeeds, projector->speed) - kSpeeds.begin()); },
            [projector](int index) { projector->speed = kSpeeds.at(index); });
    auto& time = bar.add_child("time", {-194, 22}).add<Label>("", TextStyle{.size = 20, .max_width = 150});
    add_label(bar, station.text("replay"), {174, 22}, {20, kSoftInk, 0.5, 110});
    bar.add<EachFrame>([projector, &pause, &time](double /*dt*/) {
        pause.sprite.frame = projector->is_playing() ? kPause : kPlay;
        time.text = clock_text(projector->position(), false) + " / " + clock_text(projector->length(), false);
    });
}

}  // namespace

Pages::Page replay_page(std::shared_ptr<const content::Replay> shown) {
    return [replay = std::move(shown)](Station& station, GameObject& root) {
        const auto projector = std::make_shared<Projector>(replay);
        const Feed feed{
            .view = [projector]() -> const client::View& { return projector->view(); },
            .names = [projector](
                         sim::PlayerId id) { return wire::printable(projector->name_of(id), wire::kNicknameLimit); }};
        GameObject& screen = station.interlude();
        root.add<OnDestroy>([&screen] { screen.destroy(); });
        screen.add<EachFrame>([projector](double dt) { projector->advance(dt); });
        if (replay->level->is_dash()) {
            add_dash_view(station, screen, replay->level, feed);
            add_dash_hud(station, root, replay->level, feed);
        } else {
            add_level_view(station, screen, replay->level, feed);
        }
        add_controls(station, add_anchored(root, "bar", {0, -1}, {0, 66}), projector);
    };
}

}  // namespace piggyback::game
