// The cups, the single games, the team race, and the party's bots.
#include "piggyback/content/detail/versus.hpp"

#include <spdlog/spdlog.h>

#include "menus/proposing.hpp"
#include "mode_view/mode_view.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "piggyback/sim/detail/versus.hpp"
#include "ui/widgets.hpp"
#include "versus/teams.hpp"

namespace piggyback::game {
namespace {

constexpr int kVersusColumns = 6;
constexpr int kVersusTiles = 12;
constexpr int kMostCupButtons = 4;

/// A button with a picture, which has a sentence to go with it.
class VersusTile : public Button {
public:
    struct Face {
        std::string title;
        Sprite icon;
        std::string sentence;
        bool has_teams = false;
    };

    VersusTile(Ui& ui, Vec2 size, Face shown, std::function<void()> action)
        : Button(ui, size, "", std::move(action)), face(std::move(shown)) {}

    void draw(Painter& painter) override {
        const Vec2 middle = draw_background(painter);
        const bool is_wide = size().x > 2 * size().y;
        const Sheet& sheet = face.icon.sheet;
        const Vec2 picture = middle + (is_wide ? Vec2{46 - size().x / 2, 0} : Vec2{0, -16});
        painter.sprite(face.icon, place(picture + (sheet.anchor - sheet.cell / 2) * face.icon.size), usable ? 1 : 0.35);
        painter.text(face.title,
                     {is_wide ? 26.0 : 21.0, usable ? kInk : kSoftInk, 0.5, size().x - (is_wide ? 100 : 16)},
                     place(middle + (is_wide ? Vec2{34, 0} : Vec2{0, size().y / 2 - 22})));
        for (int team = 1; team <= (face.has_teams ? 2 : 0); ++team)
            painter.sprite(team_badge(team, 0.55),
                           place(middle + Vec2{size().x / 2 - 22, 28.0 * team - 6 - size().y / 2}), usable ? 1 : 0.35);
    }

