#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <random>

#include "piggyback/wire/packets.hpp"

namespace piggyback::wire {
namespace {

using namespace std::string_literals;
using Files = std::map<std::string, std::string>;

template <typename Message, typename Decode>
Message read_back(const Bytes& bytes, Decode decode) {
    FrameReader reader;
    reader.feed(bytes);
    return std::get<Message>(decode(reader.next(kBodyLimitFromServer).value_or(Frame{})).value_or(Bye{}));
}

template <typename Message>
Message sent_up(const Message& message) {
    return read_back<Message>(encode_from_client(message), decode_from_client);
}

template <typename Message>
Message sent_down(const Message& message) {
    return read_back<Message>(encode_from_server(message), decode_from_server);
}

TEST(LevelMessages, CarryEveryMotionAndHold) {
    for (int motion = 0; motion <= static_cast<int>(Motion::level); ++motion) {
        const Proposal proposal{static_cast<Motion>(motion), motion == static_cast<int>(Motion::level) ? "2-3" : ""};
        EXPECT_EQ(sent_up(proposal), proposal);
        const Vote vote{proposal, "미나", 3, 2, 8, 1LL << 40, (1LL << 40) + 400, motion % 2 == 0};
        const Status status{static_cast<Hold>(motion % 4), vote, "a.tmx: line 3", motion % 2 == 1};
        EXPECT_EQ(sent_down(status), status);
    }
    EXPECT_EQ(sent_down(Status{}), Status{});
    for (const bool yes : {true, false}) EXPECT_EQ(sent_up(Ballot{yes}).yes, yes);
    EXPECT_EQ(sent_down(Roster{.twin = 2}).twin, 2);
}

TEST(LevelMessages, IgnoreWhatIsUnknownAndRefuseWhatIsWrong) {
    EXPECT_FALSE(decode_from_client({26, R"({"Motion": "dance"})"}));
    const auto status = decode_from_server({25, R"({"Hold": "nap", "Vote": {"Motion": "dance"}})"});
    EXPECT_EQ(std::get<Status>(status.value_or(Bye{})), Status{});
    EXPECT_THROW(decode_from_client({27, "{}"}), Malformed);
    EXPECT_THROW(decode_from_server({25, R"({"Vote": 3})"}), Malformed);
    EXPECT_THROW(decode_from_server({24, "\1\0\0"s}), Malformed);
    EXPECT_THROW(sent_down(LevelPart{0, 1, "x"}), Malformed);
    EXPECT_THROW(sent_down(LevelPart{1, kPackedLevelLimit + 1, "x"}), Malformed);
}

RC_GTEST_PROP(PackedLevels, CarryAnyNamesAndBytes, (const std::string& id, const Bytes& map, const Files& files)) {
    const Bytes packed = pack_level({id, map, files});
    const LevelPart part = sent_down(LevelPart{7, packed.size(), packed});
    const LevelFiles level = unpack_level(part.bytes);
    RC_ASSERT(part.serial == 7 && part.total == packed.size());
    RC_ASSERT(level.id == id && level.map == map && level.files == files);
}

TEST(PackedLevels, AreRefusedWhenCutShortInAFile) {
    const Bytes packed = pack_level({"", "a.tmx", {{"a.tmx", "<map/>"}}});
    const std::size_t without_files = pack_level({"", "a.tmx", {}}).size();
    for (std::size_t size = 0; size < packed.size(); ++size) {
        if (size == without_files) continue;
        EXPECT_THROW(unpack_level(packed.substr(0, size)), Malformed) << size;
    }
}

/// One prop of every kind, in a heap around the spawn.
sim::Level jumble(std::mt19937& dice) {
    sim::Level level = sim::playground();
    level.spawn.right = level.spawn.left + 9 * sim::kBodySize;
    const auto below = [&dice](int limit) { return static_cast<int>(dice() % limit); };
    std::vector<sim::Prop> props;
    for (int index = 0; index <= static_cast<int>(sim::Kind::light); ++index) {
        const auto kind = static_cast<sim::Kind>(index);
        const sim::Length side = (1 + below(kind == sim::Kind::rope ? 9 : 2)) * sim::kBodySize;
        const bool travels = kind == sim::Kind::lift || kind == sim::Kind::platform;
        props.push_back({.kind = kind,
                         .box = sim::Box{0, 0, side, side}.moved(below(20) * sim::kBodySize, below(2) * sim::kBodySize),
                         .facing = static_cast<sim::Side>(below(4)),
                         .travel_y = travels ? 3 * sim::kBodySize : 0,
                         .speed = 1 + below(900),
                         .rope_length = 3 * sim::kBodySize,
                         .duration = below(360'000)});
    }
    level.layouts.fill(props);
    return level;
}

sim::World played(const sim::Level& level, std::mt19937& dice) {
    sim::World world = sim::begin(level, std::vector{1, 2, 4, 7, 8, 20, 63, 64});
    sim::Inputs inputs{};
    for (auto steps = dice() % 400; steps > 0; --steps) {
        inputs[world.players[dice() % 8].id] = static_cast<sim::Keys>(dice() % 32);
        sim::step(world, level, inputs);
    }
    return world;
}

Bytes packed(const sim::World& world, Scene scene) {
    return pack_snapshot(1, 0, 0, pack_world(world, std::vector<std::uint8_t>(world.players.size()), scene));
}

RC_GTEST_PROP(WorldsWithProps, TravelExactlyInOneDatagram, (unsigned seed, bool paused, bool cleared)) {
    std::mt19937 dice(seed);
    sim::World world = played(jumble(dice), dice);
    world.paused = paused;
    world.cleared = cleared;
    const Scene scene{static_cast<LevelSerial>(1 + seed % 100'000), static_cast<std::uint8_t>(dice())};
    const Bytes bytes = packed(world, scene);
    const auto snapshot = std::get<Snapshot>(unpack_from_server(1, bytes).value_or(ServerPacket{}).content);
    RC_ASSERT(snapshot.world == world && snapshot.scene == scene && bytes.size() <= kDatagramLimit);
    RC_ASSERT(!unpack_from_server(1, bytes.substr(0, dice() % bytes.size())));
}

TEST(WorldsWithProps, TravelWithTheLargestValuesThatALevelAllows) {
    constexpr sim::BodyId kLast = sim::kFirstProp + sim::kMostProps - 1;
    constexpr sim::Length kFar = 200'000 * sim::kPixel + 1;
    const sim::World world{
        .players = {{.id = 64, .x = -kFar, .carrier = kLast, .return_in = sim::kStepsOut, .checkpoint = kLast}},
        .props = {sim::kMostProps, {kFar, -kFar, -sim::kTopSpeed, kLast, kFar, 360'001, sim::kMostProps + 8, true}},
        .clock = 1LL << 40};
    EXPECT_EQ(std::get<Snapshot>(unpack_from_server(1, packed(world, {1})).value_or(ServerPacket{}).content).world,
              world);
}

RC_GTEST_PROP(WorldsWithProps, ThatAreDamagedAreRefusedOrCanBePlayedOn, (unsigned seed)) {
    std::mt19937 dice(seed);
    const sim::Level level = jumble(dice);
    const Bytes whole = packed(played(level, dice), {1});
    for (int i = 0; i < 20; ++i) {
        Bytes bytes = whole;
        bytes[dice() % bytes.size()] = static_cast<char>(dice());
        auto packet = unpack_from_server(1, bytes);
        auto* snapshot = packet ? std::get_if<Snapshot>(&packet->content) : nullptr;
        if (snapshot == nullptr || !sim::belongs_to(snapshot->world, level)) continue;
        for (int step = 0; step < 5; ++step) sim::step(snapshot->world, level, {});
        RC_ASSERT(sim::belongs_to(snapshot->world, level));
    }
}

}  // namespace
}  // namespace piggyback::wire
