#include "session.hpp"

#include <algorithm>
#include <utility>

namespace piggyback::game {
namespace {

constexpr std::size_t kLogLines = 6;

/// In the order of News::content. Those with no name are the link's own chatter.
constexpr std::array<std::string_view, std::variant_size_v<decltype(client::News::content)>> kNewsNames{
    "LOGIN_RES", "STATE_SHORT", "STATE_LONG", "STATE_SHORT", "",         "ROSTER", "SIGNAL", "REFUSAL", "STATUS",
    "",          "LEVEL",       "",           "BOARD",       "ACCEPTED", "REPLAY", "",       "BYE"};

}  // namespace

Session::Session(Network& network, wire::Address address, const wire::LoginRequest& login,
                 const client::Impairment& impairment, std::unique_ptr<Hosting> hosting)
    : password(login.password),
      address_(std::move(address)),
      hosting_(std::move(hosting)),
      connection_(network.join(address_, login, impairment)) {}

void Session::frame(Time now) {
    for (const client::News& news : connection_->take_news()) {
        note(news);
        client_.handle(news);
    }
    client_.frame(now);
    happenings_ = client_.poll_happenings();
    if (hosting_ && client_.has_joined() && !next_file_.empty()) hosting_->play_file(std::exchange(next_file_, ""));
    if (opening && client_.has_joined()) {
        client_.request(*opening);
        opening.reset();
    }
    flush();
}

void Session::set_keys(const sim::CouchKeys& keys, Time now) {
    client_.set_keys(twin.share(keys, client_.roster()), now);
    flush();
}

void Session::request(wire::ClientMessage message) {
    client_.request(std::move(message));
    flush();
}

bool Session::is_own(sim::PlayerId id) const {
    return id != 0 && std::ranges::count(client_.roster().seats, id) > 0;
}

bool Session::is_playing() const {
    return std::ranges::any_of(client_.bodies(), [this](const client::Body& body) { return is_own(body.id); });
}

std::vector<wire::Member> Session::people() const {
    const wire::Roster& roster = client_.roster();
    std::vector<wire::Member> members = roster.members;
    std::erase_if(members, [&](const wire::Member& member) { return roster.is_twin(member.id); });
    return members;
}

int Session::head_count() const {
    const wire::Roster& roster = client_.roster();
    const auto is_person = [&](const wire::Member& member) { return !roster.is_twin(member.id); };
    return static_cast<int>(std::ranges::count_if(roster.members, is_person));
}

void Session::flush() {
    for (client::Outgoing& outgoing : client_.poll_outgoing()) connection_->send(std::move(outgoing));
}

void Session::note(const client::News& news) {
    const std::string_view what = kNewsNames.at(news.content.index());
    if (what.empty()) return;
    if (log_.empty() || log_.back().what != what) log_.push_back({std::string(what)});
    ++log_.back().count;
    if (log_.size() > kLogLines) log_.pop_front();
}

}  // namespace piggyback::game
