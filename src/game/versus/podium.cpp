#include "versus/podium.hpp"

#include "draw/particles.hpp"
#include "draw/portrait.hpp"
#include "ui/widgets.hpp"
#include "versus/shown_round.hpp"

namespace piggyback::game {
namespace {

class Podium : public Drawable {
public:
    Podium(const Animation& animation, std::vector<Entrant> best_first, bool has_cup)
        : animation_(animation), has_cup_(has_cup) {
        constexpr std::size_t kMostOnSteps = 9;
        std::size_t standing = 0;
        for (Entrant& entrant : best_first) {
            const bool opens_step = steps_.empty() || steps_.back().front().place != entrant.place;
            const auto sharing =
                static_cast<std::size_t>(std::ranges::count(best_first, entrant.place, &Entrant::place));
            const bool fits =
                entrant.place <= 3 && (steps_.empty() || entrant.team != 0 || standing + sharing <= kMostOnSteps);
            if (!rest_.empty() || (opens_step && !fits)) {
                rest_.push_back(entrant);
                continue;
            }
            if (opens_step) steps_.emplace_back();
            steps_.back().push_back(entrant);
            ++standing;
        }
        pitch_ = std::min(190.0, std::floor(1200.0 / static_cast<double>(std::max<std::size_t>(standing, 1))));
    }

    void draw(Painter& painter) override {
        double total = 0;
        for (const auto& step : steps_) total += width_of(step);
        double left = -total / 2;
        for (const std::size_t index : {1, 0, 2}) {
            if (index >= steps_.size()) continue;
            draw_step(painter, steps_[index], left);
            left += width_of(steps_[index]);
        }
        double x = -kRestPitch * static_cast<double>(rest_.size() - 1) / 2;
        for (const Entrant& entrant : rest_) {
            painter.panel({kRestPitch - 6, 100}, {kCream, 14, 2}, place({x, 286}));
            draw_portrait(painter, entrant.look, place({x + 8, 306}).position, 0.75);
            painter.text(std::to_string(entrant.place), {17, kSoftInk, 0}, place({x - kRestPitch / 2 + 9, 250}));
            painter.text(entrant.name, {.size = 16, .max_width = kRestPitch - 12}, place({x, 321}));
            x += kRestPitch;
        }
    }

private:
    static constexpr double kRestPitch = 84;
    static constexpr double kFloor = 216;

    void update(double dt) override { age_ += dt; }
    double width_of(const std::vector<Entrant>& step) const { return pitch_ * static_cast<double>(step.size()); }

    void draw_step(Painter& painter, const std::vector<Entrant>& step, double left) const {
        constexpr std::array<Color, 3> kMetals{{kGlow, {214, 220, 236}, {232, 178, 132}}};
        const int place_number = step.front().place;
        const int rank = std::clamp(place_number, 1, 3) - 1;
        const double height = 200 - 48.0 * rank;
        const double middle = left + width_of(step) / 2;
        const double top = kFloor - height;
        painter.panel({width_of(step) - 6, height}, {kMetals.at(rank), 14, 3, 5}, place({middle, top + height / 2}));
        const int team = step.front().team;
        painter.text(std::to_string(place_number), {.size = 54, .color = kPaper, .outline = 3},
                     place({middle + (team != 0 ? 32 : 0), kFloor - 34}));
        if (team != 0) painter.sprite(team_badge(team, 1.15), place({middle - 26, kFloor - 34}));
        const double size = std::min(2.0, std::floor(pitch_ / 6) / 10);
        for (std::size_t at = 0; at < step.size(); ++at) {
            const double x = left + pitch_ * (static_cast<double>(at) + 0.5);
            const bool hops = rank == 0 && !animation_.is_reduced();
            const double hop = hops ? 30 * std::abs(std::sin(5 * age_ + static_cast<double>(at))) : 0;
            draw_portrait(painter, step[at].look, place({x, top - hop}).position, size);
            if (step[at].is_bot)
                painter.sprite({.sheet = sheet::kRobot, .size = size * 0.6},
                               place({x - 22 * size, top - hop - 9 * size}));
            if (has_cup_ && rank == 0)
                painter.sprite({.sheet = sheet::kCup, .size = size * 0.7}, place({x, top - hop - 48 * size}));
            painter.text(step[at].name,
                         {.size = std::clamp(std::floor(pitch_ / 6), 16.0, 28.0), .max_width = pitch_ - 14},
                         place({x, top + 24}));
        }
    }

    const Animation& animation_;
    bool has_cup_;
    /// Those who share a place share a step.
    std::vector<std::vector<Entrant>> steps_;
    std::vector<Entrant> rest_;
    double pitch_ = 0;
    double age_ = 0;
};

}  // namespace

std::vector<Entrant> entrants_of(const WorldSource& source, const sim::World& world, bool has_teams) {
    std::vector<Entrant> entrants;
    for (const auto& [id, place, team] : sim::outcome_of(world, source.level->rules).placings)
        entrants.push_back({source.looks(id), name_in(source, id), place, has_teams ? team : 0, is_bot_in(source, id)});
    std::ranges::stable_sort(entrants, {},
                             [](const Entrant& entrant) { return std::pair(entrant.place, entrant.team); });
    return entrants;
}

std::string winner_words(const Strings& strings, const std::vector<Entrant>& best_first, const std::string& key) {
    if (best_first.empty()) return "";
    const Entrant& first = best_first.front();
    const auto shares = [&](const Entrant& other) {
        return &other != &first && other.place == 1 && (first.team == 0 || other.team != first.team);
    };
    if (std::ranges::any_of(best_first, shares)) return strings("round.draw");
    return first.team != 0 ? strings("round.team_wins", team_name(strings, first.team)) : strings(key, first.name);
}

void add_podium(GameObject& parent, const Animation& animation, const std::string& headline,
                std::vector<Entrant> best_first, bool has_cup) {
    // Two teams that have drawn stand on one step, which can have no badge.
    if (!best_first.empty() && best_first.back().place == 1) {
        for (Entrant& entrant : best_first) entrant.team = 0;
    }
    parent.add<Dimmer>(0.5);
    parent.add_child("steps").add<Podium>(animation, std::move(best_first), has_cup);
    add_banner(parent, headline, "", 0.85).transform.position.y = -268;
    if (animation.is_reduced()) return;
    for (const double x : {-380.0, 380.0}) throw_confetti(parent.add_child("confetti"), {x, 200});
}

}  // namespace piggyback::game
