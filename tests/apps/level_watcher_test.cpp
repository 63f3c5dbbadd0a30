// Real files, saved while real threads watch them.
#include "common/level_watcher.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <mutex>

#include "apps/visitor.hpp"
#include "common/live_network.hpp"
#include "support/small_level.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::apps {
namespace {

using testing::HasSubstr;
using tests::eventually;

std::string map_called(const std::string& title) {
    return tests::small_map(title, tests::far_door(), tests::picture_layer("sky.gif"));
}

class LevelFiles : public testing::Test {
protected:
    /// As Tiled does it: beside the file, and then over it.
    std::string save(const std::string& name, const std::string& bytes) const {
        std::ofstream(folder.path / "saving", std::ios::binary) << bytes;
        std::filesystem::rename(folder.path / "saving", folder.path / name);
        return folder.path / name;
    }

    tests::TempFolder folder;
};

class WatchedLevel : public LevelFiles {
protected:
    server::LevelFile next_reading() {
        server::LevelFile file{.error = "nothing was read"};
        eventually([&] {
            const std::scoped_lock lock(mutex_);
            if (taken_ == readings_.size()) return false;
            file = readings_[taken_++];
            return true;
        });
        return file;
    }

    LevelWatcher watch(const std::string& path) {
        return {path, false, [this](server::LevelFile file) {
                    const std::scoped_lock lock(mutex_);
                    readings_.push_back(std::move(file));
                }};
    }

private:
    std::mutex mutex_;
    std::vector<server::LevelFile> readings_;
    std::size_t taken_ = 0;
};

TEST_F(WatchedLevel, IsReadAgainWhenAnyOfItsFilesComesChangesOrGoes) {
    const LevelWatcher watcher = watch(save("mine.tmx", map_called("First")));
    EXPECT_FALSE(next_reading().is_revision);

    save("sky.gif", tests::small_picture(10));
    const server::LevelFile with_sky = next_reading();
    ASSERT_TRUE(with_sky.level && with_sky.is_revision);
    EXPECT_EQ(with_sky.level->bundle.files.at("sky.gif"), tests::small_picture(10));

    std::filesystem::remove(folder.path / "mine.tmx");
    EXPECT_THAT(next_reading().error, HasSubstr("mine.tmx"));
    save("mine.tmx", map_called("Second"));
    const server::LevelFile second = next_reading();
    ASSERT_TRUE(second.level);
    EXPECT_EQ(second.level->title("en"), "Second");
}

TEST_F(WatchedLevel, ThatWasBrokenAtFirstIsNewOnceItIsMended) {
    const LevelWatcher watcher = watch(save("mine.tmx", "<map"));
    EXPECT_THAT(next_reading().error, HasSubstr("mine.tmx"));
    save("mine.tmx", map_called("Mended"));
    const server::LevelFile mended = next_reading();
    EXPECT_TRUE(mended.level && !mended.is_revision);
}

class HostedLevel : public LevelFiles {
protected:
    bool comes_to_show(const std::string& title) {
        return eventually([&] {
            const content::SharedLevel& level = guest.frame().showing().level.content;
            return level && level->title("en") == title;
        });
    }

    LiveNetwork network{true, {.port = 0, .level = save("mine.tmx", map_called("First"))}};
    std::unique_ptr<client::Hosting> hosting = network.host({"Party"});
    Visitor guest{network, hosting->addresses().at(0)};
};

TEST_F(HostedLevel, ReachesTheGuestAtEachSaveAndOutlastsABrokenOne) {
    ASSERT_TRUE(comes_to_show("First"));
    save("mine.tmx", "<map");
    ASSERT_TRUE(eventually([&] { return !guest.frame().status().error.empty(); }));
    EXPECT_THAT(guest.client.status().error, HasSubstr("mine.tmx"));
    EXPECT_THAT(guest.client.status().error, testing::Not(HasSubstr(folder.path.filename().string())));
    EXPECT_TRUE(comes_to_show("First"));
    save("mine.tmx", map_called("Second"));
    EXPECT_TRUE(comes_to_show("Second"));
    EXPECT_TRUE(eventually([&] { return guest.frame().status().error.empty(); }));
}

TEST_F(HostedLevel, IsPlayedWhateverTheGuestsOwnCopySays) {
    ASSERT_TRUE(comes_to_show("First"));
    // The names that a host sends would be found from the working folder, if they were ever opened.
    const tests::TempFolder own;
    std::ofstream(own.path / "mine.tmx") << map_called("Guest");
    std::ofstream(own.path / "sky.gif") << tests::small_picture(10);
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(own.path);
    save("mine.tmx", map_called("Host"));
    EXPECT_TRUE(comes_to_show("Host"));
    std::filesystem::current_path(before);
    EXPECT_EQ(guest.client.showing().level.content->map.pictures.at(0).bytes, "");
    EXPECT_EQ(content::read_from_disk(own.path / "mine.tmx", 1 << 20), map_called("Guest"));
}

TEST_F(HostedLevel, IsStillWatchedAfterAnotherFileCouldNotBePlayed) {
    ASSERT_TRUE(comes_to_show("First"));
    for (const char* name : {"cat.png", "other.tmx"}) {
        hosting->play_file(save(name, "not a map"));
        ASSERT_TRUE(eventually([&] {
            guest.frame();
            return std::ranges::any_of(guest.client.poll_happenings(), [](const client::Happening& happening) {
                const auto* refusal = std::get_if<wire::Refusal>(&happening);
                return refusal != nullptr && refusal->reason.code == "bad_level";
            });
        }));
    }
    save("mine.tmx", map_called("Second"));
    ASSERT_TRUE(comes_to_show("Second"));
    save("other.tmx", map_called("Other"));
    ASSERT_TRUE(comes_to_show("Other"));
    save("other.tmx", map_called("Other again"));
    EXPECT_TRUE(comes_to_show("Other again"));
}

}  // namespace
}  // namespace piggyback::apps
