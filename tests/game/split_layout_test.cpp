#include "map/split_layout.hpp"

#include <gmock/gmock.h>

#include <random>

#include "map/follow_camera.hpp"

namespace piggyback::game {
namespace {

constexpr Vec2 kWidestSight{2133, 1200};

TEST(SplitLayout, PartsTwoAlongTheirDistanceAndJoinsThemAfterAMoment) {
    SplitLayout layout;
    const auto cells = [&](Vec2 second, double dt) {
        return layout.update(std::array<SplitLayout::Player, 2>{{{1, {}}, {2, second}}}, kWidestSight, dt);
    };
    EXPECT_EQ(cells({1900, 0}, 0).size(), 1U);
    EXPECT_EQ(cells({-2000, 0}, 0).at(0).players, std::vector{2});
    EXPECT_EQ(cells({-2000, 0}, 0).at(0).area.max, (Vec2{0.5, 1}));
    EXPECT_EQ(cells({-1900, 0}, 5).size(), 2U);
    EXPECT_EQ(cells({-500, 0}, 0.1).size(), 2U);
    EXPECT_EQ(cells({-500, 0}, 1).size(), 1U);
    EXPECT_EQ(cells({0, 1100}, 0).at(0).area.max, (Vec2{1, 0.5}));
}

TEST(SplitLayout, ShowsEveryoneAtNoLessThanA24thOfTheWindow) {
    std::mt19937 dice(1);
    for (int run = 0; run < 500; ++run) {
        const Vec2 window = std::array<Vec2, 4>{{{1280, 720}, {1024, 768}, {2560, 1080}, {720, 1280}}}.at(run % 4);
        std::vector<SplitLayout::Player> players;
        for (int id = 1; id <= 1 + run % 7 + run % 2; ++id)
            players.push_back(
                {id, {200.0 + static_cast<int>(dice() % 7000), 300.0 + static_cast<int>(dice() % (1 + 4 * run))}});
        std::size_t shown = 0;
        SplitLayout layout;
        for (const SplitLayout::Cell& cell : layout.update(players, window / FollowCamera::least_zoom(window.y), 0)) {
            std::vector<FollowCamera::Subject> subjects;
            subjects.reserve(cell.players.size());
            for (const sim::PlayerId id : cell.players) subjects.push_back({id, players[id - 1].feet, false, true});
            FollowCamera follow(Area{{0, 0}, {7500, 2500}});
            const scene::Camera camera = follow.update(subjects, cell.area.size() * window, window.y, 0);
            EXPECT_GE(camera.zoom * sim::kBodyPixels, window.y / 24 - 1e-9);
            const Area sight = Area::around(camera.position, camera.viewport / camera.zoom);
            for (const FollowCamera::Subject& subject : subjects)
                shown += sight.grown(-25).nearest(subject.feet) == subject.feet ? 1 : 0;
        }
        EXPECT_EQ(shown, players.size()) << "run " << run;
    }
}

}  // namespace
}  // namespace piggyback::game
