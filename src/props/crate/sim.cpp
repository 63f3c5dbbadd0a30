#include <algorithm>
#include <cstdlib>
#include <utility>

#include "prop_rules.hpp"

namespace piggyback::sim::props::crate {
namespace {

constexpr Length kPushSpeed = kWalkSpeed / 2;

/// The weight of those who walk `way` against the crate, or against the back of another who does.
int count_pushers(const Arena& arena, const Body& crate, int way) {
    const PlayerId owner = owner_of(arena.world, arena.props[crate.id - kFirstProp]);
    if (!arena.party_bounds().overlaps(crate.box().moved(-way * kWalkSpeed, 0))) return 0;
    std::vector<const Body*> chain{&crate};
    for (std::size_t next = 0; next < chain.size(); ++next) {
        for (const Body& body : arena.bodies) {
            if (body.player == nullptr || direction(body.player->held) != way || arena.numb[body.id]) continue;
            if ((owner != 0 && body.id != owner) || std::ranges::count(chain, &body) > 0) continue;
            if (body.box().moved(way * kWalkSpeed, 0).overlaps(chain[next]->box())) chain.push_back(&body);
        }
    }
    int weight = 0;
    for (const Body* pusher : std::span(chain).subspan(1)) weight += arena.weight_of(*pusher);
    return weight;
}

void push(Arena& arena) {
    arena.each_prop(Kind::crate, [&](const Prop& crate, PropState& state, int index) {
        const Body& body = *arena.body(kFirstProp + index);
        const int rightward = count_pushers(arena, body, 1) - count_pushers(arena, body, -1);
        state.count = std::abs(rightward);
        if (state.count > 0 && state.count >= crate.need)
            arena.drift[body.id] += rightward > 0 ? kPushSpeed : -kPushSpeed;
    });
}

/// A crate that has fallen waits, below the level, until there is room at its start.
void return_fallen(Arena& arena) {
    arena.each_prop(Kind::crate, [&](const Prop& crate, PropState& state, int index) {
        const Body& body = *arena.body(kFirstProp + index);
        if (body.box().top >= arena.level.view.bottom - 2 * kBodySize) return;
        const PropState fallen = std::exchange(state, {});
        if (!arena.is_free(body, crate.box)) state = {.x = fallen.x, .y = fallen.y};
    });
}

std::string_view problem(const Prop& crate, std::span<const Prop> layout, int players) {
    const int heaviest = std::ranges::count(layout, Size::large, &Prop::size) > 0 ? kHeavy : 1;
    return crate.need > (crate.owner != 0 ? 1 : players) * heaviest
               ? "it needs more pushers than a party can have: try \"n\""
               : "";
}

constexpr std::array kProperties{
    property::need(), property::owner(),
    property::since(
        2, property::count("carried_until", 0, "the last [leg](#legs) that starts with it on the leader's head",
                           [](Prop& prop, double leg) { prop.carried_until = static_cast<int>(leg); }))};
constexpr std::array kPresets{Preset{"need"}, Preset{"owner"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::crate,
    .name = "crate",
    .summary = "Slides when enough push, in a queue or a tower. It falls, can be carried, and returns from a pit",
    .traits = {.falls = true, .stands = true, .is_clue = true},
    .clearance = Clearance::whole,
    .properties = kProperties,
    .presets = kPresets,
    .problem = problem,
    .rules = {.drift = push, .react = return_fallen},
};

}  // namespace piggyback::sim::props::crate
