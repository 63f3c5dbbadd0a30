#include "team_views.hpp"

#include "piggyback/content/detail/versus.hpp"
#include "versus/shown_round.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {

TeamViews::TeamViews(const WorldSource& race)
    : race_(race), level_(std::make_shared<content::Level>(content::without_race(*race.level))) {
    update();
}

void TeamViews::update() {
    const client::View& whole = race_.view();
    const sim::Level& rules = race_.level->rules;
    if (!shows_level(whole, rules)) return;
    const int count = static_cast<int>(level_->prop_objects.size());
    for (int team = 1; team <= sim::race::kTeams; ++team) {
        const double shift = (team - 1) * sim::to_pixels(rules.copy_spacing);
        client::View& view = views_.at(team - 1) = {.clock = whole.clock, .paused = whole.paused};
        view.cleared = whole.cleared && sim::race::has_finished(whole.worlds->present, team);
        for (const auto list : {&client::View::bodies, &client::View::bubbles}) {
            for (client::Character character : whole.*list) {
                if (character.team != team) continue;
                character.x -= shift;
                for (sim::BodyId* id : {&character.carrier, &character.checkpoint})
                    *id = sim::race::id_in_copy(*id, team, count);
                (view.*list).push_back(character);
            }
        }
        const std::vector<sim::Prop>& layout = level_->rules.props(view.bodies.size());
        for (int index = 0; index < count; ++index) {
            client::Piece& piece = view.pieces.emplace_back(whole.pieces.at(count * (team - 1) + index));
            piece.prop = &layout[index];
            piece.state.carrier = sim::race::id_in_copy(piece.state.carrier, team, count);
            for (client::Rect* rect : {&piece.box, &piece.ray})
                *rect = {rect->left - shift, rect->bottom, rect->right - shift, rect->top};
        }
    }
}

double TeamViews::progress_of(int team) const {
    const client::View& view = of(team);
    std::vector<std::pair<sim::BodyId, Vec2>> way{{0, to_area(level_->rules.spawn).foot()}};
    for (const sim::Kind kind : {sim::Kind::checkpoint, sim::Kind::door}) {
        for (int index = 0; index < std::ssize(view.pieces); ++index) {
            const sim::Prop& prop = *view.pieces[index].prop;
            if (prop.kind == kind && prop.present) way.emplace_back(sim::kFirstProp + index, to_area(prop.box).foot());
        }
    }
    const auto apart = [](Vec2 a, Vec2 b) { return std::hypot(a.x - b.x, a.y - b.y); };
    std::vector<double> lengths{0};
    for (std::size_t at = 1; at < way.size(); ++at)
        lengths.push_back(lengths.back() + apart(way[at - 1].second, way[at].second));
    double sum = 0;
    for (const client::Character& character : view.bodies) {
        const auto passed = std::ranges::find(way, character.checkpoint, &std::pair<sim::BodyId, Vec2>::first);
        const auto from = static_cast<std::size_t>(passed != way.end() ? passed - way.begin() : 0);
        const std::size_t next = std::min(from + 1, way.size() - 1);
        const double come = std::max(lengths[next] - apart(feet_of(character), way[next].second), lengths[from]);
        sum += character.presence == sim::Presence::indoors ? lengths.back() : come;
    }
    return view.bodies.empty() ? 0 : sum / std::max(lengths.back(), 1.0) / static_cast<double>(view.bodies.size());
}

std::vector<int> teams_shown(const WorldSource& race) {
    std::vector<int> teams;
    for (int team = 1; team <= sim::race::kTeams && race.session != nullptr; ++team) {
        const auto is_here = [&](const client::Character& character) {
            return character.team == team && race.session->is_own(character.id);
        };
        if (std::ranges::any_of(race.view().bodies, is_here) || std::ranges::any_of(race.view().bubbles, is_here))
            teams.push_back(team);
    }
    return teams.empty() ? std::vector{1, 2} : teams;
}

}  // namespace piggyback::game
