#include <algorithm>

#include "input/handler.hpp"
#include "level/prop_sheets.hpp"
#include "party/hud.hpp"
#include "piggyback/content/tables.hpp"
#include "piggyback/platform/system.hpp"
#include "ui/text_field.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

constexpr Vec2 kCard{600, 128};
/// In the order of wire::Motion.
constexpr std::array kQuestions{"vote.rewind", "vote.pause", "vote.resume", "vote.restart",
                                "vote.skip",   "vote.hint",  "vote.level"};

/// The question, a dot for each ballot, and the time that is left. The game goes on behind it.
class VoteCard : public Drawable, public InputHandler {
public:
    explicit VoteCard(Station& station) : station_(station) {}

    bool on_input(const platform::Event& event) override {
        const bool is_typing = dynamic_cast<const TextField*>(station_.pages().focused()) != nullptr;
        const platform::Key key = is_typing ? -1 : pressed_key(event);
        const bool yes = key == platform::key::kY || pressed_button(event) == platform::pad::kY;
        const bool no = key == platform::key::kN || pressed_button(event) == platform::pad::kB;
        if (shown_vote() == nullptr || (!yes && !no)) return false;
        station_.session->request(wire::Ballot{yes});
        return true;
    }

    void draw(Painter& painter) override {
        const wire::Vote* vote = shown_vote();
        if (vote == nullptr) return;
        painter.panel(kCard, {.radius = 24, .depth = 6}, place());
        painter.text(question(*vote), {.size = 24, .max_width = kCard.x - 50}, place({0, -36}));
        const int voters = std::clamp(vote->voters, 0, sim::kLargestParty);
        for (int index = 0; index < voters; ++index) {
            // In a crowd each dot stands for several.
            const int ballot = index * vote->voters / voters;
            const Color color = ballot < vote->yes ? kMint : ballot >= vote->voters - vote->no ? kCoral : kPaper;
            painter.panel({20, 20}, {color, 10, 2}, place({(index - (voters - 1) / 2.0) * 25, 10}));
        }
        constexpr double kTrack = kCard.x - 60;
        const double length = sim::to_seconds(vote->ends - vote->began);
        const double left = kTrack * std::clamp(1 - age_ / std::max(length, 1.0), 0.0, 1.0);
        const Vec2 start = place({-kTrack / 2, 44}).position;
        painter.fill({start, start + Vec2{left, 5}}, kSoftInk);
    }

private:
    /// It covers a menu only until it has been answered.
    const wire::Vote* shown_vote() const {
        const std::optional<wire::Vote>& vote = station_.session->client().status().vote;
        return vote && (vote->asked || !station_.pages().is_open()) ? &*vote : nullptr;
    }

    void awake() override { buttons_ = &object().add_child("buttons"); }

    /// Anew for each vote, as the language may have changed.
    void add_buttons() {
        namespace key = platform::key;
        buttons_->destroy_children();
        const auto add = [this](const char* name, platform::Key pressed, double x, bool yes) {
            const auto cast = [&station = station_, yes] { station.session->request(wire::Ballot{yes}); };
            buttons_->add_child(name, {x, 10})
                .add<Button>(station_, Vec2{160, 42}, station_.text(name, platform::key_label(pressed)), cast);
        };
        add("vote.yes", key::kY, -190, true);
        add("vote.no", key::kN, 190, false);
    }

    void update(double dt) override {
        const client::Client& client = station_.session->client();
        const std::optional<wire::Vote>& vote = client.status().vote;
        buttons_->set_active(vote && vote->asked);
        age_ += dt;
        if (!vote || std::exchange(began_, vote->began) == vote->began) return;
        const sim::World* world = client.confirmed_world();
        const sim::Step missed = world != nullptr ? std::max<sim::Step>(world->step - vote->began, 0) : 0;
        age_ = sim::to_seconds(missed);
        add_buttons();
        station_.play("vote");
    }

    std::string question(const wire::Vote& vote) const {
        const bool is_dash = station_.session->client().view().run.has_value();
        if (is_dash && vote.proposal.motion == wire::Motion::restart) return station_.text("vote.again", vote.nickname);
        const std::string& id = vote.proposal.level;
        std::string level = id.empty()               ? station_.text("mode.playground")
                            : id == content::kDashId ? station_.text("mode.dash")
                                                     : id;
        if (Campaign& campaign = station_.shared.campaign; campaign.has(id) && campaign.level(id)) {
            level += " " + campaign.level(id)->title(station_.shared.language());
        }
        return station_.text(kQuestions.at(static_cast<std::size_t>(vote.proposal.motion)), vote.nickname, level);
    }

    Station& station_;
    GameObject* buttons_ = nullptr;
    sim::Step began_ = -1;
    double age_ = 0;
};

}  // namespace

void add_vote_card(Station& station) {
    add_anchored(station.over_pages(), "vote", {0, -1}, {0, 160}).add<VoteCard>(station);
}

}  // namespace piggyback::game
