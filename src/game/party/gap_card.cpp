#include <algorithm>
#include <cmath>

#include "input/handler.hpp"
#include "party/hud.hpp"
#include "piggyback/platform/system.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

using Gap = client::Visit::Gap;

/// Most gaps are over before anything need be said.
constexpr double kQuietSeconds = 0.15;

std::string words_for(Gap gap) {
    return gap == Gap::link ? "gap.link" : gap == Gap::host ? "gap.host" : "gap.server";
}

class GapCard : public scene::Component, public InputHandler {
public:
    explicit GapCard(Station& station) : station_(station), visit_(station.session->visit) {}

    bool on_input(const platform::Event& event) override {
        const bool accepts = pressed_key(event) == platform::key::kY || pressed_button(event) == platform::pad::kY;
        if (offers_ && accepts) visit_.take_over();
        return offers_ && accepts;
    }

private:
    void update(double dt) override {
        waited_ = visit_.gap() == Gap::none ? 0 : waited_ + dt;
        const Gap actual = waited_ > kQuietSeconds ? visit_.gap() : Gap::none;
        if (std::exchange(told_, actual) != actual && actual != Gap::none && station_.is_in_menu())
            station_.toast(station_.text(words_for(actual)));
        const Gap gap = station_.is_in_menu() ? Gap::none : actual;
        const bool offers = gap != Gap::none && visit_.may_take_over(station_.now());
        if (gap != shown_ || offers != offers_) {
            shown_ = gap;
            offers_ = offers;
            build();
        }
        announce_host();
    }

    void build() {
        object().destroy_children();
        if (shown_ == Gap::none) return;
        const std::string words = words_for(shown_);
        GameObject& card = object().add_child("card", {0, -120});
        const double top = offers_ ? -135 : -90;
        add_card(card, {760, -2 * top}, station_.text(words));
        add_paragraph(card, station_.text(offers_ ? "gap.offer" : words + "_detail"), {0, top + 116}, 690, 21);
        GameObject& bubble = card.add_child("bubble", {-322, top + 48});
        bubble.add<SpriteView>(Sprite{.sheet = sheet::kBubble, .size = 0.6});
        bubble.add<EachFrame>([this, &bubble, top](double /*dt*/) {
            bubble.transform.position.y = top + 48 + (station_.is_calm() ? 0 : 5 * std::sin(4 * waited_));
        });
        if (!offers_) return;
        const std::string label = station_.text("gap.take_over", platform::key_label(platform::key::kY));
        card.add_child("take over", {0, 80}).add<Button>(station_, Vec2{440, 52}, label, [this] {
            visit_.take_over();
        });
    }

    void announce_host() {
        const wire::Roster& roster = visit_.client().roster();
        for (const std::vector<wire::Member>* people : {&roster.members, &roster.watchers}) {
            const auto host = std::ranges::find(*people, true, &wire::Member::host);
            if (host == people->end()) continue;
            const std::optional<sim::PlayerId> before = std::exchange(host_, host->id);
            if (!before || before == host_) continue;
            station_.toast(
                station_.text(visit_.hosting() != nullptr ? "toast.you_host" : "toast.new_host", host->nickname), 5);
        }
    }

    Station& station_;
    client::Visit& visit_;
    Gap shown_ = Gap::none;
    Gap told_ = Gap::none;
    bool offers_ = false;
    double waited_ = 0;
    std::optional<sim::PlayerId> host_;
};

}  // namespace

void add_gap_card(Station& station) {
    station.hud().add_child("gap").add<GapCard>(station);
}

}  // namespace piggyback::game
