#include "menus/joining.hpp"

#include <algorithm>
#include <utility>

#include "menus/fields.hpp"
#include "piggyback/wire/text.hpp"
#include "ui/dialogs.hpp"

namespace piggyback::game {
namespace {

Pages::Page password_page(Ui& ui, Joining& joining, const wire::Address& address, const std::string& why, bool typed) {
    return [=, &ui, &joining, password = std::make_shared<std::string>()](GameObject& root) {
        add_card(root, {640, 310}, ui.text("password"));
        add_label(root, why, {0, -63}, {20, kSoftInk, 0.5, 580});
        add_question(ui, root, 1, 85, {.limit = wire::kPasswordLimit}, password,
                     [&ui, &joining, address, typed](const std::string& text) {
                         ui.pages().back();
                         joining.join(address, text, typed);
                     });
    };
}

}  // namespace

/// Sits on the joining page. If that is closed before the party is reached, the attempt ends with it.
class Joining::Attempt : public scene::Component {
public:
    Attempt(Joining& joining, bool typed, GameObject& card, GameObject& advice)
        : joining_(joining), typed_(typed), card_(card), advice_(advice) {}

private:
    /// A party on the LAN answers sooner than this, so usually nothing is shown at all.
    static constexpr double kQuietSeconds = 0.25;
    static constexpr double kAdviceSeconds = 2;

    void update(double dt) override {
        waited_ += dt;
        card_.set_active(waited_ > kQuietSeconds);
        advice_.set_active(waited_ > kAdviceSeconds);
        if (joined_) return;  // the party screen is coming, and reports any ending itself
        const Session& session = *joining_.connector_.session();
        // Copies, as the session ends with this page.
        if (const std::optional<wire::Reason> reason = session.client().ending()) {
            joining_.explain(*reason, wire::Address(session.address()), typed_);
        } else if (session.client().has_joined()) {
            joined_ = true;
            joining_.arrive(typed_);
        }
    }

    void on_destroy() override {
        if (!joined_) joining_.connector_.end_session();
    }

    Joining& joining_;
    bool typed_;
    GameObject& card_;
    GameObject& advice_;
    double waited_ = 0;
    bool joined_ = false;
};

void Joining::host() {
    connector_.host();
    wait_for_party(false);
}

void Joining::host_or_explain() {
    constexpr std::size_t kLongestCause = 300;
    try {
        host();
    } catch (const content::BadMap& error) {
        ui_.pages().open(notice_page(ui_, "notice.could_not_host", wire::printable(error.what(), kLongestCause)));
    } catch (const std::runtime_error& error) {
        ui_.pages().open(notice_page(ui_, "notice.could_not_host", ui_.text("notice.no_port", error.what())));
    }
}

void Joining::join(const wire::Address& address, const std::string& password, bool typed) {
    connector_.join(address, password);
    wait_for_party(typed);
}

void Joining::wait_for_party(bool typed) {
    const auto page = [this, typed](GameObject& root) {
        GameObject& card = root.add_child("card");
        add_card(card, {720, 340}, ui_.text("joining.title", connector_.session()->address().text()));
        GameObject& advice = card.add_child("advice");
        add_paragraph(advice, ui_.text("joining.advice"), {0, -10}, 640);
        const auto cancel = [this] { go_back(); };
        add_button(ui_, card, "cancel", {0, 112}, cancel, {220, 52});
        root.add<OnInput>([cancel](const platform::Event& event) {
            const bool cancelled =
                pressed_key(event) == platform::key::kEscape || pressed_button(event) == platform::pad::kB;
            if (cancelled) cancel();
            return cancelled;
        });
        card.set_active(false);
        root.add<Attempt>(*this, typed, card, advice);
    };
    ui_.pages().open(page, true);
}

void Joining::go_back() {
    is_from_home() ? ui_.pages().back() : navigator_.show(ScreenId::home);
}

void Joining::explain(const wire::Reason& reason, const wire::Address& address, bool typed) {
    go_back();
    const std::string words = ui_.strings().reason(reason);
    if (reason.code.starts_with("password")) {
        ui_.pages().open(password_page(ui_, *this, address, words, typed));
    } else {
        ui_.pages().open(notice_page(ui_, "notice.could_not_join", address.text() + "\n" + words));
    }
}

void Joining::arrive(bool typed) {
    if (typed) {
        preferences_.change([address = connector_.session()->address().text()](store::Settings& settings) {
            std::vector<std::string>& recent = settings.recent_addresses;
            std::erase(recent, address);
            recent.insert(recent.begin(), address);
            recent.resize(std::min(recent.size(), kRecentAddresses));
        });
    }
    is_from_home() ? navigator_.fade_to(ScreenId::party) : navigator_.show(ScreenId::party);
}

}  // namespace piggyback::game
