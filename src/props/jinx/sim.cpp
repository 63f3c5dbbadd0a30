#include "prop_rules.hpp"

namespace piggyback::sim::props::jinx {
namespace {

constexpr Keys kAllKeys = (1 << kKeyCount) - 1;

/// One who is out stays in the round, or everyone's keys would change for that moment.
bool is_jinxed(const Prop& jinx, const Player& player) {
    if (player.presence == Presence::out) return player.box().shares_columns(jinx.box);
    return player.presence != Presence::indoors && holds_middle_of(jinx.box, player.box());
}

void share(const Prop& jinx, Effects& effects, bool is_odd_seat, PlayerId next) {
    switch (jinx.sharing) {
        case Sharing::swap:
        case Sharing::lend_jump:
            effects.lender = next;
            effects.borrowed = jinx.sharing == Sharing::swap ? kAllKeys : kJump;
            break;
        case Sharing::all_jump:
            effects.borrowed = kJump;
            break;
        case Sharing::split_jump:
            effects.lost = is_odd_seat ? kJump : kLeft | kRight;
            break;
        case Sharing::split_ways:
            effects.lost = is_odd_seat ? kLeft : kRight;
            break;
    }
}

void share_out(Arena& arena) {
    std::vector<Player>& players = arena.world.players;
    for (Player& player : players) {
        player.effects.lender = 0;
        player.effects.borrowed = player.effects.lost = 0;
    }
    arena.each_prop(Kind::jinx, [&](const Prop& jinx, const PropState& /*state*/, int index) {
        for (std::size_t seat = 0; seat < players.size() && arena.is_active(index); ++seat) {
            if (!is_jinxed(jinx, players[seat])) continue;
            std::size_t next = (seat + 1) % players.size();
            while (!is_jinxed(jinx, players[next])) next = (next + 1) % players.size();
            share(jinx, players[seat].effects, seat % 2 == 0, players[next].id);
        }
    });
}

constexpr std::array<property::Choice<Sharing>, 5> kSharings{{{"swap", Sharing::swap},
                                                              {"lend_jump", Sharing::lend_jump},
                                                              {"all_jump", Sharing::all_jump},
                                                              {"split_jump", Sharing::split_jump},
                                                              {"split_ways", Sharing::split_ways}}};
constexpr std::array kProperties{property::choice<&Prop::sharing, kSharings>("rule", Sharing::swap)};
constexpr std::array kPresets{Preset{"rule"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::jinx,
    .name = "jinx",
    .since = 2,
    .summary = "A zone in which the [keys are shared out](#shared-keys)",
    .traits = {.obeys_wires = true, .harmless = true},
    .properties = kProperties,
    .presets = kPresets,
    .rules = {.sense = share_out},
};

}  // namespace piggyback::sim::props::jinx
