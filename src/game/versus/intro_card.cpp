#include "versus/intro_card.hpp"

#include "draw/pane.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "piggyback/platform/system.hpp"
#include "piggyback/wire/text.hpp"
#include "ui/titled_area.hpp"
#include "ui/widgets.hpp"
#include "versus/shown_round.hpp"

namespace piggyback::game {
namespace {

constexpr Vec2 kIntroSize{930, 244};
constexpr Vec2 kDemoSize{384, 216};
constexpr double kIntroTextLeft = -46;
constexpr double kIntroTextWidth = 490;

/// Bots play the game itself, over and over.
class Demo {
public:
    explicit Demo(content::SharedLevel level) : level_(std::move(level)) { start(); }

    void advance(double seconds) {
        for (along_ += std::min(seconds, 0.1) * sim::kStepsInSecond; along_ >= 1; --along_) step();
        if (world_.cleared || sim::versus::time_of(world_) > sim::versus::kShortestRound) start();
        view_ = client::view_between(level_->rules, before_, world_, along_);
    }

    const client::View& view() const { return view_; }

private:
    void step() {
        before_ = world_;
        sim::step(world_, level_->rules, bots_(world_));
    }

    void start() {
        // The fewer they are, the larger they are drawn.
        constexpr std::array kCast{1, 2, 3, 4};
        const bool has_teams = sim::versus::rules_of(level_->rules).has_teams;
        world_ = sim::begin(level_->rules, std::span(kCast).first(has_teams ? 4 : 3), ++seed_);
        bots_ = content::make_bots(*level_, world_);
        while (sim::versus::phase_of(world_) < sim::versus::Phase::play) step();
        view_ = client::view_between(level_->rules, before_, world_, 1);
    }

    content::SharedLevel level_;
    content::Bots bots_;
    sim::World before_;
    sim::World world_;
    client::View view_;
    std::uint64_t seed_ = 0;
    double along_ = 0;
};

/// Each key as an arrow or a word, which pads and phones have too, with the keyboard's letter.
class KeyGuide : public Drawable {
public:
    struct Entry {
        /// Of the arrows, in quarter turns from right. With none it is Jump.
        std::vector<int> turns;
        std::string letters;
        std::string action;
    };

    KeyGuide(const Strings& strings, std::vector<Entry> entries) : strings_(strings), entries_(std::move(entries)) {}