    Face face;
};

std::vector<content::CupPlan> cups_in(const std::filesystem::path& assets) {
    try {
        return content::load_cups(assets.generic_string());
    } catch (const content::BadMap& error) {
        spdlog::warn("{}", error.what());
        return {};
    }
}

void add_cup_tiles(Ui& ui, Session& session, GameObject& root, const std::vector<content::CupPlan>& cups) {
    const int count = std::min(static_cast<int>(cups.size()), kMostCupButtons);
    for (int index = 0; index < count; ++index) {
        const content::CupPlan& cup = cups[index];
        const double pitch = 1188.0 / count;
        const std::string name = ui.strings().has("cups." + cup.id) ? ui.text("cups." + cup.id) : cup.id;
        const VersusTile::Face face{ui.text("cups.button", name, cup.rounds),
                                    {.sheet = sheet::kCup, .size = 0.46 + 0.08 * index},
                                    ui.text("rule.cup", cup.rounds)};
        root.add_child(cup.id, {(index - (count - 1) / 2.0) * pitch, -228})
            .add<VersusTile>(ui, Vec2{pitch - 10, 76}, face,
                             [&ui, &session, id = cup.id] { propose_level(ui, session, id); });
    }
}

/// The team race comes after the last game.
void add_game_tiles(Ui& ui, Navigator& navigator, Session& session, GameObject& root, int page) {
    std::vector<std::tuple<std::string, VersusTile::Face, std::function<void()>>> tiles;
    for (const sim::Mode* game : content::versus_games()) {
        const std::string id(game->name);
        const ModeEntry& mode = *find_mode_entry(id);
        tiles.emplace_back(
            id,
            VersusTile::Face{mode.title(ui.strings()), mode.view->icon, ui.text("rule." + id), game->versus->has_teams},
            [&ui, &session, id] { propose_level(ui, session, id); });
    }
    tiles.emplace_back(
        "race",
        VersusTile::Face{ui.text("mode.race"), {{"versus/finish", {72, 72}, 1, {36, 36}}}, ui.text("rule.race"), true},
        [&ui, &navigator] { ui.pages().pass_on(navigator.opens(PageId::race_select)); });
    for (int place = 0; place < kVersusTiles && page * kVersusTiles + place < std::ssize(tiles); ++place) {
        const auto& [id, face, action] = tiles[page * kVersusTiles + place];
        const int row = place / kVersusColumns;
        root.add_child(id, {(place % kVersusColumns - (kVersusColumns - 1) / 2.0) * 198, -106.0 + 150 * row})
            .add<VersusTile>(ui, Vec2{188, 138}, face, action);
    }
}

void add_bot_row(Ui& ui, Session& session, GameObject& root, const std::shared_ptr<int>& skill) {
    constexpr double kY = 228;
    root.add_child("plate", {0, kY}).add<Panel>(Vec2{820, 68}, PanelStyle{kPaper, 18, 2});
    root.add_child("robot", {-372, kY}).add<SpriteView>(Sprite{.sheet = sheet::kRobot, .size = 1.3});
    auto& count = root.add_child("bots", {-340, kY}).add<Label>("", TextStyle{24, kInk, 0, 130});
    const auto remove = [&session] {
        if (!session.bots().empty()) session.request(wire::BotRequest{session.bots().back().id, 0});
    };
    const auto set_skill = [&session, skill](int index) {
        *skill = index + 1;
        for (const wire::Member& bot : session.bots()) session.request(wire::BotRequest{bot.id, *skill});
    };
    const std::vector<Widget*> widgets{
        &add_button(ui, root, "bots.add", {-110, kY},
                    [&session, skill] {
                        session.request(wire::BotRequest{0, *skill});
                    },
                    {170, 46}),
        &add_button(ui, root, "bots.remove", {70, kY}, remove, {170, 46}),
        &root.add_child("bots.skill", {280, kY})
             .add<Choice>(
                 ui, Vec2{230, 46},
                 std::vector{ui.text("bots.skill_1"), ui.text("bots.skill_2"), ui.text("bots.skill_3")},
                 [skill] { return *skill - 1; }, set_skill)};
    root.add<EachFrame>([&ui, &session, &count, widgets](double /*dt*/) {
        count.text = ui.text("bots.count", session.bots().size());
        for (Widget* widget : widgets) widget->usable = session.may_pick_levels() && session.has_profiles();
    });
}

/// Greys what cannot be played with those who are here, and says why.
void follow_party(const Ui& ui, const Session& session, GameObject& root) {
    auto& detail = root.add_child("detail", {0, 156}).add<Label>("", TextStyle{22, kInk, 0.5, 1170});
    auto follow = [&ui, &session, &root, &detail](double /*dt*/) {
        const sim::Mode& race = *sim::find_mode("race");
        const std::optional<std::string> outdated = session.who_must_update(race.since);
        for (VersusTile* tile : root.all<VersusTile>())
            tile->usable =
                !outdated && (tile->object().name() != race.name || session.willing_count() >= race.least_players);
        const auto* focused = dynamic_cast<const VersusTile*>(ui.pages().focused());
        detail.text = outdated             ? ui.text("versus.must_update", *outdated)
                      : focused != nullptr ? focused->face.sentence
                                           : ui.text("versus.about_bots");
    };
    follow(0);
    root.add<EachFrame>(std::move(follow));
}

}  // namespace

Pages::Page versus_page(Ui& ui, Navigator& navigator, Session& session, const WorldServices& services) {
    const auto skill =
        std::make_shared<int>(session.bots().empty() ? content::kUsualSkill : session.bots().back().skill);
    return [&, cups = cups_in(services.assets), skill, page = std::make_shared<int>(0)](GameObject& root) {
        add_card(root, {1232, 700}, ui.text(session.may_pick_levels() ? "versus.title" : "versus.suggest"));
        add_cup_tiles(ui, session, root, cups);
        add_game_tiles(ui, navigator, session, root, *page);
        add_bot_row(ui, session, root, skill);
        add_back_button(ui, root, {0, 306}, {280, 46});
        if (const int pages = static_cast<int>(content::versus_games().size()) / kVersusTiles + 1; pages > 1) {
            root.add_child("pager", {500, -306})
                .add<Button>(ui, Vec2{170, 40}, ui.text("list.page", *page + 1, pages), [&ui, page, pages] {
                    *page = (*page + 1) % pages;
                    ui.pages().rebuild();
                });
        }
        follow_party(ui, session, root);
    };
}

}  // namespace piggyback::game
