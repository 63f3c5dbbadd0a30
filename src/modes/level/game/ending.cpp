#include <algorithm>
#include <array>

#include "draw/particles.hpp"
#include "results.hpp"
#include "saves/progress.hpp"
#include "text/clock_text.hpp"
#include "ui/titled_area.hpp"
#include "ui/widgets.hpp"
#include "world/campaign_art.hpp"

namespace piggyback::game {
namespace {

/// All the way that the party came, along the horizon. Worlds that are not finished are pale.
void add_ending_landmarks(GameObject& root, const WorldServices& services, const LevelCatalog& levels,
                          const Progress& progress) {
    constexpr int kMostLandmarks = 16;
    const int count = std::min(static_cast<int>(levels.groups().size()), kMostLandmarks);
    for (int index = 0; index < count; ++index) {
        const LevelCatalog::Group& world = levels.groups()[index];
        const Vec2 at{(index - (count - 1) / 2.0) * 78, index % 2 == 0 ? 84.0 : 62.0};
        root.add_child("landmark", at).add<LandmarkView>(Landmark(services.assets, world.id), 0.54).alpha =
            progress.is_finished(world.levels) ? 1 : 0.4;
    }
}

void add_ending_party(GameObject& root, const WorldServices& services, const Session& session) {
    constexpr int kMostPiglets = 16;
    const std::vector<wire::Member> people = session.people();
    const int count = std::min(static_cast<int>(people.size()), kMostPiglets);
    const double size = count <= 8 ? 1.8 : 1;
    const double pitch = std::min(200, 1216 / std::max(count, 1));
    for (int index = 0; index < count; ++index) {
        const sim::PlayerId id = people[index].id;
        root.add_child("piglet", {(index - (count - 1) / 2.0) * pitch, 250})
            .add<CheeringPiglet>(services.animation, session.look_of(id), session.names().of(id), size, pitch);
    }
    if (std::ssize(people) > count) {
        add_label(root, services.strings("ending.more", std::ssize(people) - count), {610, 322},
                  {.size = 24, .color = kCream, .anchor = 1, .outline = 2});
    }
}

void add_ending_numbers(GameObject& root, const Strings& strings, const Progress::Totals& totals,
                        const sim::Effort& effort) {
    const auto of_all = [&](int count) { return strings("levels.count", count, totals.levels); };
    const std::array<std::tuple<Badge, std::string, const char*>, 4> numbers{
        {{Badge::cleared, of_all(totals.cleared), "ending.cleared"},
         {Badge::truffle, of_all(totals.truffles), "ending.truffles"},
         {Badge::par_beaten, of_all(totals.pars_beaten), "ending.pars"},
         {Badge::flag, clock_text(totals.time, false), "ending.time"}}};
    double x = -1.5 * 284;
    for (const auto& [badge, number, caption] : numbers) {
        GameObject& card = root.add_child("number", {x, -142});
        card.add<Panel>(Vec2{270, 88}, PanelStyle{kCream, 20, 3, 4});
        card.add_child("badge", {-90, 0}).add<SpriteView>(badge_sprite(badge, 1.4));
        add_label(card, number, {-48, -14}, {34, kInk, 0, 172});
        add_label(card, strings(caption), {-48, 22}, {18, kSoftInk, 0, 172});
        x += 284;
    }
    using enum sim::Feat;
    add_label(root,
              strings("ending.together", effort.of(jumps), effort.of(falls), clock_text(effort.of(riding), false)),
              {0, -62}, {.size = 24, .color = kCream, .max_width = 1160, .outline = 2});
}

void add_ending_fireworks(GameObject& sky) {
    sky.add<EachFrame>([&sky, wait = 0.0, count = 0](double dt) mutable {
        constexpr std::array kColors{kGlow, kMint, kPink, kCoral, kPaper};
        wait -= dt;
        if (wait > 0) return;
        wait = 0.55;
        ++count;
        const Vec2 at{(count % 2 == 0 ? -1 : 1) * (360.0 + count * 67 % 220), -310.0 + count * 41 % 90};
        const Sprite spark{.sheet = sheet::kConfetti, .tint = kColors.at(count % kColors.size()), .size = 1.5};
        add_burst(sky, at, {spark, 16, 260, 1.2});
        add_burst(sky, at, {spark, 9, 130, 1.2});
    });
}

/// The party goes on behind the page, and what that would play has to wait.
void play_ending_music(GameObject& root, Sounds& sounds) {
    constexpr const char* kPiece = "ending";
    const auto waiting = std::make_shared<std::string>(sounds.music());
    root.add<EachFrame>([&sounds, waiting](double /*dt*/) {
        if (sounds.music() != kPiece) *waiting = sounds.music();
        sounds.play_music(kPiece);
    });
    root.add<OnDestroy>([&sounds, waiting] { sounds.play_music(*waiting); });
}

}  // namespace

Pages::Page ending_page(Ui& ui, const WorldServices& services, const Session& session, LevelCatalog& levels) {
    return [&ui, services, &session, &levels](GameObject& root) {
        const Progress progress(levels);
        const int left = progress.totals().levels - progress.totals().cleared;
        root.add<FullPicture>(services.assets / "art/map/ending.svg");
        root.add<TitledArea>(Area::around({}, kUiSize));
        if (!services.animation.is_reduced()) add_ending_fireworks(root.add_child("fireworks"));
        add_label(root, ui.text("ending.title"), {0, -292},
                  {.size = 76, .color = kGlow, .max_width = 900, .outline = 5});
        add_label(root, left == 0 ? ui.text("ending.all") : ui.text("ending.some", left), {0, -224},
                  {.size = 26, .color = kCream, .max_width = 1000, .outline = 2});
        add_ending_numbers(root, ui.strings(), progress.totals(), session.efforts().total());
        add_ending_landmarks(root, services, levels, progress);
        add_ending_party(root, services, session);
        play_ending_music(root, services.sounds);

        // It comes late, so that nobody's last jump closes the page.
        ui.pages().share({"ending.done"});
        root.add<After>(4, [&ui, &root] {
            add_button(ui, root, "ending.done", {0, 326}, [&ui] { ui.pages().back(); }, {260, 46});
        });
    };
}

}  // namespace piggyback::game
