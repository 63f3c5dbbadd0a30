// From choosing a party to standing in it, or to the reason why not.
#include <algorithm>
#include <utility>

#include "menus/menus.hpp"
#include "piggyback/wire/text.hpp"
#include "screens.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kLongestCause = 300;
/// A party on the LAN answers sooner than this, so usually nothing is shown at all.
constexpr double kQuietSeconds = 0.25;
constexpr double kAdviceSeconds = 2;

wire::LoginRequest login_for(const Station& station, const std::string& password) {
    return {station.fixed_name.value_or(station.shared.name()), password, wire::kNativeVersion,
            station.shared.launch.spectate};
}

void remember(Shared& shared, const std::string& address) {
    shared.change_settings([&](store::Settings& settings) {
        std::vector<std::string>& recent = settings.recent_addresses;
        std::erase(recent, address);
        recent.insert(recent.begin(), address);
        recent.resize(std::min(recent.size(), kRecentAddresses));
    });
}

/// Sits on the joining page. If that is closed before the party is reached, the attempt ends with it.
class Attempt : public scene::Component {
public:
    Attempt(Station& station, bool typed, GameObject& card, GameObject& advice)
        : station_(station), typed_(typed), card_(card), advice_(advice) {}

private:
    void update(double dt) override {
        waited_ += dt;
        card_.set_active(waited_ > kQuietSeconds);
        advice_.set_active(waited_ > kAdviceSeconds);
        const client::Client& client = station_.session->client();
        if (const std::optional<wire::Reason> reason = client.ending()) {
            fail(*reason, wire::Address(station_.session->address()));
        } else if (client.has_joined() && !std::exchange(joined_, true)) {
            if (typed_) remember(station_.shared, station_.session->address().text());
            // Straight from the command line there is no screen to fade from.
            is_from_home() ? station_.fade_to(party_screen) : station_.show(party_screen);
        }
    }

    void on_destroy() override {
        if (!joined_) station_.session.reset();
    }

    bool is_from_home() const { return station_.search != nullptr; }

    void fail(const wire::Reason& reason, const wire::Address& address) {
        if (joined_) return;  // the party screen is coming, and will report it
        is_from_home() ? station_.pages().back() : station_.show(home_screen);
        const std::string words = station_.shared.strings.reason(reason);
        if (reason.code.starts_with("password")) {
            station_.pages().open(password_page(address, words, typed_));
        } else {
            station_.pages().open(notice_page("notice.could_not_join", address.text() + "\n" + words));
        }
    }

    Station& station_;
    bool typed_;
    GameObject& card_;
    GameObject& advice_;
    double waited_ = 0;
    bool joined_ = false;
};

void wait_for_party(Station& station, bool typed) {
    const auto page = [typed](Station& same, GameObject& root) {
        GameObject& card = root.add_child("card");
        add_card(card, {720, 340}, same.text("joining.title", same.session->address().text()));
        GameObject& advice = card.add_child("advice");
        add_paragraph(advice, same.text("joining.advice"), {0, -10}, 640);
        const auto cancel = [&same] { same.search ? same.pages().back() : same.show(home_screen); };
        add_button(same, card, "cancel", {0, 112}, cancel, {220, 52});
        root.add<OnInput>([cancel](const platform::Event& event) {
            const bool cancelled =
                pressed_key(event) == platform::key::kEscape || pressed_button(event) == platform::pad::kB;
            if (cancelled) cancel();
            return cancelled;
        });
        card.set_active(false);
        root.add<Attempt>(same, typed, card, advice);
    };
    station.pages().open(page, true);
}

}  // namespace

void start_hosting(Station& station) {
    const Launch& launch = station.shared.launch;
    const std::string password = launch.connect ? "" : launch.password;  // that one was another party's
    const wire::LoginRequest login = login_for(station, password);
    const std::string party =
        wire::printable(station.text("party.default_name", login.nickname), wire::kPartyNameLimit);
    std::unique_ptr<client::Hosting> hosting = station.shared.network.host({party, password});
    const wire::Address own{"127.0.0.1", hosting->port()};
    const client::Impairment impairment = launch.playtest > 0 ? client::Impairment{} : launch.impairment;
    station.session = std::make_unique<Session>(station.shared.network, client::Visit::Options{own, login, impairment},
                                                std::move(hosting));
    wait_for_party(station, false);
}

void host_or_explain(Station& station) {
    try {
        start_hosting(station);
    } catch (const content::BadMap& error) {
        station.pages().open(notice_page("notice.could_not_host", wire::printable(error.what(), kLongestCause)));
    } catch (const std::runtime_error& error) {
        station.pages().open(notice_page("notice.could_not_host", station.text("notice.no_port", error.what())));
    }
}

void start_joining(Station& station, const wire::Address& address, const std::string& password, bool typed) {
    station.session = std::make_unique<Session>(
        station.shared.network,
        client::Visit::Options{address, login_for(station, password), station.shared.launch.impairment});
    wait_for_party(station, typed);
}

}  // namespace piggyback::game
