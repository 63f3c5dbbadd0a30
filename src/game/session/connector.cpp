#include "session/connector.hpp"

#include "piggyback/wire/text.hpp"
#include "saves/look_names.hpp"

namespace piggyback::game {

wire::LoginRequest Connector::login(const std::string& password) const {
    return {fixed_name.value_or(preferences_.name()), password, wire::kNativeVersion, launch_.spectate};
}

void Connector::host() {
    // With --connect, the password on the command line is another party's.
    const std::string password = launch_.connect ? "" : launch_.password;
    const wire::LoginRequest request = login(password);
    const std::string party =
        wire::printable(preferences_.strings()("party.default_name", request.nickname), wire::kPartyNameLimit);
    std::unique_ptr<client::Hosting> hosting = network_.host({party, password});
    const wire::Address own{"127.0.0.1", hosting->port()};
    const client::Impairment impairment = launch_.playtest > 0 ? client::Impairment{} : launch_.impairment;
    session_ =
        std::make_unique<Session>(network_, client::Visit::Options{own, request, impairment}, std::move(hosting));
    wear_saved_look();
}

void Connector::join(const wire::Address& address, const std::string& password) {
    session_ =
        std::make_unique<Session>(network_, client::Visit::Options{address, login(password), launch_.impairment});
    wear_saved_look();
}

/// A play-test's windows would all want the same.
void Connector::wear_saved_look() {
    std::optional<LocalPlayer> first = session_->local_player(0);
    if (!first || fixed_name) return;
    first->colour = choice_named(kColourNames, preferences_.settings().colour);
    first->hat = choice_named(kHatNames, preferences_.settings().hat);
    session_->seat(0, std::move(*first));
}

void Connector::frame(Time now) {
    if (session_) session_->frame(now);
    keep_played(false);
}

void Connector::end_session() {
    keep_played(true);
    session_.reset();
}

void Connector::keep_played(bool leaving) {
    if (!session_) return;
    for (content::Played& played : session_->visit.client().poll_played(leaving)) {
        keep_(played);
        session_->last_played = std::make_shared<content::Played>(std::move(played));
    }
}

const client::Search& Connector::start_search() {
    if (!search_) search_ = network_.search();
    return *search_;
}

}  // namespace piggyback::game
