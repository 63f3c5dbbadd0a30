// The menu pages. Those that keep something while they are open are made by a function.
#pragma once

#include "station.hpp"
#include "ui/paged_list.hpp"

namespace piggyback::game {

/// How many typed addresses are kept and offered.
inline constexpr std::size_t kRecentAddresses = 4;

void home_page(Station& station, GameObject& root);
Pages::Page address_page();
Pages::Page password_page(const wire::Address& address, const std::string& why, bool typed);
Pages::Page notice_page(const std::string& title_key, const std::string& text);
/// Asks before something that cannot be undone. The focus starts on Cancel.
Pages::Page confirm_page(const std::string& question, const std::string& action_key,
                         const std::function<void()>& action);

void settings_page(Station& station, GameObject& root);
void bindings_page(Station& station, GameObject& root);
void help_page(Station& station, GameObject& root);

void party_menu(Station& station, GameObject& root);
Pages::Page chat_page();
void level_select_page(Station& station, GameObject& root);

Pages::Page records_page();
Pages::Page replay_page(std::shared_ptr<const content::Replay> shown);

void add_logo(GameObject& parent, Vec2 at, double size);
void add_name_field(Station& station, GameObject& parent, Vec2 at, Vec2 size);
/// The parties on the LAN, kept up to date, on a card with its middle at `at`.
void add_party_card(Station& station, GameObject& parent, Vec2 at);
/// Only its rows, the first of them at `at`.
void add_party_rows(Station& station, GameObject& parent, Vec2 at, const PagedList::Layout& layout);

/// An action that opens `page`.
inline std::function<void()> opens(Station& station, Pages::Page page) {
    return [&station, page = std::move(page)] { station.pages().open(page); };
}

}  // namespace piggyback::game
