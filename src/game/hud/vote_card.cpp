#include <algorithm>
#include <utility>

#include "draw/portrait.hpp"
#include "hud/hud.hpp"
#include "ui/titled_area.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

constexpr Vec2 kVoteCardSize{930, 64};
/// The words and the tally lie between these, and the buttons to the right.
constexpr double kVoteLeft = -445;
constexpr double kVoteRight = 165;
constexpr int kMostBallotDots = 16;
/// A replay has its controls where the card would be.
constexpr double kBelowReplayBar = 126;

const char* question_key(wire::Motion motion, const ModeView& mode) {
    switch (motion) {
        case wire::Motion::rewind:
            return "vote.rewind";
        case wire::Motion::pause:
            return "vote.pause";
        case wire::Motion::resume:
            return "vote.resume";
        case wire::Motion::restart:
            return mode.restart_question;
        case wire::Motion::skip:
            return mode.skip_question;
        case wire::Motion::hint:
            return "vote.hint";
        case wire::Motion::retry:
            return "vote.retry";
        case wire::Motion::skip_leg:
            return "vote.skip_leg";
        case wire::Motion::level:
            break;
    }
    return "vote.level";
}

/// The question, the tally, who at this machine has yet to vote, and the time that is left. It is a strip along the top
/// edge, as the game goes on below it and results are read there.
class VoteCard : public Drawable, public InputHandler {
public:
    VoteCard(const Layers& layers, Ui& ui, Session& session, LevelCatalog& levels)
        : layers_(layers), ui_(ui), session_(session), levels_(levels) {}

    bool on_input(const platform::Event& event) override {
        const Widget* focused = ui_.pages().focused();
        if (focused != nullptr && focused->caret() && pressed_key(event) >= 0) return false;  // it is being typed
        const bool yes = ui_.shortcuts().is_pressed(Shortcut::yes, event);
        const bool no = ui_.shortcuts().is_pressed(Shortcut::no, event);
        if (!open_vote() || (!yes && !no)) return false;
        // A pad's No is also its Back, so a menu gets it once that pad has answered.
        const auto is_asked = [this](int slot) { return session_.is_asked(slot); };
        if (ui_.pages().is_open() && pressed_key(event) < 0 && std::ranges::none_of(ui_.slots(), is_asked))
            return false;
        cast(yes);
        return true;
    }

    void draw(Painter& painter) override {
        if (!open_vote()) return;
        const wire::Vote& vote = *open_vote();
        painter.panel(kVoteCardSize, {.radius = 18, .depth = 4}, place());
        const double dots = draw_dots(painter, vote);
        const bool has_asker = vote.by != 0;
        if (has_asker) draw_look_badge(painter, session_.look_of(vote.by), place({kVoteLeft + 10, -9}).position, 0.75);
        const double start = kVoteLeft + (has_asker ? 28 : 0);
        painter.text(question(vote), {22, kInk, 0, kVoteRight - dots - 10 - start}, place({start, -14}));
        const std::string tally = ui_.text("vote.tally", vote.yes, vote.voters);
        painter.text(tally, {17, kSoftInk, 0}, place({kVoteLeft, 13}));
        draw_undecided(painter, kVoteLeft + painter.width(tally, 17) + 18);
        if (!asks_at_screen()) painter.text(ui_.text("vote.waiting"), {20, kSoftInk, 0.5, 260}, place({312, -2}));

        constexpr double kTrack = kVoteCardSize.x - 40;
        const double length = sim::to_seconds(vote.ends - vote.began);
        const double left = kTrack * std::clamp(1 - age_ / std::max(length, 1.0), 0.0, 1.0);
        const Vec2 corner = place({-kTrack / 2, 25}).position;
        painter.fill({corner, corner + Vec2{left, 4}}, kCoral);
    }

private:
    const std::optional<wire::Vote>& open_vote() const { return session_.client().status().vote; }

    /// For all who sit at the device that is being handled.
    void cast(bool yes) {
        for (const int slot : ui_.slots()) {
            if (!is_on_phone(slot)) session_.vote(slot, yes);
        }
    }

    /// Such a player answers there, and nobody does so for them.
    bool is_on_phone(int slot) const { return Couch::is_phone(ui_.couch.device_at(slot)); }

    bool asks_at_screen() const {
        for (int slot = 0; slot < sim::kSlots; ++slot) {
            if (session_.is_asked(slot) && !is_on_phone(slot)) return true;
        }
        return false;
    }

