#include <algorithm>

#include "party/hud.hpp"
#include "piggyback/platform/system.hpp"

namespace piggyback::game {
namespace {

/// Each lesson stays until it has been done, or, after the first two, long enough to be read.
class Hints : public scene::Component {
public:
    explicit Hints(Station& station) : station_(station) {}

private:
    enum Lesson : std::uint8_t { kRun, kJump, kClimb, kInvite, kMore, kLevels, kDone };

    void awake() override {
        chip_ = &object().add_child("hint").add<Chip>("", TextStyle{.size = 24, .max_width = 1100});
    }

    void update(double dt) override {
        const bool in_level = station_.session->client().showing().level.content != nullptr;
        chip_->object().transform.position.y = in_level ? 200 : 0;
        // Dash has a lesson of its own.
        if (station_.session->client().view().run) return chip_->text.clear();
        shown_for_ += dt;
        learnt_ = learnt_ || is_being_done();
        if (learnt_ && shown_for_ > 1.5) {
            lesson_ = static_cast<Lesson>(lesson_ + 1);
            if (lesson_ == kInvite && !station_.session->client().is_native()) lesson_ = kDone;
            if (lesson_ == kLevels && (in_level || !station_.session->may_pick_levels())) lesson_ = kDone;
            shown_for_ = 0;
            learnt_ = false;
        }
        if (lesson_ != kDone) {
            const client::View& view = station_.session->client().view();
            const bool can_try = station_.session->is_playing() && !view.paused && !view.cleared &&
                                 station_.session->visit.gap() == client::Visit::Gap::none;
            chip_->text = can_try && !station_.pages().is_open() ? lesson_text() : "";
            return;
        }
        station_.shared.change_settings([](store::Settings& settings) { settings.hints_seen = true; });
        object().destroy();
    }

    bool is_being_done() const {
        const Session& session = *station_.session;
        const auto is_doing_it = [&](const client::Body& body) {
            if (lesson_ == kClimb) return body.carrier != 0;
            return session.is_own(body.id) && (lesson_ == kRun ? body.walking : body.airborne && body.rising);
        };
        if (lesson_ >= kClimb && shown_for_ > 7) return true;
        return lesson_ <= kClimb && std::ranges::any_of(session.client().bodies(), is_doing_it);
    }

    std::string lesson_text() const {
        using platform::key_label;
        const store::Settings& settings = station_.shared.settings();
        const store::Bindings& left = settings.left_keys;
        const store::Bindings& right = settings.right_keys;
        switch (lesson_) {
            case kRun:
                return station_.text("hint.run", key_label(right[0]), key_label(right[1]), key_label(left[0]),
                                     key_label(left[1]));
            case kJump:
                return station_.text("hint.jump", key_label(left[2]), platform::pad_label(settings.pad_buttons[2]));
            case kClimb:
                return station_.text("hint.climb");
            case kInvite:
                return station_.text("hint.invite", key_label(right[2]));
            case kLevels:
                return station_.text("hint.levels", key_label(platform::key::kL));
            default:
                return station_.text("hint.more");
        }
    }

    Station& station_;
    Chip* chip_ = nullptr;
    Lesson lesson_ = kRun;
    double shown_for_ = 0;
    bool learnt_ = false;
};

}  // namespace

void add_hints(Station& station) {
    const Shared& shared = station.shared;
    if (shared.settings().hints_seen || shared.launch.spectate || shared.launch.playtest > 0) return;
    add_anchored(station.hud(), "hints", {0, 1}, {0, 285}).add<Hints>(station);
}

}  // namespace piggyback::game
