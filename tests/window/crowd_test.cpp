// Looks, the profile page, the bench and votes, as the screen shows them.
#include <gmock/gmock.h>

#include <set>

#include "in_windows.hpp"
#include "piggyback/content/tables.hpp"
#include "ui/text_field.hpp"
#include "ui/titled_area.hpp"
#include "world/highlight.hpp"
#include "world/piggy.hpp"

namespace piggyback::game {
namespace {

class InACrowd : public InWindows {
protected:
    void SetUp() override {
        host = &open_host();
        ASSERT_TRUE(reaches_party(*host));
    }

    static Session& session_of(GameWindow& window) { return *window.connector.session(); }
    static const std::optional<wire::Vote>& vote_in(GameWindow& window) {
        return session_of(window).client().status().vote;
    }

    GameWindow& add_guest() {
        GameWindow& guest = open_guest(session_of(*host).address());
        EXPECT_TRUE(reaches_party(guest));
        return guest;
    }

    void fill_host(int players) {
        for (int slot = 1; slot < players; ++slot) session_of(*host).seat(slot, {fmt::format("Friend {}", slot)});
        ASSERT_TRUE(until([&] { return std::ssize(host->layers().world.all<Piggy>()) == players; }));
    }

    void play(const std::string& id) {
        session_of(*host).propose(0, {wire::Motion::level, id});
        ASSERT_TRUE(until([&] {
            const client::Client& client = session_of(*host).client();
            return client.showing().level.id == id && !client.view().bodies.empty() && client.view().clock > 0;
        }));
    }

    static sim::Look drawn(GameWindow& window, sim::PlayerId id) {
        return window.layers().world.find(fmt::format("player {}", id))->get<Piggy>()->look;
    }

    static const Button& again_in(GameWindow& window) {
        return *window.ui.pages().object().find("results.again")->get<Button>();
    }

