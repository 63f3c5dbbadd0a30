#include <algorithm>
#include <array>

#include "hud/hud.hpp"
#include "piggyback/platform/system.hpp"

namespace piggyback::game {
namespace {

/// Each lesson stays until it has been done, or, after the first two, long enough to be read.
class Tutorial : public scene::Component {
public:
    Tutorial(Preferences& preferences, const Session& session, const Ui& ui)
        : preferences_(preferences), session_(session), ui_(ui) {}

private:
    enum Lesson : std::uint8_t { kRun, kJump, kClimb, kInvite, kMore, kLevels, kDone };
    static constexpr std::array kLessons{kRun, kJump, kClimb, kInvite, kMore, kLevels, kDone};

    void awake() override {
        const TextStyle style{.size = 24, .max_width = 1100};
        in_playground_ = &add_anchored(object(), "hint", {0, 1}, {0, 285}).add<Chip>("", style);
        // A level's floor can be at any height, but seldom this one.
        in_level_ = &add_anchored(object(), "hint in level", {0, -1}, {0, 88}).add<Chip>("", style);
    }

    void update(double dt) override {
        const content::SharedLevel& level = session_.client().showing().level.content;
        const bool in_level = level != nullptr;
        for (Chip* chip : {in_playground_, in_level_}) chip->text.clear();
        const auto is_tip = [](const client::Piece& piece) { return piece.prop->kind == sim::Kind::tip; };
        if (!mode_view(session_.client()).shows_tutorial ||
            std::ranges::any_of(session_.client().view().pieces, is_tip))
            return;
        shown_for_ += dt;
        learnt_ = learnt_ || is_being_done();
        if (learnt_ && shown_for_ > 1.5) {
            lesson_ = *std::next(std::ranges::find(kLessons, lesson_));
            if (lesson_ == kClimb && session_.client().bodies().size() < 2) lesson_ = kInvite;
            if (lesson_ == kInvite && !session_.client().is_native()) lesson_ = kDone;
            if (lesson_ == kLevels && (in_level || !session_.may_pick_levels())) lesson_ = kDone;
            shown_for_ = 0;
            learnt_ = false;
        }
        if (lesson_ != kDone) {
            const client::View& view = session_.client().view();
            const bool can_try = session_.is_playing() && !view.paused && !view.cleared &&
                                 session_.visit.gap() == client::Visit::Gap::none;
            const bool has_card_there = in_level && (session_.client().status().vote || !level->problems.empty());
            if (can_try && !ui_.pages().is_open() && !has_card_there)
                (in_level ? in_level_ : in_playground_)->text = lesson_text();
            return;
        }
        preferences_.change([](store::Settings& settings) { settings.hints_seen = true; });
        object().destroy();
    }

    bool is_being_done() const {
        const auto is_doing_it = [&](const client::Character& character) {
            if (lesson_ == kClimb) return character.carrier != 0;
            return session_.is_own(character.id) &&
                   (lesson_ == kRun ? character.walking : character.airborne && character.rising);
        };
        const bool must_be_done = lesson_ == kRun || lesson_ == kJump;
        if (!must_be_done && shown_for_ > 7) return true;
        return (must_be_done || lesson_ == kClimb) && std::ranges::any_of(session_.client().bodies(), is_doing_it);
    }

    std::string lesson_text() const {
        using platform::key_label;
        const Strings& strings = preferences_.strings();
        const store::Settings& settings = preferences_.settings();
        const store::Bindings& left = settings.left_keys;
        const store::Bindings& right = settings.right_keys;
        switch (lesson_) {
            case kRun:
                return strings("hint.run", key_label(right[0]), key_label(right[1]), key_label(left[0]),
                               key_label(left[1]));
            case kJump:
                return strings("hint.jump", key_label(left[2]), platform::pad_label(settings.pad_buttons[2]));
            case kClimb:
                return strings("hint.climb");
            case kInvite:
                return strings("hint.invite", key_label(right[2]));
            case kLevels:
                return strings("hint.levels", ui_.shortcuts().key_label(Shortcut::levels));
            default:
                return strings("hint.more", ui_.shortcuts().key_label(Shortcut::chat),
                               emote_labels(ui_.shortcuts(), false));
        }
    }

    Preferences& preferences_;
    const Session& session_;
    const Ui& ui_;
    Chip* in_playground_ = nullptr;
    Chip* in_level_ = nullptr;
    Lesson lesson_ = kRun;
    double shown_for_ = 0;
    bool learnt_ = false;
};

}  // namespace

void add_tutorial(GameObject& hud, Preferences& preferences, const Session& session, const Ui& ui) {
    hud.add_child("tutorial").add<Tutorial>(preferences, session, ui);
}

}  // namespace piggyback::game
