#include <utility>

#include "hud/hud.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

class Banners : public scene::Component {
public:
    Banners(Ui& ui, const WorldServices& services, const Session& session, LevelCatalog& levels)
        : ui_(ui),
          services_(services),
          strings_(ui.strings()),
          shortcuts_(ui.shortcuts()),
          session_(session),
          client_(session.client()),
          levels_(levels) {}

private:
    void update(double dt) override {
        const client::SentLevel& level = client_.showing().level;
        const bool cleared = client_.view().cleared;
        const wire::Hold hold = client_.status().hold;
        const bool is_new_level = std::exchange(serial_, level.serial) != level.serial;
        const bool has_changed = std::exchange(cleared_, cleared) != cleared;
        // The keys can be changed in mid-pause.
        const std::string go_on = strings_("banner.go_on", shortcuts_.key_label(Shortcut::play_on),
                                           shortcuts_.button_label(Shortcut::play_on));
        const bool has_other_keys = std::exchange(go_on_, go_on) != go_on && !cleared;
        if (is_new_level || has_changed || (hold != hold_ && !cleared) || has_other_keys) {
            hold_ = hold;
            object().destroy_children();
            if (level.content) choose(is_new_level);
        }
        show_download(dt);
    }

    void choose(bool is_new_level) {
        const ModeView& mode = mode_view(client_);
        if (cleared_) {
            if (mode.add_end_banner != nullptr) mode.add_end_banner(object(), ui_, services_, session_, levels_);
        } else if (hold_ == wire::Hold::pause) {
            object().add_child("dimmer").add<Dimmer>(0.25);
            add_banner(object(), strings_("banner.paused"), go_on_);
        } else if (hold_ == wire::Hold::hint) {
            add_banner(object(), strings_("banner.hint"), go_on_, 0.55).transform.position.y -= 60;
        } else if (hold_ == wire::Hold::ready) {
            add_banner(object(), strings_("banner.ready"), "");
        } else if (is_new_level && mode.shows_title) {
            add_banner(object(), shown_title(strings_, levels_, client_.showing().level), "", 0.7)
                .add<Lifetime>(2.6, 0.4);
        }
    }

    void show_download(double dt) {
        constexpr double kQuietSeconds = 0.25;
        const std::optional<double> share = client_.showing().download;
        waited_ = share ? waited_ + dt : 0;
        if (GameObject* old = object().find("download")) old->destroy();
        if (waited_ < kQuietSeconds) return;
        constexpr double kTrack = 420;
        GameObject& card = object().add_child("download");
        add_card(card, {520, 150}, strings_("banner.download"));
        card.add_child("track", {0, 28}).add<Panel>(Vec2{kTrack + 24, 24}, PanelStyle{kPaper, 12, 2});
        const double filled = std::round(kTrack * *share / 10) * 10;
        card.add_child("bar", {(filled - kTrack) / 2, 28}).add<Panel>(Vec2{filled + 24, 24}, PanelStyle{kCoral, 12, 2});
    }

    Ui& ui_;
    WorldServices services_;
    const Strings& strings_;
    const Shortcuts& shortcuts_;
    const Session& session_;
    const client::Client& client_;
    LevelCatalog& levels_;
    wire::LevelSerial serial_ = 0;
    wire::Hold hold_ = wire::Hold::none;
    std::string go_on_;
    bool cleared_ = false;
    double waited_ = 0;
};

}  // namespace

void add_banners(GameObject& hud, Ui& ui, const WorldServices& services, const Session& session, LevelCatalog& levels) {
    hud.add_child("banners").add<Banners>(ui, services, session, levels);
}

}  // namespace piggyback::game
