#include "session/connector.hpp"

#include "piggyback/wire/text.hpp"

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
}

void Connector::join(const wire::Address& address, const std::string& password) {
    session_ =
        std::make_unique<Session>(network_, client::Visit::Options{address, login(password), launch_.impairment});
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
    for (const content::Played& played : session_->visit.client().poll_played(leaving)) keep_(played);
}

const client::Search& Connector::start_search() {
    if (!search_) search_ = network_.search();
    return *search_;
}

}  // namespace piggyback::game
