#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <numbers>
#include <utility>

#include "piggyback/scene/game.hpp"

namespace piggyback::scene {
namespace {

/// Writes each callback to a log, and then does what `script` has for it.
class Spy : public Component {
public:
    Spy(std::string& log, std::string name) : log_(log), name_(std::move(name)) {}

    std::map<std::string, std::function<void()>> script;
    Vec2 pointed;

private:
    void note(const std::string& event) {
        log_ += name_ + "." + event + " ";
        if (script.contains(event)) script[event]();
    }
    void awake() override { note("awake"); }
    void on_enable() override { note("enable"); }
    void start() override { note("start"); }
    void update(double /*dt*/) override { note("update"); }
    void on_disable() override { note("disable"); }
    void on_destroy() override { note("destroy"); }
    bool on_pointer(const PointerEvent& event) override {
        pointed = event.world;
        note("pointer");
        return true;
    }

    std::string& log_;
    std::string name_;
};

class Scene : public testing::Test {
protected:
    Spy& spy(GameObject& parent, const std::string& name) { return parent.add_child(name).add<Spy>(log, name); }
    std::string happened() { return std::exchange(log, ""); }

    std::string log;
    Game game;
};

TEST_F(Scene, CallsTheLifecycleInOrder) {
    Spy& a = spy(game.world(), "a");
    game.update(0.1);
    game.update(0.1);
    a.object().destroy();
    a.object().destroy();
    game.update(0.1);
    EXPECT_EQ(happened(), "a.awake a.enable a.start a.update a.update a.disable a.destroy ");
}

TEST_F(Scene, DisablesASubtreeOncePerTransition) {
    Spy& a = spy(game.world(), "a");
    Spy& b = spy(a.object(), "b");
    spy(b.object(), "c").set_enabled(false);
    happened();
    a.object().set_active(false);
    a.object().set_active(false);
    b.object().set_active(false);
    game.update(0.1);
    EXPECT_EQ(happened(), "a.disable b.disable ");
    spy(a.object(), "d");
    EXPECT_EQ(happened(), "d.awake ");
    a.object().set_active(true);
    EXPECT_EQ(happened(), "a.enable d.enable ");
    b.object().set_active(true);
    EXPECT_EQ(happened(), "b.enable ");
}

TEST_F(Scene, AllowsAddingAndDestroyingDuringAnUpdate) {
    Spy& a = spy(game.world(), "a");
    Spy& b = spy(game.world(), "b");
    a.script["update"] = [&] {
        a.object().destroy();
        b.object().destroy();
        spy(game.world(), "c");
        spy(a.object(), "stillborn");
    };
    happened();
    game.update(0.1);
    EXPECT_EQ(happened(),
              "a.start a.update a.disable a.destroy b.disable b.destroy c.awake c.enable stillborn.awake "
              "stillborn.destroy ");
    game.update(0.1);
    EXPECT_EQ(happened(), "c.start c.update ");
}

TEST_F(Scene, SkipsTheUpdateOfWhatItsStartDisabled) {
    Spy& a = spy(game.world(), "a");
    a.script["start"] = [&] { a.set_enabled(false); };
    game.update(0.1);
    a.set_enabled(true);
    game.update(0.1);
    EXPECT_EQ(happened(), "a.awake a.enable a.start a.disable a.enable a.update ");
}

TEST_F(Scene, FindsObjectsAndComponents) {
    Spy& a = spy(game.world(), "a");
    const Spy& b = spy(a.object(), "b");
    EXPECT_EQ(game.world().find("b"), &b.object());
    EXPECT_NE(a.object().id(), b.object().id());
    EXPECT_EQ(a.object().get<Spy>(), &a);
    EXPECT_EQ(game.world().all<Spy>().size(), 2U);
    happened();
    EXPECT_TRUE(a.object().remove<Spy>());
    EXPECT_FALSE(a.object().remove<Spy>());
    EXPECT_EQ(a.object().get<Spy>(), nullptr);
    EXPECT_EQ(happened(), "a.disable a.destroy ");
}

TEST_F(Scene, IsClearedFromInsideAnUpdateWithItsCamera) {
    game.camera() = {{5, 5}, 2, 1, {640, 360}};
    spy(game.world(), "a").script["update"] = [&] {
        game.clear();
        spy(game.world(), "next");
    };
    spy(game.world(), "b");
    happened();
    game.update(0.1);
    EXPECT_EQ(happened(), "a.start a.update a.disable a.destroy b.disable b.destroy next.awake next.enable ");
    EXPECT_EQ(game.world().find("a"), nullptr);
    EXPECT_EQ(game.camera().to_screen({10, 0}), (Vec2{330, 180}));
}

TEST_F(Scene, ComposesTransforms) {
    GameObject& parent = game.world().add_child("parent");
    parent.transform = {{100, 0}, {2, 2}, std::numbers::pi / 2};
    const Vec2 place = parent.add_child("child", {10, 0}).world_transform().position;
    EXPECT_NEAR(place.x, 100, 1e-9);
    EXPECT_NEAR(place.y, 20, 1e-9);
}

TEST_F(Scene, GivesTheFrontComponentThePointerInWorldCoordinates) {
    game.camera() = {{100, 50}, 2, std::numbers::pi / 2, {640, 360}};
    spy(game.world(), "back");
    const Spy& front = spy(game.world(), "front");
    happened();
    EXPECT_TRUE(game.point(PointerEvent::Kind::press, {340, 180}));
    EXPECT_EQ(happened(), "front.pointer ");
    EXPECT_NEAR(front.pointed.x, 100, 1e-9);
    EXPECT_NEAR(front.pointed.y, 60, 1e-9);
    EXPECT_NEAR(game.camera().to_screen(front.pointed).x, 340, 1e-9);
}

}  // namespace
}  // namespace piggyback::scene
