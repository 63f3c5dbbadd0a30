#include "results.hpp"

#include <algorithm>

#include "draw/particles.hpp"
#include "draw/portrait.hpp"
#include "mode_view/credit_cards.hpp"
#include "piggyback/sim/detail/truffle.hpp"
#include "saves/look_names.hpp"
#include "saves/progress.hpp"
#include "text/clock_text.hpp"
#include "ui/widgets.hpp"
#include "world/campaign_art.hpp"

namespace piggyback::game {
namespace {

constexpr Vec2 kResultPitch{304, 100};

/// One thing to say of a clear.
struct ResultPlate {
    Sprite picture;
    std::string words;
    std::string detail;
    /// It is good news, and shines.
    bool is_gain = false;
};

ResultPlate time_plate(const Strings& strings, std::optional<sim::Step> time, const Gains& gains) {
    const Sprite tick = badge_sprite(Badge::cleared, 1.4);
    if (!time) return {tick, strings("clear.untimed"), strings("clear.untimed.detail")};
    // Another window on this machine may have saved this very time.
    const sim::Step best = gains.earlier_best.value_or(*time);
    if (best == *time) return {tick, clock_text(*time, true), strings("clear.time")};
    return {tick, clock_text(*time, true),
            strings(best < *time ? "clear.best" : "clear.new_best", clock_text(best, true)), best > *time};
}

ResultPlate par_plate(const Strings& strings, sim::Step time, sim::Step par) {
    const bool is_beaten = time <= par;
    return {badge_sprite(is_beaten ? Badge::par_beaten : Badge::par_unbeaten, 1.4),
            strings("levels.par", clock_text(par, false)),
            strings(is_beaten ? "clear.under_par" : "clear.over_par", sim::to_seconds(std::abs(time - par))),
            is_beaten};
}

ResultPlate truffle_plate(const Strings& strings, const LevelCatalog& levels, const Clear& clear, const Gains& gains) {
    const bool had_it = !gains.is_new_truffle && levels.records.truffles().contains(clear.id);
    if (!clear.has_truffle) {
        return {badge_sprite(Badge::truffle_missing, 1.4), strings("clear.no_truffle"),
                strings(had_it ? "clear.had_truffle" : "clear.no_truffle.detail")};
    }
    const std::string count = strings("clear.truffle.detail", levels.records.truffle_count(), levels.ids().size());
    return {badge_sprite(Badge::truffle, 1.4), strings("clear.truffle"),
            gains.is_new_truffle ? count
            : had_it             ? strings("clear.had_truffle")
                                 : "",
            true};
}

ResultPlate hat_plate(const Strings& strings, int hat) {
    Sprite picture = hat_sprite(hat, 1.1);
    picture.sheet.anchor.y -= 13;
    return {picture, strings("clear.hat"), strings(fmt::format("hat.{}", kHatNames.at(hat))), true};
}

/// They come one after another.
void add_result_plates(GameObject& row, const WorldServices& services, const std::vector<ResultPlate>& plates) {
    constexpr Vec2 kSize = kResultPitch - Vec2{12, 12};
    constexpr double kTextX = 88 - kSize.x / 2;
    constexpr double kTextWidth = kSize.x - 98;
    for (int index = 0; index < std::ssize(plates); ++index) {
        const ResultPlate& plate = plates[index];
        const double along = index - static_cast<double>(plates.size() - 1) / 2;
        GameObject& card = row.add_child("plate", {along * kResultPitch.x, 0});
        card.add<Panel>(kSize, PanelStyle{plate.is_gain ? kGlow : kCream, 20, 3, 4});
        card.add_child("picture", {46 - kSize.x / 2, 0}).add<SpriteView>(plate.picture);
        add_label(card, plate.words, {kTextX, plate.detail.empty() ? 0.0 : -14.0}, {32, kInk, 0, kTextWidth});
        add_label(card, plate.detail, {kTextX, 21}, {18, kInk, 0, kTextWidth});
        card.set_active(false);
        row.add<After>(0.4 + 0.35 * index, [&card, &sounds = services.sounds, is_gain = plate.is_gain] {
            card.set_active(true);
            sounds.play(is_gain ? "coin" : "tick");
        });
    }
}

/// The world's landmark, with the party cheering on both sides of it.
void add_celebration(GameObject& parent, const WorldServices& services, const Session& session,
                     const LevelCatalog& levels, const LevelCatalog::Group& world) {
    constexpr double kGround = -34;
    constexpr std::size_t kMostCheering = 8;
    parent.add_child("rays", {0, kGround - 90}).add<SpriteView>(Sprite{kRaysSheet});
    parent.add_child("landmark", {0, kGround}).add<LandmarkView>(Landmark(services.assets, world.id), 1.9);
    const std::vector<wire::Member> people = session.people();
    const double pitch = people.size() <= 4 ? 170 : 112;
    for (std::size_t at = 0; at < std::min(people.size(), kMostCheering); ++at) {
        const std::size_t from_middle = at / 2;
        const double x = (at % 2 == 0 ? -1 : 1) * (170 + pitch * (0.5 + static_cast<double>(from_middle)));
        parent.add_child("piglet", {x, kGround - 14})
            .add<CheeringPiglet>(services.animation, session.look_of(people[at].id), session.names().of(people[at].id),
                                 1.4, pitch);
    }
    const std::string words = services.strings("clear.world", levels.world_name(services.strings, world));
    add_banner(parent, words, "", 0.8).transform.position.y = -304;
    services.sounds.play("world-done");
    if (services.animation.is_reduced()) return;
    for (const double x : {-420.0, 420.0}) throw_confetti(parent.add_child("confetti"), {x, 120});
}

}  // namespace

void add_level_results(GameObject& parent, Ui& ui, const WorldServices& services, const Session& session,
                       LevelCatalog& levels) {
    const client::Client& client = session.client();
    const Strings& strings = ui.strings();
    const sim::World* world = client.confirmed_world();
    if (world == nullptr) return;
    const content::Level& level = *client.showing().level.content;
    const std::optional<sim::Step> time = client.status().is_untimed ? std::nullopt : std::optional(world->clock);
    // Those who wait for a turn share the progress and the truffle, but not the time.
    const Clear clear{client.showing().level.id,
                      static_cast<int>(world->players.size()) - (client.roster().twin != 0 ? 1 : 0),
                      session.is_playing() ? time : std::nullopt, sim::has_truffle(*world, level.rules)};
    const Gains gains =
        is_own_level_id(clear.id) ? keep_own_clear(levels.records, level, clear) : keep_clear(levels, clear);

    std::vector plates{time_plate(strings, time, clear.time ? gains : Gains{})};
    const std::optional<sim::Step> par = content::Heading(level.map.properties).par();
    if (par && time) plates.push_back(par_plate(strings, *time, *par));
    if (std::ranges::count(level.rules.props(0), sim::Kind::truffle, &sim::Prop::kind) > 0)
        plates.push_back(truffle_plate(strings, levels, clear, gains));
    if (gains.hat != 0) plates.push_back(hat_plate(strings, gains.hat));

    GameObject& root = parent.add_child("results");
    if (gains.finishes_world) {
        root.add<Dimmer>(0.6);
        add_celebration(root, services, session, levels, *levels.group_of(clear.id));
    } else {
        add_banner(root, strings("banner.cleared"), "").transform.position.y = -250;
    }
    add_result_plates(root.add_child("plates", {0, gains.finishes_world ? 62.0 : -140.0}), services, plates);
    add_credit_cards(root.add_child("credits", {0, 222}), strings, session, 5, 2);
    // It must open before the party goes on, which with a 1.0.0 host is after five seconds.
    if (gains.ends_campaign)
        root.add<After>(session.has_profiles() ? 6 : 4, opens(ui, ending_page(ui, services, session, levels)));
}

}  // namespace piggyback::game
