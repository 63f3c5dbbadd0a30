// The big words in the middle of a level: its title, a pause, and the result.
#include <utility>

#include "party/hud.hpp"
#include "piggyback/platform/system.hpp"
#include "piggyback/wire/text.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kLongestTitle = 60;

class Banners : public scene::Component {
public:
    explicit Banners(Station& station) : station_(station), client_(station.session->client()) {}

private:
    void update(double dt) override {
        const client::SentLevel& level = client_.showing().level;
        const bool cleared = client_.view().cleared;
        const wire::Hold hold = client_.status().hold;
        const bool is_new_level = std::exchange(serial_, level.serial) != level.serial;
        const bool has_changed = std::exchange(cleared_, cleared) != cleared;
        if (is_new_level || has_changed || hold != hold_) {
            hold_ = hold;
            object().destroy_children();
            if (level.content && !(cleared && level.content->is_dash())) choose(is_new_level);
        }
        show_download(dt);
    }

    void choose(bool is_new_level) {
        const std::string go_on = station_.text("banner.go_on", platform::key_label(platform::key::kP));
        if (cleared_) {
            add_banner(object(), station_.text("banner.cleared"), keep_time());
        } else if (hold_ == wire::Hold::pause) {
            object().add_child("veil").add<Veil>(0.25);
            add_banner(object(), station_.text("banner.paused"), go_on);
        } else if (hold_ == wire::Hold::hint) {
            add_banner(object(), station_.text("banner.hint"), go_on, 0.55).transform.position.y -= 60;
        } else if (hold_ == wire::Hold::ready) {
            add_banner(object(), station_.text("banner.ready"), "");
        } else if (is_new_level && !client_.view().run) {
            add_banner(object(), level_title(station_), "", 0.7).add<Lifetime>(2.6, 0.4);
        }
    }

    /// Saves the time of a campaign level that this machine played, and says how it compares.
    std::string keep_time() {
        const std::string& id = client_.showing().level.id;
        if (client_.confirmed_world() == nullptr) return "";
        const sim::World& world = *client_.confirmed_world();
        std::string time = clock_text(world.clock, true);
        Campaign& campaign = station_.shared.campaign;
        if (!campaign.has(id) || !station_.session->is_playing()) return time;
        const int players = static_cast<int>(world.players.size()) - (client_.roster().twin != 0 ? 1 : 0);
        const std::map<int, sim::Step> before = campaign.records.best_times()[id];
        campaign.records.note_clear(id, players, world.clock);
        if (!before.contains(players)) return time;
        // Another window on this machine may have saved this very time.
        const sim::Step best = before.at(players);
        if (best == world.clock) return time;
        return station_.text(best < world.clock ? "banner.best" : "banner.new_best", time, clock_text(best, true));
    }

    void show_download(double dt) {
        constexpr double kQuietSeconds = 0.25;
        const std::optional<double> share = client_.showing().download;
        waited_ = share ? waited_ + dt : 0;
        if (GameObject* old = object().find("download")) old->destroy();
        if (waited_ < kQuietSeconds) return;
        constexpr double kTrack = 420;
        GameObject& card = object().add_child("download");
        add_card(card, {520, 150}, station_.text("banner.download"));
        card.add_child("track", {0, 28}).add<Panel>(Vec2{kTrack + 24, 24}, PanelStyle{kPaper, 12, 2});
        const double filled = std::round(kTrack * *share / 10) * 10;
        card.add_child("bar", {(filled - kTrack) / 2, 28}).add<Panel>(Vec2{filled + 24, 24}, PanelStyle{kCoral, 12, 2});
    }

    Station& station_;
    const client::Client& client_;
    wire::LevelSerial serial_ = 0;
    wire::Hold hold_ = wire::Hold::none;
    bool cleared_ = false;
    double waited_ = 0;
};

}  // namespace

GameObject& add_banner(GameObject& parent, const std::string& words, const std::string& detail, double size) {
    GameObject& banner = parent.add_child("banner", {0, -200});
    banner.add<Label>(words, TextStyle{.size = 84 * size, .color = kCream, .max_width = 1100, .outline = 5});
    banner.add_child("detail", {0, 26 + 50 * size}).add<Chip>(detail, TextStyle{.size = 22, .max_width = 900});
    return banner;
}

std::string level_title(const Station& station) {
    const client::SentLevel& level = station.session->client().showing().level;
    const std::string title = wire::printable(level.content->title(station.shared.language()), kLongestTitle);
    return level.id.empty() ? title : level.id + "  " + title;
}

void add_banners(Station& station) {
    station.hud().add_child("banners").add<Banners>(station);
}

}  // namespace piggyback::game