    GameWindow* host = nullptr;
};

TEST_F(InACrowd, AProfileReachesEveryScreenAndTheNextParty) {
    GameWindow& guest = add_guest();
    press(*host, platform::key::kEscape);
    choose(*host, "profile");
    choose(*host, "colour.navy");
    choose(*host, "hat.horns");
    host->ui.pages().focus("name");
    TextBuffer& typed = host->ui.pages().object().find("name")->get<TextField>()->buffer;
    typed.select_all();
    typed.insert("Bo");
    press(*host, platform::key::kEnter);
    const sim::Look chosen{5, 4};
    EXPECT_TRUE(until([&] { return drawn(guest, 1) == chosen && session_of(guest).names().of(1) == "Bo"; }));
    EXPECT_EQ(app.preferences.settings().colour, "navy");
    EXPECT_EQ(app.preferences.settings().hat, "horns");

    GameWindow& later = open_host();
    ASSERT_TRUE(reaches_party(later));
    EXPECT_TRUE(until([&] { return drawn(later, 1) == chosen; }));
}

TEST_F(InACrowd, AHatIsLockedUntilItIsEarnedAndThenAFriendSeesIt) {
    GameWindow& guest = add_guest();
    host->router.open(PageId::profile);
    writer->records.note_truffle("1-1");
    choose(*host, "hat.acorn");
    EXPECT_EQ(app.preferences.settings().hat, "");
    writer->records.note_truffle("1-2");
    choose(*host, "hat.acorn");
    EXPECT_TRUE(until([&] { return drawn(guest, 1).hat == sim::kFreeHatCount + 1; }));
}

TEST_F(InACrowd, ASecondPadDressesItsOwnPlayerAndSitsItOut) {
    SDL_Joystick* first = plug_in();
    SDL_Joystick* second = plug_in();
    tap(first, {pad::kA});
    tap(second, {pad::kA});
    ASSERT_TRUE(until([&] { return host->layers().world.all<Piggy>().size() == 2; }));
    tap(second, {pad::kStart});
    host->ui.pages().focus("profile");
    tap(second, {pad::kA});
    ASSERT_EQ(focus_of(*host), "colour.orange");
    tap(second, {pad::kRight, pad::kA, pad::kDown, pad::kA});
    EXPECT_TRUE(until([&] { return drawn(*host, 2) == sim::Look{2, 2}; }));
    EXPECT_EQ(drawn(*host, 1), sim::Look{});
    EXPECT_EQ(app.preferences.settings().colour, "");

    choose(*host, "profile.sit_out");
    EXPECT_TRUE(until([&] { return shows(*host, host->ui.text("hud.sitting_out")); }));
    choose(*host, "profile.sit_out");
    EXPECT_TRUE(until([&] { return !session_of(*host).client().member(2)->sits_out; }));
}

TEST_F(InACrowd, TwelveAreNotAllMarkedAndTheEightInALevelDiffer) {
    EXPECT_TRUE(until([&] { return host->layers().world.all<NameTag>().front()->own; }));
    fill_host(12);
    EXPECT_THAT(host->layers().world.all<NameTag>(), testing::Each(testing::Field(&NameTag::own, false)));
    for (int slot = 0; slot < 12; ++slot) session_of(*host).seat(slot, {fmt::format("Red {}", slot), 0});
    play("2-4");
    EXPECT_TRUE(until([&] {
        std::set<int> colours;
        for (const Piggy* piggy : host->layers().world.all<Piggy>()) colours.insert(piggy->look.colour);
        return colours.size() == 8;
    }));
}

TEST_F(InACrowd, WhereAmIIsAnsweredInTheWorldAndOnTheBench) {
    fill_host(10);
    play("2-4");
    Session& session = session_of(*host);
    ASSERT_TRUE(until([&] { return session.client().roster().bench.size() == 2; }));
    const sim::PlayerId playing = session.client().view().bodies.front().id;
    const sim::PlayerId waiting = session.client().roster().bench.back();
    session.locate(playing);
    session.locate(waiting);
    frame();
    frame();
    using testing::ElementsAre;
    using testing::Field;
    EXPECT_THAT(host->layers().world.all<Highlight>(),
                ElementsAre(Field(&Highlight::name, session.names().of(playing))));
    EXPECT_THAT(host->layers().hud.all<Highlight>(), ElementsAre(Field(&Highlight::detail, "No. 2 in line")));
}

TEST_F(InACrowd, AGuestSuggestsALevelAndEachPadHasABallot) {
    const std::array pads{plug_in(), plug_in(), plug_in()};
    for (SDL_Joystick* joystick : pads) tap(joystick, {pad::kA});
    GameWindow& guest = add_guest();
    press(guest, platform::key::kL);
    EXPECT_TRUE(shows(guest, guest.ui.text("levels.suggest")));
    choose(guest, "place 0");
    choose(guest, "1-2");
    EXPECT_FALSE(guest.ui.pages().is_open());
    ASSERT_TRUE(until([&] { return vote_in(*host) && vote_in(*host)->voters == 4; }));

    tap(pads[2], {pad::kY, pad::kY});
    ASSERT_TRUE(until([&] { return !session_of(*host).is_asked(2); }));
    EXPECT_TRUE(session_of(*host).is_asked(0) && session_of(*host).is_asked(1));
    tap(pads[1], {pad::kY});
    EXPECT_TRUE(until([&] { return session_of(guest).client().showing().level.id == "1-2"; }));
}

TEST_F(InACrowd, RunAgainIgnoresLateJumpsAndShowsItsVoteAboveTheScore) {
    SDL_Joystick* joystick = plug_in();
    tap(joystick, {pad::kA});
    GameWindow& guest = add_guest();
    play(content::kDashId);
    ASSERT_TRUE(until([&] { return focus_of(*host) == "results.again"; }));
    tap(joystick, {pad::kA});
    press(*host, platform::key::kSpace);
    ASSERT_TRUE(until([&] { return focus_of(guest) == "results.again"; }));
    press(guest, platform::key::kEnter);
    // Had a jump asked too, the vote would be the host's, or over.
    ASSERT_TRUE(until([&] { return vote_in(guest) && vote_in(*host); }));
    EXPECT_EQ(vote_in(guest)->by, 2);
    EXPECT_EQ(again_in(guest).label, "Waiting: 1 of 2");
    EXPECT_EQ(again_in(*host).label, "Run again: 1 of 2");
    const auto area_in = [](const GameObject& root) { return root.all<TitledArea>().front()->area(); };
    EXPECT_FALSE(area_in(*guest.layers().over_pages.find("vote")).overlaps(area_in(guest.ui.pages().object())));

    press(*host, platform::key::kEnter);
    EXPECT_TRUE(until([&] { return !guest.ui.pages().is_open(); }));
}

}  // namespace
}  // namespace piggyback::game
