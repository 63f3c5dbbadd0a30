#include "versus/round_cues.hpp"

#include "prop_art/prop_art.hpp"

namespace piggyback::game {

std::vector<Cue> round_cues(const RoundChange& change, const GameArt& art) {
    using namespace sim::versus;
    const int steps = time_of(change.now) - time_of(change.before);
    if (steps <= 0 || steps > kLongestFrameSteps) return {};
    std::vector<Cue> cues = art.cues != nullptr ? art.cues(change) : std::vector<Cue>();
    const int point = rules_of(change.level).point;
    change.each_player([&](const sim::Player& before, const sim::Player& now) {
        const Area body = to_area(now.box());
        if (now.ready && !before.ready) cues.push_back({.sound = "ready", .sparkles = 5, .area = body});
        if (now.presence != sim::Presence::here) return;
        if (now.cooldown > before.cooldown) cues.push_back({.sound = "shove", .area = body});
        if (now.stunned > before.stunned && now.vx != 0) cues.push_back({.sound = "bump", .sparkles = 4, .area = body});
        const int gained = now.score / point - before.score / point;
        if (gained != 0)
            cues.push_back(
                {.sound = gained > 0 ? art.point_sound : "yuck", .area = body, .text = fmt::format("{:+}", gained)});
    });
    const auto has_scored = [&](int team) { return team_score(change.now, team) > team_score(change.before, team); };
    if (has_scored(1) || has_scored(2)) cues.push_back(change.everywhere(art.point_sound));
    return cues;
}

}  // namespace piggyback::game
