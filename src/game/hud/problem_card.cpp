#include <utility>

#include "hud/hud.hpp"
#include "text/problem_text.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kMostProblems = 3;

/// Whether this may be the window of someone who has the map open in Tiled.
bool plays_tiled_map(const Session& session, const std::string& launched_file) {
    if (!session.client().showing().level.id.empty()) return false;
    if (!session.client().status().hosted) return true;
    const std::string file = session.picked_file().value_or(launched_file);
    return session.hosting() != nullptr && !file.empty() && !file.ends_with(".piggy");
}

/// Why the level's last save could not be read, or else what is wrong with it.
std::vector<std::string> problem_lines(const Strings& strings, const client::Client& client, bool for_tiled) {
    if (!client.status().error.empty()) return {strings("hud.broken_save"), client.status().error};
    const content::SharedLevel& level = client.showing().level.content;
    if (!level || level->is_foreign || level->problems.empty()) return {};
    std::vector<std::string> lines{strings("hud.problems", level->problems.size())};
    for (std::size_t index = 0; index < std::min(level->problems.size(), kMostProblems); ++index) {
        lines.push_back(problem_line(strings, *level, level->problems[index], for_tiled));
    }
    return lines;
}

/// In full after each save, and then only its heading, so that an unfinished level can be played.
class ProblemCard : public scene::Component {
public:
    ProblemCard(const Strings& strings, const Session& session, std::string launched_file)
        : strings_(strings), session_(session), launched_file_(std::move(launched_file)) {}

private:
    void update(double dt) override {
        constexpr double kSecondsInFull = 10;
        const std::vector<std::string> lines =
            problem_lines(strings_, session_.client(), plays_tiled_map(session_, launched_file_));
        const wire::LevelSerial serial = session_.client().showing().level.serial;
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

    const Strings& strings_;
    const Session& session_;
    std::string launched_file_;
    std::vector<std::string> lines_;
    wire::LevelSerial serial_ = 0;
    double age_ = 0;
};

}  // namespace

void add_problem_card(GameObject& hud, const Strings& strings, const Session& session,
                      const std::string& launched_file) {
    add_anchored(hud, "problems", {0, -1}, {0, 94}).add<ProblemCard>(strings, session, launched_file);
}

}  // namespace piggyback::game
