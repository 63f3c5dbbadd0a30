#include "prop_rules.hpp"

namespace piggyback::sim::props::checkpoint {
namespace {

constexpr Length kHighestPass = 7 * kBodySize;

/// With legs, a flag also counts for whoever passes over it, on a tower or in a jump, up to any ceiling.
bool passes(const Arena& arena, const Prop& flag, const Box& body) {
    const Box above{flag.box.left, flag.box.bottom + kBodySize, flag.box.right, std::max(body.top, flag.box.top)};
    return body.overlaps(flag.box) ||
           (body.overlaps(above) &&
            !arena.level.ground.overlaps({flag.box.middle_x(), above.bottom, flag.box.middle_x() + 1, body.bottom}));
}

/// Each player has their own, so that nobody is carried past a puzzle by falling. With legs it only moves on.
void touch(Arena& arena) {
    const Box party = arena.party_bounds();
    const bool has_legs = !arena.level.leg_starts.empty();
    arena.each_prop(Kind::checkpoint, [&](const Prop& flag, const PropState& /*state*/, int index) {
        const Box reach = has_legs ? extended(flag.box, Side::up, kHighestPass) : flag.box;
        if (!party.overlaps(reach)) return;
        for (const Body& body : arena.players()) {
            if (!body.box().overlaps(reach) || (has_legs && body.player->checkpoint >= kFirstProp + index)) continue;
            if (passes(arena, flag, body.box())) body.player->checkpoint = kFirstProp + index;
        }
    });
}

constexpr std::array kProperties{
    property::since(2, property::flag("cuts", true, "it starts a [leg](#legs)",
                                      [](Prop& prop, double holds) { prop.cuts = holds != 0; })),
    property::since(2, property::count("takes", 0, "how many start that leg here, or with 0 all",
                                       [](Prop& prop, double players) { prop.takes = static_cast<int>(players); }))};

}  // namespace

constinit const PropType kType{
    .kind = Kind::checkpoint,
    .name = "checkpoint",
    .summary = "Whoever touches it returns there after a fall. They count in the order of their object ids",
    .traits = {.stands = true, .harmless = true},
    .clearance = Clearance::foot,
    .properties = kProperties,
    .rules = {.sense = touch},
};

}  // namespace piggyback::sim::props::checkpoint
