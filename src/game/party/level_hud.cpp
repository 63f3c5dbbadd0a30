// What lines the edges of the screen in a level.
#include <utility>

#include "party/hud.hpp"
#include "piggyback/platform/system.hpp"
#include "piggyback/wire/text.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kMostProblems = 3;
constexpr std::size_t kLongestProblem = 200;

std::string advice(const Station& station) {
    using platform::key_label;
    namespace key = platform::key;
    const Session& session = *station.session;
    const content::Level& level = *session.client().showing().level.content;
    if (session.client().roster().seats == wire::Seats{}) return "";
    if (!session.is_playing()) return station.text("hud.waiting");
    if (level.is_foreign) return station.text("hud.roaming");
    std::string text = station.text("hud.rewind", key_label(key::kR));
    if (!level.plan.empty()) text += "  ·  " + station.text("hud.hint", key_label(key::kH));
    if (Twin::is_at(session.client().roster())) text = station.text("hud.twin", key_label(key::kQ)) + "  ·  " + text;
    return text;
}

void add_captions(Station& station) {
    auto& clock = add_anchored(station.hud(), "clock", {-1, 1}, {20, 28}).add<Chip>("", TextStyle{17, kInk, 0});
    auto& title = add_anchored(station.hud(), "level", {-1, 1}, {100, 28}).add<Chip>("", TextStyle{17, kInk, 0, 380});
    auto& keys = add_anchored(station.hud(), "advice", {1, 1}, {20, 28}).add<Chip>("", TextStyle{17, kInk, 1, 680});
    keys.object().add<EachFrame>([&station, &clock, &title, &keys](double /*dt*/) {
        const client::Client& client = station.session->client();
        const content::Level* level = client.view().run ? nullptr : client.showing().level.content.get();
        clock.text = level && !level->is_foreign ? clock_text(client.view().clock, false) : "";
        title.text = level ? level_title(station) : "";
        keys.text = level ? advice(station) : "";
    });
}

/// For whoever is making the level: why its last save was not taken, or else what is wrong with it.
std::vector<std::string> trouble_lines(const Station& station) {
    const client::Client& client = station.session->client();
    if (!client.status().error.empty()) return {station.text("hud.broken_save"), client.status().error};
    const content::SharedLevel& level = client.showing().level.content;
    if (!level || level->is_foreign || level->problems.empty()) return {};
    std::vector<std::string> lines{station.text("hud.problems", level->problems.size())};
    for (std::size_t index = 0; index < std::min(level->problems.size(), kMostProblems); ++index) {
        lines.push_back(wire::printable(level->problems[index], kLongestProblem));
    }
    return lines;
}

/// In full after each save, and then only its heading, so that an unfinished level can be played.
class TroubleCard : public scene::Component {
public:
    explicit TroubleCard(Station& station) : station_(station) {}

private:
    void update(double dt) override {
        constexpr double kSecondsInFull = 10;
        const std::vector<std::string> lines = trouble_lines(station_);
        const wire::LevelSerial serial = station_.session->client().showing().level.serial;
        const bool is_new_save = std::exchange(serial_, serial) != serial;
        if (std::exchange(lines_, lines) != lines || is_new_save) {
            age_ = 0;
            show_in_full();
        } else if (std::exchange(age_, age_ + dt) < kSecondsInFull && age_ >= kSecondsInFull && !lines.empty()) {
            object().destroy_children();
            object().add_child("heading", {0, -60}).add<Chip>(lines.front(), TextStyle{17, kInk, 0.5, 500});
        }
    }

    void show_in_full() {
        object().destroy_children();
        if (lines_.empty()) return;
        constexpr double kLine = 25;
        const double height = kLine * static_cast<double>(lines_.size()) + 20;
        object().add_child("card", {0, height / 2}).add<Panel>(Vec2{1240, height}, PanelStyle{kPeach, 16, 3});
        double y = kLine / 2 + 10;
        for (const std::string& line : lines_) {
            add_label(object(), line, {-600, y}, {&line == lines_.data() ? 20.0 : 17.0, kInk, 0, 1200});
            y += kLine;
        }
    }

    Station& station_;
    std::vector<std::string> lines_;
    wire::LevelSerial serial_ = 0;
    double age_ = 0;
};

}  // namespace

void add_level_hud(Station& station) {
    add_banners(station);
    add_captions(station);
    add_anchored(station.hud(), "trouble", {0, -1}, {0, 94}).add<TroubleCard>(station);
    add_vote_card(station);
}

}  // namespace piggyback::game
