#include "piggyback/sim/detail/looks.hpp"

#include <array>
#include <bitset>
#include <map>

namespace piggyback::sim {
namespace {

void assign_colours(std::span<const LookWish> wishes, std::vector<Look>& looks) {
    std::map<int, std::bitset<kColourCount>> by_team;
    std::vector<bool> is_settled(wishes.size());
    const auto offer = [&](const auto& colour_for) {
        for (std::size_t at = 0; at < wishes.size(); ++at) {
            const std::optional<int> colour = colour_for(wishes[at]);
            std::bitset<kColourCount>& taken = by_team[wishes[at].team];
            if (!wishes[at].is_distinct || is_settled[at] || !colour || taken[*colour]) continue;
            looks[at].colour = *colour;
            taken.set(*colour);
            is_settled[at] = true;
        }
    };
    offer([](const LookWish& wish) { return wish.kept_colour; });
    offer([](const LookWish& wish) { return wish.colour; });
    offer([](const LookWish& wish) { return default_look(wish.id).colour; });
    for (int colour = 0; colour < kColourCount; ++colour) offer([colour](const LookWish& /*wish*/) { return colour; });
}

/// A chosen hat goes first, and then those who have changed nothing, so that another's choice does not touch them.
int hat_priority(const LookWish& wish, const Look& wanted) {
    return wish.hat > 0 ? 0 : wanted == default_look(wish.id) ? 1 : 2;
}

void assign_hats(std::span<const LookWish> wishes, std::vector<Look>& looks) {
    // Nobody is handed a hat that has to be earned.
    constexpr int kChoices = kFreeHatCount + 1;
    std::array<std::bitset<kHatCount + 1>, kColourCount> taken;
    std::vector<std::size_t> displaced;
    for (int priority = 0; priority < 3; ++priority) {
        for (std::size_t at = 0; at < wishes.size(); ++at) {
            const auto [colour, hat] = looks[at];
            if (hat_priority(wishes[at], looks[at]) != priority) continue;
            if (taken.at(colour)[hat]) displaced.push_back(at);
            taken.at(colour).set(hat);
        }
    }
    for (const std::size_t at : displaced) {
        auto& [colour, hat] = looks[at];
        for (int tries = 0; tries < kChoices && taken.at(colour)[hat]; ++tries) hat = (hat + 1) % kChoices;
        taken.at(colour).set(hat);
    }
}

}  // namespace

std::vector<Look> assign_looks(std::span<const LookWish> wishes) {
    std::vector<Look> looks;
    looks.reserve(wishes.size());
    for (const LookWish& wish : wishes) {
        const Look usual = default_look(wish.id);
        looks.push_back({wish.colour.value_or(usual.colour), wish.hat.value_or(usual.hat)});
    }
    assign_colours(wishes, looks);
    assign_hats(wishes, looks);
    return looks;
}

}  // namespace piggyback::sim
