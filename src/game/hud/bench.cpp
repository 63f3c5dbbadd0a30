#include <algorithm>
#include <map>

#include "draw/portrait.hpp"
#include "hud/hud.hpp"
#include "text/standing_text.hpp"
#include "ui/titled_area.hpp"
#include "world/highlight.hpp"

namespace piggyback::game {
namespace {

constexpr Vec2 kBenchSeat{74, 64};
constexpr double kBenchHeading = 112;
constexpr double kBenchOverflow = 44;
constexpr double kBenchGap = 8;
constexpr int kMostBenchSeats = 7;

/// A card for those who wait for a turn, the next first, and one for those who sit out. They grow to the left from the
/// object.
class Bench : public Drawable {
public:
    Bench(const Strings& strings, const Animation& animation, const Session& session)
        : strings_(strings), animation_(animation), session_(session) {}

    void draw(Painter& painter) override {
        if (session_.client().status().vote) return;  // its card is in this place
        for (const Card& card : cards_) {
            painter.panel({card.width, kBenchSeat.y}, {kCream, 16, 2}, place({card.left + card.width / 2, 0}));
            const double heading = card.left + kBenchHeading / 2 + 2;
            const double room = kBenchHeading - 14;
            painter.text(strings_(card.is_queue ? "bench.next" : "bench.out"), {19, kInk, 0.5, room},
                         place({heading, -11}));
            painter.text(strings_(card.is_queue ? (session_.who_must_update(sim::kRulesVersion) ? "bench.next_how"
                                                                                                : "bench.or_race")
                                                : "bench.out_how"),
                         {15, kSoftInk, 0.5, room}, place({heading, 12}));
            for (int seat = 0; seat < card.shown; ++seat) draw_seat(painter, card, seat);
            if (const auto more = std::ssize(card.ids) - card.shown; more > 0) {
                painter.text(fmt::format("+{}", more), {19, kSoftInk},
                             place({card.left + card.width - kBenchOverflow / 2 - 6, 0}));
            }
        }
    }

private:
    struct Card {
        std::vector<sim::PlayerId> ids;
        bool is_queue = false;
        int shown = 0;
        double left = 0;
        double width = 0;

        double middle_of(int seat) const { return left + kBenchHeading + (seat + 0.5) * kBenchSeat.x; }
    };

    void draw_seat(Painter& painter, const Card& card, int seat) const {
        const double x = card.middle_of(seat);
        if (card.is_queue && seat == 0) painter.panel(kBenchSeat - Vec2{0, 8}, {kGlow, 12, 0}, place({x, 0}));
        draw_portrait(painter, session_.look_of(card.ids[seat]), place({x, 11}).position, 0.5);
        painter.text(session_.names().of(card.ids[seat]), {15, kInk, 0.5, kBenchSeat.x - 4}, place({x, 20}));
    }

    /// So that toasts make way for it.
    void awake() override { title_ = &object().add<TitledArea>(Area::around({}, kBenchSeat)); }

    void update(double /*dt*/) override {
        const client::Client& client = session_.client();
        // The playground has buttons for levels and games there.
        object().transform.position.x = client.showing().level.content ? 0 : -360;
        lay_out(client.roster());
        highlight_located();
        title_->set_enabled(!cards_.empty());
    }

    void lay_out(const wire::Roster& roster) {
        Card out;
        for (const wire::Member& member : roster.members) {
            if (member.sits_out) out.ids.push_back(member.id);
        }
        // Those at this machine must be able to read how to come back.
        std::ranges::stable_partition(out.ids, [this](sim::PlayerId id) { return session_.is_own(id); });
        const int waiting = static_cast<int>(roster.bench.size());
        const int seats = kMostBenchSeats - (waiting > 0 && !out.ids.empty() ? 2 : 0);
        out.shown = std::min(static_cast<int>(out.ids.size()), std::max(2, seats - waiting));
        const Card queue{roster.bench, true, std::min(waiting, seats - out.shown)};
        cards_.clear();
        double right = 0;
        for (Card card : {queue, out}) {
            if (card.ids.empty()) continue;
            card.width = kBenchHeading + card.shown * kBenchSeat.x +
                         (card.shown < std::ssize(card.ids) ? kBenchOverflow : 0) + 6;
            card.left = right - card.width;
            right = card.left - kBenchGap;
            cards_.push_back(std::move(card));
        }
    }

    /// Below the player's seat, with their place in the queue.
    void highlight_located() {
        std::map<sim::PlayerId, Highlight*> kept;
        for (const Card& card : cards_) {
            for (int seat = 0; seat < std::ssize(card.ids); ++seat) {
                const sim::PlayerId id = card.ids[seat];
                if (std::ranges::count(session_.located(), id) > 0) {
                    if (!highlights_.contains(id))
                        highlights_[id] = &object().add_child("highlight").add<Highlight>(animation_);
                    highlights_[id]->begin();
                }
                if (!highlights_.contains(id)) continue;
                Highlight& highlight = *kept.insert(highlights_.extract(id)).position->second;
                highlight.look = session_.look_of(id);
                highlight.name = session_.names().of(id);
                highlight.detail = card.is_queue ? queue_text(strings_, seat) : strings_("bench.out");
                highlight.shows_portrait = true;
                highlight.object().transform.position = {card.middle_of(std::min(seat, card.shown)), 166};
            }
        }
        for (const auto& [id, left_over] : std::exchange(highlights_, std::move(kept))) left_over->object().destroy();
    }

    const Strings& strings_;
    const Animation& animation_;
    const Session& session_;
    TitledArea* title_ = nullptr;
    std::vector<Card> cards_;
    std::map<sim::PlayerId, Highlight*> highlights_;
};

}  // namespace

void add_bench(GameObject& hud, const Strings& strings, const Animation& animation, const Session& session) {
    add_anchored(hud, "bench", {1, -1}, {176, 38}).add_child("cards").add<Bench>(strings, animation, session);
}

}  // namespace piggyback::game
