// What players stored with a release opens whole, and plays as it did.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "piggyback/content/replay.hpp"
#include "piggyback/content/tables.hpp"
#include "piggyback/store/records.hpp"
#include "piggyback/store/scores.hpp"
#include "piggyback/wire/packets.hpp"
#include "released.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::tests {
namespace {

struct ReleasedReplay {
    std::string name;
    std::string last_hash;
    /// Checksums over every step, since a rewind hides what came before it from the last world.
    std::uint64_t world_hashes = 0;
    std::uint64_t snapshot_bytes = 0;

    content::Replay load() const { return content::read_replay(released_file(name + ".json")); }
    friend std::ostream& operator<<(std::ostream& out, const ReleasedReplay& replay) { return out << replay.name; }
};

/// The numbers are those that 1.0.0 computed.
std::vector<ReleasedReplay> released_replays() {
    return {
        {"level-1-2", "d4ef6c5b248badd4", 0x4b554e446742fd50, 0x1dae73ad4bc96d66},
        {"level-2-3", "28623d26e0c08d26", 0xefdd0163eac8da9e, 0xd90b37c1081a8dfa},
        {"level-3-3", "7003517aa2be70ec", 0x4bb75bfde708fed8, 0x54c18ffad32ac666},
        {"level-4-4", "58a61a7155f99d0a", 0x695ca1ab7cfc26b3, 0xba0b303597410d8f},
        {"level-5-3", "21cb466523ba116d", 0x89ada20932de798d, 0xe4909093094b1d13},
        {"level-6-4", "7d0613b7ae8ff9e0", 0x735228824c32f57d, 0xf33a281ac993f8ef},
        {"level-edited", "d27a035b829cac92", 0x150771961984ad58, 0x0f32d01437c9571c},
        {"dash-alone", "7bd2e60ef8252deb", 0xb393779dbb83860a, 0x5bff5e50ee2c746a},
        {"dash-party", "7fdcefb014e0df52", 0x33ef79d6efc48013, 0xa64d941491cd21ef},
    };
}

class ReplayOfTheRelease : public testing::TestWithParam<ReleasedReplay> {};

TEST_P(ReplayOfTheRelease, VerifiesAndIsWrittenAgainByteForByte) {
    const content::Played played = content::verify(GetParam().load());
    const auto& [id, level, recording, claim] = played.replay;
    const content::Replay again = content::conclude(id, level, recording, played.world).replay;
    EXPECT_EQ(again.claim.hash, GetParam().last_hash);
    EXPECT_TRUE(content::write_replay(again) == released_file(GetParam().name + ".json"));
}

TEST_P(ReplayOfTheRelease, GivesTheSameWorldAndSnapshotAtEveryStep) {
    const content::Replay replay = GetParam().load();
    std::uint64_t world_hashes = 0;
    std::uint64_t snapshot_bytes = 0;
    for (sim::Playback playback(replay.level->rules, replay.recording); playback.step();) {
        const sim::World& world = playback.world();
        const std::vector<std::uint8_t> key_ages(world.players.size(), static_cast<std::uint8_t>(playback.tick() % 32));
        const wire::Bytes packed = wire::pack_world(world, key_ages, {3, 7}, {2, playback.tick(), 9});
        world_hashes = 31 * world_hashes + sim::hash(world);
        for (const char byte : packed) snapshot_bytes = 31 * snapshot_bytes + static_cast<std::uint8_t>(byte);
        if (playback.tick() % 10 != 0) continue;
        const auto packet = wire::unpack_from_server(1, wire::pack_snapshot(1, 0, 0, packed));
        ASSERT_TRUE(packet && std::get<wire::Snapshot>(packet->content).world == world) << playback.tick();
    }
    EXPECT_EQ(world_hashes, GetParam().world_hashes);
    EXPECT_EQ(snapshot_bytes, GetParam().snapshot_bytes);
}

INSTANTIATE_TEST_SUITE_P(, ReplayOfTheRelease, testing::ValuesIn(released_replays()));

TEST(ReplaysOfTheRelease, BetweenThemUseEveryPropAndEveryEvent) {
    std::set<sim::Kind> props;
    std::set<sim::RecordedEvent::What> events;
    for (const ReleasedReplay& released : released_replays()) {
        const content::Replay replay = released.load();
        const std::size_t players = sim::Playback(replay.level->rules, replay.recording).world().players.size();
        for (const sim::Prop& prop : replay.level->rules.props(players)) {
            if (prop.present) props.insert(prop.kind);
        }
        for (const sim::RecordedEvent& event : replay.recording.events()) events.insert(event.what);
    }
    EXPECT_EQ(props.size(), 21U);
    EXPECT_EQ(events.size(), 10U);
}

TEST(SettingsOfTheRelease, OpenWhole) {
    const TempFolder folder;
    std::filesystem::copy(released_path("settings.json"), folder.path);
    store::SettingsFile file(folder.path);
    const store::Settings expected{.name = "민아 Zoë",
                                   .language = "ko",
                                   .left_keys = {20, 8, 225, 29, 27},
                                   .right_keys = {92, 94, 98, 96, 93},
                                   .pad_buttons = {32, 33, 1, 34, 35},
                                   .effects_volume = 35,
                                   .music_volume = 0,
                                   .full_screen = true,
                                   .vsync = false,
                                   .frame_cap = 144,
                                   .reduced_motion = true,
                                   .hints_seen = true,
                                   .recent_addresses = {"10.0.0.7:5001", "pig.local"}};
    EXPECT_EQ(file.get(), expected);
    EXPECT_FALSE(file.take_trouble());
}

TEST(RecordsOfTheRelease, OpenWholeWithTheirReplays) {
    const TempFolder folder;
    std::filesystem::copy(released_path("records.sqlite"), folder.path);
    store::Records records(folder.path);
    EXPECT_EQ(records.best_times(), (store::BestTimes{{"1-1", {{2, 4321}, {8, 6000}}}, {"6-4", {{4, 15075}}}}));
    EXPECT_FALSE(records.take_trouble());

    const std::string tables = "076076b13c04ea49";
    const sim::HighScore alone{1, 153'506'000'000, 5, 12000, 1, "Bot 1"};
    sim::HighScore party{2, 70'358'500'000, 4, 7948, 4, "Mina, 민아, Zoë, Олег"};
    store::Scores own(folder.path, store::Scores::Board::own);
    EXPECT_THAT(own.top(tables), testing::ElementsAre(alone, party));
    party.id = 3;
    EXPECT_THAT(store::Scores(folder.path, store::Scores::Board::server).top(tables), testing::ElementsAre(party));

    const content::Played played = content::verify(content::read_replay(own.replay(alone.id).value()));
    EXPECT_EQ(content::high_score_of(played).score, alone.score);
    EXPECT_EQ(content::fingerprint(*played.replay.level), tables);
    EXPECT_FALSE(own.take_trouble());
}

}  // namespace
}  // namespace piggyback::tests