    /// Returns how wide they are.
    double draw_dots(Painter& painter, const wire::Vote& vote) const {
        const int dots = std::clamp(vote.voters, 0, kMostBallotDots);
        const double pitch = dots > kMostBallotDots / 2 ? 14 : 20;
        for (int index = 0; index < dots; ++index) {
            // In a crowd each dot stands for several.
            const int ballot = index * vote.voters / dots;
            const Color color = ballot < vote.yes ? kMint : ballot >= vote.voters - vote.no ? kPink : kPaper;
            painter.panel({pitch - 1, pitch - 1}, {color, 9, 2},
                          place({kVoteRight - (dots - index - 0.5) * pitch, -14}));
        }
        return dots * pitch;
    }

    /// With their names if there is room for them.
    void draw_undecided(Painter& painter, double x) const {
        constexpr double kBadge = 22;
        constexpr double kGap = 10;
        std::vector<sim::PlayerId> undecided;
        double with_names = 0;
        for (int slot = 0; slot < sim::kSlots; ++slot) {
            if (!session_.is_asked(slot)) continue;
            undecided.push_back(session_.id_at(slot));
            with_names += kBadge + painter.width(session_.names().of(undecided.back()), 17) + kGap;
        }
        if (undecided.empty()) return;
        const std::string lead = ui_.text("vote.undecided");
        painter.text(lead, {17, kInk, 0}, place({x, 13}));
        x += painter.width(lead, 17) + 6;
        const bool has_room = x + with_names <= kVoteRight + kGap;
        for (const sim::PlayerId id : undecided) {
            draw_look_badge(painter, session_.look_of(id), place({x + kBadge / 2, 15}).position, 0.65);
            x += kBadge;
            if (!has_room) continue;
            const std::string name = session_.names().of(id);
            painter.text(name, {17, kInk, 0}, place({x + 1, 13}));
            x += painter.width(name, 17) + kGap;
        }
    }

    void awake() override {
        buttons_ = &object().add_child("buttons");
        // Toasts make way for it.
        title_ = &object().add<TitledArea>(Area::around({}, kVoteCardSize));
    }

    /// Anew for each vote, as the language may have changed.
    void add_buttons() {
        buttons_->destroy_children();
        const auto add = [this](const char* name, Shortcut shortcut, double x) {
            const Shortcuts& shortcuts = ui_.shortcuts();
            const bool yes = shortcut == Shortcut::yes;
            const std::string key = shortcuts.key_label(shortcut);
            const std::string button = shortcuts.button_label(shortcut);
            buttons_->add_child(name, {x, -2})
                .add<Button>(ui_, Vec2{134, 40}, ui_.text(name, key == button ? key : key + " / " + button),
                             [this, yes] { cast(yes); });
        };
        add("vote.yes", Shortcut::yes, 242);
        add("vote.no", Shortcut::no, 382);
    }

    void update(double dt) override {
        const client::Client& client = session_.client();
        const std::optional<wire::Vote>& vote = open_vote();
        object().transform.position.y = layers_.hud.is_active_in_hierarchy() ? 0 : kBelowReplayBar;
        buttons_->set_active(asks_at_screen());
        title_->set_enabled(vote.has_value());
        age_ += dt;
        if (!vote || std::exchange(began_, vote->began) == vote->began) return;
        const sim::World* world = client.confirmed_world();
        const sim::Step missed = world != nullptr ? std::max<sim::Step>(world->step - vote->began, 0) : 0;
        age_ = sim::to_seconds(missed);
        add_buttons();
        ui_.play("vote");
    }

    std::string question(const wire::Vote& vote) const {
        return ui_.text(
            question_key(vote.proposal.motion, mode_view(session_.client())),
            vote.by != 0 ? session_.names().of(vote.by, vote.nickname) : session_.names().of_nickname(vote.nickname),
            title_of_id(ui_.strings(), levels_, vote.proposal.level));
    }

    Layers layers_;
    Ui& ui_;
    Session& session_;
    LevelCatalog& levels_;
    GameObject* buttons_ = nullptr;
    TitledArea* title_ = nullptr;
    sim::Step began_ = -1;
    double age_ = 0;
};

}  // namespace

void add_vote_card(const Layers& layers, Ui& ui, Session& session, LevelCatalog& levels) {
    add_anchored(layers.over_pages, "vote", {0, -1}, {0, 36})
        .add_child("card")
        .add<VoteCard>(layers, ui, session, levels);
}

}  // namespace piggyback::game
