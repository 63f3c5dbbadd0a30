// Every prop in the table at once, with random properties, among people who mash keys, come and go.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <random>

#include "draft.hpp"
#include "piggyback/sim/detail/prop_type.hpp"
#include "piggyback/sim/recording.hpp"
#include "piggyback/wire/packets.hpp"

namespace piggyback::content {
namespace {

class Jumble {
public:
    explicit Jumble(unsigned seed) : dice_(seed) {
        Draft draft{.properties = {{"piggyback", "2"}}};
        draft.things[4] = {"", {0, 0, 16, 1}, {{"solid", "true"}}};
        for (int id = 5; const sim::PropType* type : sim::all_prop_types()) {
            if (type->traits.needs_arena || type->kind == sim::Kind::door || roll(2) == 0) continue;
            const bool is_zone = type->traits.harmless && !type->traits.solid;
            // Solids are clear of the spawn and of each other, as a sound level's are.
            const bool blocks = type->traits.solid || type->traits.falls;
            if (blocks && solids_ == kMostSolids) continue;
            const Area area = blocks    ? Area{2 * solids_++, 3 + roll(4), 2, 1}
                              : is_zone ? Area{roll(6), 0, 14, 9}
                                        : Area{roll(18), 5 + roll(3), 2, 2};
            draft.things[id++] = {std::string(type->name), area, properties_for(*type)};
        }
        level = draft.load().rules;
        world = sim::begin(level, std::vector{1, 2, 3, 5, 8});
    }

    void advance() {
        using What = sim::RecordedEvent::What;
        const sim::PlayerId id = 1 + roll(8);
        const What what = std::array{What::join, What::come_back, What::leave, What::drop_out}.at(roll(4));
        if (roll(40) == 0) sim::perform(world, level, {.what = what, .id = id}, 0);
        if (roll(3) == 0) keys_.at(id) = static_cast<sim::Keys>(roll(1 << sim::kKeyCount));
        sim::step(world, level, keys_);
    }

    bool has_body_inside_another() const {
        std::vector<sim::Box> boxes;
        for (const sim::Player& player : world.players) {
            if (player.presence == sim::Presence::here) boxes.push_back(player.box());
        }
        const std::vector<sim::Prop>& props = level.props(world.players.size());
        for (std::size_t index = 0; index < props.size(); ++index) {
            if (sim::traits_of(props[index]).falls) boxes.push_back(sim::box_of(props[index], world.props[index]));
        }
        return std::ranges::any_of(boxes, [&](const sim::Box& body) {
            const auto is_hit = [&](const sim::Box& other) { return &other != &body && other.overlaps(body); };
            return level.ground.overlaps(body) || std::ranges::any_of(boxes, is_hit);
        });
    }

    wire::Bytes snapshot() const {
        return wire::pack_snapshot(1, 0, 0,
                                   wire::pack_world(world, std::vector<std::uint8_t>(world.players.size()), {1}));
    }

    int roll(int sides) { return static_cast<int>(dice_() % sides); }

    sim::Level level;
    sim::World world;

private:
    static constexpr int kMostSolids = 10;

    Properties properties_for(const sim::PropType& type) {
        Properties chosen;
        for (const sim::Property& property : type.properties) {
            const std::string name(property.name);
            if (!property.words.empty()) {
                chosen[name] = property.words[roll(static_cast<int>(property.words.size()))];
            } else if (name != "pair" && roll(2) == 0) {
                chosen[name] = std::to_string(roll(property.type == sim::Property::Type::flag ? 2 : 4));
            }
        }
        return chosen;
    }

    std::mt19937 dice_;
    sim::Inputs keys_{};
    int solids_ = 0;
};

std::optional<sim::World> world_in(const wire::Bytes& bytes) {
    const auto packet = wire::unpack_from_server(1, bytes);
    const auto* snapshot = packet ? std::get_if<wire::Snapshot>(&packet->content) : nullptr;
    return snapshot != nullptr ? std::optional(snapshot->world) : std::nullopt;
}

RC_GTEST_PROP(AllProps, LeavesNobodyInsideAnotherAndTravelsExactly, (unsigned seed)) {
    Jumble jumble(seed);
    for (int step = 0; step < 500; ++step) {
        jumble.advance();
        RC_ASSERT(!jumble.has_body_inside_another());
        RC_ASSERT(sim::belongs_to(jumble.world, jumble.level));
        if (step % 25 == 0) RC_ASSERT(world_in(jumble.snapshot()) == jumble.world);
    }
}

RC_GTEST_PROP(AllProps, ThatIsDamagedIsRefusedOrCanBePlayedOn, (unsigned seed)) {
    Jumble jumble(seed);
    for (int step = 0; step < 200; ++step) jumble.advance();
    for (int tries = 0; tries < 20; ++tries) {
        wire::Bytes bytes = jumble.snapshot();
        bytes[jumble.roll(static_cast<int>(bytes.size()))] = static_cast<char>(jumble.roll(256));
        std::optional<sim::World> world = world_in(bytes);
        if (!world || !sim::belongs_to(*world, jumble.level)) continue;
        for (int step = 0; step < 5; ++step) sim::step(*world, jumble.level, {0, sim::kDown, sim::kUp | sim::kJump});
        RC_ASSERT(sim::belongs_to(*world, jumble.level));
    }
}

}  // namespace
}  // namespace piggyback::content
