#pragma once

#include "menus/joining.hpp"
#include "ui/paged_list.hpp"

namespace piggyback::game {

/// The parties on the LAN, kept up to date, on a card with its middle at `at`.
void add_party_card(Ui& ui, const client::Search& search, Joining& joining, GameObject& parent, Vec2 at);
/// Only its rows, the first of them at `at`.
void add_party_rows(Ui& ui, const client::Search& search, Joining& joining, GameObject& parent, Vec2 at,
                    const PagedList::Layout& layout);

}  // namespace piggyback::game
