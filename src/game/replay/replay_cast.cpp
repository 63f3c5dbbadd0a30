#include "replay/replay_cast.hpp"

#include <algorithm>

namespace piggyback::game {

void ReplayCast::update(const ReplayPlayer& player) {
    ShownNames::Nicknames nicknames;
    for (const auto* characters : {&player.view().bodies, &player.view().bubbles}) {
        for (const client::Character& character : *characters) nicknames[character.id] = player.name_of(character.id);
    }
    if (std::exchange(nicknames_, nicknames) == nicknames) return;
    // A replay does not say who was a twin. It has its owner's nickname, and only ever that company.
    names_.update(nicknames, mode_.needs_partner && nicknames.size() == 2 ? nicknames.rbegin()->first : 0);

    const bool is_party = party_ != nullptr && std::ranges::all_of(nicknames, [this](const auto& person) {
                              const wire::Member* member = party_->client().member(person.first);
                              return member != nullptr && member->nickname == person.second;
                          });
    std::vector<sim::LookWish> wishes;
    for (const auto& [id, nickname] : nicknames) {
        const sim::Look wanted = is_party ? party_->look_of(id) : sim::default_look(id);
        wishes.push_back({id, wanted.colour, wanted.hat, sim::needs_distinct_colours(mode_)});
        const auto body = std::ranges::find(player.view().bodies, id, &client::Character::id);
        if (body != player.view().bodies.end()) wishes.back().team = body->team;
        if (looks_.contains(id)) wishes.back().kept_colour = looks_.at(id).colour;
    }
    const std::vector<sim::Look> assigned = sim::assign_looks(wishes);
    looks_.clear();
    for (std::size_t at = 0; at < wishes.size(); ++at) looks_[wishes[at].id] = assigned[at];
}

}  // namespace piggyback::game