    void draw(Painter& painter) override {
        constexpr PanelStyle kCap{kPaper, 8, 2, 3};
        double x = 0;
        for (const auto& [turns, letters, action] : entries_) {
            for (const int turn : turns) {
                painter.panel({34, 34}, kCap, place({x + 17, -2}));
                painter.sprite({.sheet = sheet::kPointer,
                                .mirrored = turn >= 2,
                                .tint = kPeach,
                                .transposed = turn % 2 == 1,
                                .size = 0.9},
                               place({x + 17, -2}));
                x += 38;
            }
            if (turns.empty()) {
                painter.panel({68, 34}, kCap, place({x + 34, -2}));
                painter.text(strings_("keys.jump"), {.size = 18, .max_width = 60}, place({x + 34, -2}));
                x += 72;
            }
            painter.text(action, {19, kInk, 0, 150}, place({x + 4, -10}));
            painter.text(letters, {14, kSoftInk, 0, 150}, place({x + 4, 10}));
            x += std::min(std::max(painter.width(action, 19), painter.width(letters, 14)), 150.0) + 26;
        }
    }

private:
    const Strings& strings_;
    std::vector<Entry> entries_;
};

std::vector<KeyGuide::Entry> keys_to_show(const Ui& ui, const store::Settings& settings,
                                          const sim::versus::Rules& rules, const GameArt& art) {
    const auto label = [&](int key) { return platform::key_label(settings.left_keys.at(key)); };
    if (art.only_key != nullptr) return {{{}, label(2), ui.text(art.only_key)}};
    std::vector<KeyGuide::Entry> entries{{{2, 0}, label(0) + "  " + label(1), ui.text("keys.run")},
                                         {{}, label(2), ui.text("keys.hop")}};
    if (rules.has_shoves) entries.push_back({{1}, label(4), ui.text("keys.shove")});
    return entries;
}

void add_demo(GameObject& card, const WorldServices& services, const content::SharedLevel& level, const GameArt& art) {
    GameObject& frame = card.add_child("demo", {(kDemoSize.x - kIntroSize.x) / 2 + 14, 0});
    frame.add<Panel>(kDemoSize + Vec2{6, 6}, PanelStyle{kInk, 5, 0});
    const auto demo = std::make_shared<Demo>(level);
    frame.add<EachFrame>([demo](double dt) { demo->advance(dt); });
    const auto placement = [&frame](const scene::Camera& /*outer*/) {
        return Area::around(frame.world_transform().position, kDemoSize);
    };
    add_round_world(frame.add_child("pane").add<Pane>(1, placement).content(), services,
                    {.level = level,
                     .view = [demo]() -> const client::View& { return demo->view(); },
                     .looks = sim::default_look,
                     .ghosts = true},
                    art);
}

std::string round_caption(const Ui& ui, const WorldSource& source) {
    std::string arena = wire::printable(source.level->title(ui.strings().language()), wire::kChatLimit);
    if (source.session == nullptr || !source.session->client().cup().is_on()) return arena;
    const sim::Cup& cup = source.session->client().cup();
    return (cup.needs_decider() ? ui.text("cup.decider") : ui.text("cup.round", cup.played + 1, cup.rounds)) + "  ·  " +
           arena;
}

std::string ready_line(const Ui& ui, const store::Settings& settings, const WorldSource& source) {
    constexpr int kWarningSteps = 15 * sim::kStepsInSecond;
    const sim::World& world = source.view().worlds->present;
    const auto waits_here = [&](const sim::Player& player) {
        return !player.ready && source.session != nullptr && source.session->is_own(player.id);
    };
    std::string line = ui.text("round.ready_count", std::ranges::count(world.players, true, &sim::Player::ready),
                               world.players.size());
    if (std::ranges::any_of(world.players, waits_here))
        line = ui.text("round.press_ready", platform::key_label(settings.left_keys[3])) + "  ·  " + line;
    const int wait = world.mode_state[sim::versus::kWaitSlot];
    return wait <= kWarningSteps ? line + "  ·  " + ui.text("round.starts_in", wait / sim::kStepsInSecond + 1) : line;
}

void build_intro_card(GameObject& card, Ui& ui, const store::Settings& settings, const WorldServices& services,
                      const WorldSource& source, const GameArt& art) {
    const ModeEntry& mode = mode_entry(source.level.get());
    card.add<Panel>(kIntroSize);
    card.add<TitledArea>(Area::around({0, 24}, kIntroSize + Vec2{0, 48}));
    add_label(card, mode.title(ui.strings()), {kIntroTextLeft, -68}, {42, kInk, 0, kIntroTextWidth});
    auto& caption =
        card.add_child("caption", {kIntroTextLeft, -101}).add<Label>("", TextStyle{17, kSoftInk, 0, kIntroTextWidth});
    card.add_child("rule", {kIntroTextLeft, 8})
        .add<Paragraph>(ui.text(fmt::format("rule.{}", mode.name)), TextStyle{24, kInk, 0, kIntroTextWidth});
    card.add_child("keys", {kIntroTextLeft, 88})
        .add<KeyGuide>(ui.strings(), keys_to_show(ui, settings, *mode.rules().versus, art));
    auto& ready = card.add_child("ready", {0, kIntroSize.y / 2 + 30})
                      .add<Chip>("", TextStyle{.size = 22, .max_width = 1100}, kGlow);
    card.add<EachFrame>([&ui, &settings, &caption, &ready, source](double /*dt*/) {
        caption.text = round_caption(ui, source);
        if (shows_level(source.view(), source.level->rules)) ready.text = ready_line(ui, settings, source);
    });
    add_demo(card, services, source.level, art);
}

}  // namespace

void add_intro_card(GameObject& parent, Ui& ui, const store::Settings& settings, const WorldServices& services,
                    const WorldSource& source, const GameArt& art) {
    const double below_top = (source.session != nullptr ? 10 : 132) + kIntroSize.y / 2;
    GameObject& holder = add_anchored(parent, "intro", {0, -1}, {0, below_top});
    holder.add<EachFrame>([&holder, &ui, &settings, services, source, &art, was_shown = false](double /*dt*/) mutable {
        const bool is_shown = shows_level(source.view(), source.level->rules) &&
                              sim::versus::phase_of(source.view().worlds->settled) == sim::versus::Phase::warm_up;
        if (std::exchange(was_shown, is_shown) == is_shown) return;
        holder.destroy_children();
        if (is_shown) build_intro_card(holder.add_child("card"), ui, settings, services, source, art);
    });
}

}  // namespace piggyback::game
