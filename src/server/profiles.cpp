#include "profiles.hpp"

#include <algorithm>
#include <utility>

namespace piggyback::server {

void Profiles::inherit(const std::vector<wire::PlayerRecord>& records) {
    level_ = field_.level().get();
    for (const wire::PlayerRecord& record : records)
        wishes_.at(record.id) = {.colour = record.colour, .hat = record.hat, .kept_colour = record.kept_colour};
    for (const sim::Player& player : field_.characters()) wishes_.at(player.id).team = player.team;
}

void Profiles::choose(sim::PlayerId id, std::optional<int> colour, std::optional<int> hat) {
    sim::LookWish& wish = wishes_.at(id);
    const int wanted = colour.value_or(sim::default_look(id).colour);
    const bool is_free = std::ranges::count(wishes_, wanted, &sim::LookWish::kept_colour) == 0;
    if (std::exchange(wish.colour, colour) != colour && is_free) wish.kept_colour.reset();
    wish.hat = hat;
}

void Profiles::update() {
    const bool is_new_level = std::exchange(level_, field_.level().get()) != field_.level().get();
    std::vector<sim::LookWish> present;
    for (sim::PlayerId id = 1; id <= sim::kMaxPlayers; ++id) {
        sim::LookWish& wish = wishes_[id];
        wish.id = id;
        wish.is_distinct = sim::needs_distinct_colours(field_.mode()) && field_.find(id) != nullptr;
        const int team = wish.is_distinct ? field_.find(id)->team : 0;
        if (std::exchange(wish.team, team) != team || is_new_level || !wish.is_distinct) wish.kept_colour.reset();
        if (!field_.name(id).empty()) present.push_back(wish);
    }
    const std::vector<sim::Look> looks = sim::assign_looks(present);
    for (std::size_t at = 0; at < present.size(); ++at) {
        looks_[present[at].id] = looks[at];
        if (present[at].is_distinct) wishes_[present[at].id].kept_colour = looks[at].colour;
    }
}

void Profiles::describe(wire::Member& member) const {
    const sim::Look look = looks_.at(member.id);
    if (look.colour != sim::default_look(member.id).colour) member.colour = look.colour;
    if (look.hat != sim::default_look(member.id).hat) member.hat = look.hat;
}

}  // namespace piggyback::server
