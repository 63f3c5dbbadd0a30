// The invitation, and what phones can and cannot do in the computer's menus.
#include "phones/phone_menus.hpp"

#include "phones/qr_view.hpp"
#include "piggyback/phones/detail/qr.hpp"
#include "with_phones.hpp"

namespace piggyback::game {
namespace {

TEST_F(WithPhones, NothingListensUntilAskedAndOneThatJoinsOnTheTitleScreenPlays) {
    window = &open(ScreenId::title);
    frame();
    EXPECT_EQ(pad_server, nullptr);
    window->router.open(PageId::phones);
    EXPECT_EQ(window->phones.url(), "http://192.0.2.7:5008/#secret123456");
    join(1);
    ASSERT_TRUE(is_told(1, R"("status":"playing")"));
    EXPECT_TRUE(party_is({"P1"}));
    EXPECT_EQ(focus_of(*window), "back") << "the invitation stays for the others";
    hold(1, kRightButton);
    EXPECT_TRUE(comes_to_hold(1, sim::kRight));

    say(1, "levels");
    ASSERT_TRUE(is_told(1, R"("menu":true)"));
    touch(1, kJumpButton);
    touch(1, kJumpButton);
    EXPECT_TRUE(until([&] { return session().client().showing().level.id == "1-1"; }));
    EXPECT_FALSE(window->ui.pages().is_open());
}

TEST_F(WithPhones, AGuestsInvitationOutlastsTheLevelThatItArrivesInButNotTheNext) {
    GameWindow& host = open_host();
    ASSERT_TRUE(reaches_party(host));
    const auto begin = [&](const char* id, const GameWindow& seen_in) {
        host.connector.session()->request(wire::Proposal{wire::Motion::level, id});
        ASSERT_TRUE(until([&] { return seen_in.connector.session()->client().showing().level.id == id; }));
    };
    begin("1-1", host);
    window = &open_guest(host.connector.session()->address());
    window->phones.start();
    window->phones.invites_on_arrival = true;
    ASSERT_TRUE(reaches_party(*window));
    EXPECT_TRUE(window->ui.pages().is_on_display());
    begin("1-2", *window);
    EXPECT_FALSE(window->ui.pages().is_open());
}

TEST_F(WithPhones, TheInvitationOffersOtherAddressesAndSaysWhatToCheck) {
    window = &open(ScreenId::home);
    choose(*window, "phones");
    choose(*window, "phones.other_address");
    EXPECT_EQ(window->phones.url(), "http://198.51.100.9:5008/#secret123456");
    frame();
    const std::string check = window->ui.text("phones.check_firewall");
    EXPECT_FALSE(shows(*window, check));
    window->frame(clock_now() + std::chrono::seconds(15));
    EXPECT_TRUE(shows(*window, check));
}

TEST_F(WithPhones, AServerThatCannotStartIsExplained) {
    gateway->serve = [](const auto& /*wake*/) -> std::unique_ptr<phones::PadServer> {
        throw std::runtime_error("no port");
    };
    window = &open(ScreenId::home);
    choose(*window, "phones");
    EXPECT_TRUE(shows(*window, "Phones cannot be invited"));
}

TEST_F(WithPhones, TheComputerRemovesOneChangesTheCodeAndStops) {
    host_with(3);
    window->router.open(PageId::phones);
    choose(*window, "phone_list");
    choose(*window, "phone 2phone_list.remove");
    EXPECT_TRUE(party_is({"P1", "P3"}));
    EXPECT_THAT(pad_server->removed, testing::ElementsAre(2));
    EXPECT_THAT(window->phones.url(), testing::EndsWith("123457"));
    choose(*window, "phone_list.new_code");
    EXPECT_THAT(window->phones.url(), testing::EndsWith("123458"));
    choose(*window, "phone_list");
    choose(*window, "phone_list.stop");
    choose(*window, "phone_list.stop");
    EXPECT_EQ(pad_server, nullptr);
    EXPECT_TRUE(party_is({"Mina"}));
    EXPECT_FALSE(window->ui.pages().is_open());
}

TEST_F(WithPhones, TheSmallCodeStaysInThePlaygroundUntilDismissed) {
    host_with(1);
    const auto is_shown = [&] { return frame(), !window->layers().hud.all<QrView>().empty(); };
    EXPECT_TRUE(is_shown());
    window->layers().hud.find("phones.hide_code")->get<Button>()->on_command(Command::accept, false);
    EXPECT_FALSE(is_shown());
}

TEST_F(WithPhones, NoPageThatTheComputerOpensAnswersToThem) {
    host_with(1);
    const std::vector<std::pair<PageId, const char*>> pages{
#define SCREEN(name, ...)
#define PAGE(name, ...) {PageId::name, #name},
#include "ui/routes.def"
    };
    for (const auto& [page, name] : pages) {
        window->router.open(page);
        frame();
        const std::string focus = focus_of(*window);
        say(1, "back");
        for (const int button : {kJumpButton, kDownButton, kRightButton, kUpButton, kLeftButton}) {
            touch(1, button);
            EXPECT_EQ(focus_of(*window), focus) << name;
        }
        say(1, "levels");
        frame();
        EXPECT_EQ(focus_of(*window), page == PageId::phones ? "place 0" : focus) << name;
        window->ui.pages().close_all();
    }
}

TEST_F(WithPhones, OnesLevelSelectIsItsOwnAndTheOthersPlayOn) {
    host_with(2);
    press(*window, platform::key::kLeft);
    hold(1, kLeftButton);
    say(1, "levels");
    hold(2, kJumpButton);
    hold(2, kRightButton);
    say(2, "back");
    EXPECT_TRUE(comes_to_hold(2, sim::kRight | sim::kJump));
    EXPECT_TRUE(comes_to_hold(1, 0));
    press(*window, platform::key::kSpace);
    EXPECT_EQ(focus_of(*window), "place 0");
    touch(1, kJumpButton);
    touch(1, kRightButton);
    EXPECT_EQ(focus_of(*window), "1-2");
    say(1, "back");
    say(1, "back");
    EXPECT_TRUE(is_told(1, R"("menu":false)"));
}

TEST_F(WithPhones, TheirPageClosesAtEscapeWhenTheyGoAndWhenItIsLeftAlone) {
    host_with(2);
    press(*window, platform::key::kLeft);
    const std::vector<std::function<void()>> endings{[&] { press(*window, platform::key::kEscape); },
                                                     [&] { window->frame(clock_now() + PhoneMenus::kLongestIdle); },
                                                     [&] { pad_server->send(phones::Disconnected{1}), frame(); }};
    for (const auto& end : endings) {
        say(1, "levels");
        ASSERT_TRUE(until([&] { return window->ui.pages().is_open(); }));
        end();
        EXPECT_FALSE(window->ui.pages().is_open());
    }
}

TEST_F(WithPhones, OnASharedPageTheyPressOnlyWhatItNamesAndNotByALateJump) {
    host_with(2);
    std::vector<std::string> pressed;
    window->ui.pages().open([&](GameObject& root) {
        window->ui.pages().share({"menu.again"});
        add_button(window->ui, root, "records", {-200, 0}, [&] { pressed.emplace_back("records"); });
        add_button(window->ui, root, "menu.again", {200, 0}, [&] { pressed.push_back(window->ui.device); });
    });
    frame();
    const Time opened = window->ui.now();
    const auto press_after = [&](int milliseconds, int phone, int button) {
        hold(phone, button);
        hold(phone, button, false);
        window->handle(platform::PadTouched{}, opened + std::chrono::milliseconds(milliseconds), true);
    };
    window->ui.pages().focus("menu.again");
    for (const int time : {700, 1400, 2100}) press_after(time, 1, kJumpButton);
    window->ui.pages().focus("records");
    say(2, "back");
    for (const int button : {kJumpButton, kLeftButton, kJumpButton}) press_after(2200, 2, button);
    EXPECT_THAT(pressed, testing::ElementsAre(Couch::phone(2)));
    EXPECT_TRUE(window->ui.pages().is_open());
}

TEST_F(WithPhones, WhatAPadOpensFromASharedPageIsThatPadsAlone) {
    host_with(1);
    SDL_Joystick* joystick = plug_in();
    tap(joystick, {pad::kA});
    ASSERT_TRUE(party_is({"P1", "Mina"}));
    window->ui.pages().open([&](GameObject& root) {
        window->ui.pages().share({"menu.again"});
        add_button(window->ui, root, "menu", {}, window->router.opens(PageId::party_menu));
    });
    tap(joystick, {pad::kA});
    touch(1, kDownButton);
    EXPECT_EQ(focus_of(*window), "menu.resume");
    tap(joystick, {pad::kDown});
    EXPECT_EQ(focus_of(*window), "levels");
}

TEST(QrImage, HasWholeModulesAndAQuietZoneAtAnySize) {
    const std::string url = "http://192.168.100.100:5008/#0123456789abcdefghijkl";
    const phones::QrCode code = phones::encode_qr(url);
    for (const int side : {123, 452, 679}) {
        const platform::Image image = qr_image(url, {side, side});
        const SDL_Surface& surface = *image.surface();
        const int module = side / (code.size + 8);
        const int margin = (side - module * code.size) / 2;
        const auto cell = [&](int pixel) { return pixel < margin ? -1 : (pixel - margin) / module; };
        int wrong = 0;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const Uint8 green = static_cast<const Uint8*>(surface.pixels)[y * surface.pitch + x * 4 + 1];
                if (code.dark(cell(x), cell(y)) ? green > 40 : green != 255) ++wrong;
            }
        }
        EXPECT_EQ(wrong, 0) << side;
    }
}

}  // namespace
}  // namespace piggyback::game
