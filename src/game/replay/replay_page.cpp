#include "replay/replay_page.hpp"

#include <algorithm>

#include "mode_view/mode_view.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "replay/replay_cast.hpp"
#include "text/clock_text.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kGlyphs{"dash/player", {32, 32}, 4, {16, 16}};
enum Glyph : std::uint8_t { kPlayGlyph, kPauseGlyph, kBackGlyph, kForwardGlyph };
constexpr sim::Step kSeekStep = sim::Step{5} * sim::kStepsInSecond;
constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

using SharedPlayer = std::shared_ptr<ReplayPlayer>;

class Scrubber : public Widget {
public:
    Scrubber(Ui& ui, SharedPlayer player) : Widget(ui, {kTrack + 44, 36}), player_(std::move(player)) {}

    bool on_command(Command command, bool /*by_pad*/) override {
        if (command == Command::accept) {
            player_->toggle_pause();
        } else if (command == Command::left || command == Command::right) {
            player_->seek(player_->position() + (command == Command::left ? -kSeekStep : kSeekStep));
        } else {
            return false;
        }
        return true;
    }

    void draw(Painter& painter) override {
        const Vec2 face = draw_background(painter);
        const double share =
            sim::to_seconds(player_->position()) / sim::to_seconds(std::max<sim::Step>(player_->length(), 1));
        const Vec2 start = place(face - Vec2{kTrack / 2, 0}).position;
        painter.panel({kTrack + 10, 12}, {kPaper, 6, 2}, place(face));
        painter.fill({start - Vec2{2, 4}, start + Vec2{kTrack * share, 4}}, kInk);
        painter.panel({22, 22}, {kPaper, 11, 3}, {start + Vec2{kTrack * share, 0}});
    }

private:
    static constexpr double kTrack = 800;

    void on_click(Vec2 /*at*/) override {}
    void on_drag(Vec2 at) override {
        player_->seek(std::llround((at.x / kTrack + 0.5) * static_cast<double>(player_->length())));
    }

    SharedPlayer player_;
};

SpriteView& add_glyph_button(Ui& ui, GameObject& bar, Glyph glyph, double x, std::function<void()> action) {
    GameObject& button = bar.add_child(fmt::format("glyph {}", static_cast<int>(glyph)), {x, 24});
    button.add<Button>(ui, Vec2{64, 40}, "", std::move(action));
    return button.add_child("glyph", {0, -2}).add<SpriteView>(Sprite{.sheet = kGlyphs, .frame = glyph, .size = 0.8});
}

void add_replay_bar(Ui& ui, GameObject& bar, const SharedPlayer& player) {
    bar.add<Panel>(Vec2{880, 116});
    bar.add_child("scrubber", {0, -26}).add<Scrubber>(ui, player);
    add_back_button(ui, bar, {-352, 24}, {140, 40});
    add_glyph_button(ui, bar, kBackGlyph, -74, [player] { player->seek(player->position() - kSeekStep); });
    SpriteView& pause = add_glyph_button(ui, bar, kPauseGlyph, 0, [player] { player->toggle_pause(); });
    add_glyph_button(ui, bar, kForwardGlyph, 74, [player] { player->seek(player->position() + kSeekStep); });
    std::vector<std::string> speeds(kSpeeds.size());
    std::ranges::transform(kSpeeds, speeds.begin(), [](double speed) { return fmt::format("× {}", speed); });
    bar.add_child("speed", {332, 24})
        .add<Choice>(
            ui, Vec2{180, 40}, speeds,
            [player] { return static_cast<int>(std::ranges::find(kSpeeds, player->speed) - kSpeeds.begin()); },
            [player](int index) { player->speed = kSpeeds.at(index); });
    auto& time = bar.add_child("time", {-194, 22}).add<Label>("", TextStyle{.size = 20, .max_width = 150});
    add_label(bar, ui.text("replay"), {174, 22}, {20, kSoftInk, 0.5, 110});
    bar.add<EachFrame>([player, &pause, &time](double /*dt*/) {
        pause.sprite.frame = player->is_playing() ? kPauseGlyph : kPlayGlyph;
        time.text = clock_text(player->position(), false) + " / " + clock_text(player->length(), false);
    });
}

}  // namespace

Pages::Page replay_page(std::shared_ptr<const content::Replay> replay, Ui& ui, const Layers& layers,
                        const WorldServices& services, const store::Settings& settings, ReplayLibrary& replays,
                        const Session* party) {
    return [&, layers, services, party, shown = std::move(replay)](GameObject& root) {
        const auto player = std::make_shared<ReplayPlayer>(shown);
        const auto cast = std::make_shared<ReplayCast>(content::mode_of(*shown->level), party);
        const WorldSource source{.level = shown->level,
                                 .view = [player]() -> const client::View& { return player->view(); },
                                 .looks = [cast](sim::PlayerId id) { return cast->look_of(id); },
                                 .names = [cast](sim::PlayerId id) { return cast->name_of(id); }};
        GameObject& world = layers.replace_world();
        root.add<OnDestroy>([&world] { world.destroy(); });
        world.add<EachFrame>([player, cast](double dt) {
            player->advance(dt);
            cast->update(*player);
        });
        const ModeView& mode = *mode_entry(shown->level.get()).view;
        mode.add_world(world, services, source);
        if (mode.add_hud != nullptr) mode.add_hud(root, ui, settings, replays, services, source);
        add_replay_bar(ui, add_anchored(root, "bar", {0, -1}, {0, 66}), player);
    };
}

}  // namespace piggyback::game
