// Runs the bots of a versus game: what each sees and when, and what they do in every game alike.
#include <algorithm>
#include <deque>
#include <map>

#include "bots/steering.hpp"
#include "piggyback/sim/detail/dice.hpp"

namespace piggyback::content {
namespace bots {
namespace {

/// From skill 1. docs/versus.md states the reaction times.
constexpr std::array<Skill, kBestSkill> kSkills{
    {{42, 28, 60, 0.25, 0.25}, {28, 18, 32, 0.08, 0.6}, {18, 10, 12, 0, 0.95}}};
constexpr int kStepsBetweenSurveys = 8;
constexpr int kTapSteps = 6;

/// From a cloud, it aims at whoever leads.
Intent heckle(Sight& sight) {
    const std::vector<const sim::Player*> rivals = sight.rivals();
    if (rivals.empty()) return {};
    const auto lead = [&](const sim::Player* rival) {
        return std::tuple(rival->hearts, sim::versus::score_of(sight.seen, *rival), -std::abs(rival->x - sight.self.x));
    };
    const Place target = sight.expect(*std::ranges::max(rivals, {}, lead));
    const double x = target.x + 400 * (sight.chance() - 0.5);
    return {.goal = Place{x, target.y},
            .tap = std::abs(target.x - sight.here().x) < 120 && sight.dares() ? sim::kDown : sim::Keys{}};
}

class Crew {
public:
    Crew(const Level& level, std::uint64_t seed)
        : level_(level.rules), decide_(content_of(mode_of(level)).decide), seed_(sim::scramble(seed + 1)) {}

    sim::Inputs operator()(const sim::World& world, const Skills& skills) {
        remember(world);
        sim::Inputs inputs{};
        for (const sim::Player& player : world.players) {
            const std::optional<int> skill = skills[player.id];
            if (skill > 0) inputs[player.id] = keys_of(player, std::min(*skill, kBestSkill) - 1, world);
            if (skill && !player.ready && may_start(world, skills) && world.clock / kTapSteps % 2 == 1)
                inputs[player.id] |= sim::kUp;
        }
        return inputs;
    }

private:
    struct Bot {
        std::uint32_t dice = 0;
        Intent intent;
        int decides_in = 0;
        /// Below 0 while the tap is held.
        int taps_in = 0;
        sim::Keys tap = 0;
        Steering steering;
    };

    /// They never hurry the people.
    static bool may_start(const sim::World& world, const Skills& skills) {
        const auto is_person = [&](const sim::Player& player) { return !skills[player.id]; };
        const auto is_ready = [&](const sim::Player& player) { return is_person(player) && player.ready; };
        return std::ranges::none_of(world.players, is_person) || std::ranges::any_of(world.players, is_ready);
    }

    const sim::World& seen_with(const Skill& skill) const {
        return past_[std::min<std::size_t>(skill.reaction, past_.size() - 1)];
    }

    void remember(const sim::World& world) {
        past_.push_front(world);
        if (std::ssize(past_) > kSkills.front().reaction + 1) past_.pop_back();
        if (world.clock % kStepsBetweenSurveys == 0) footings_ = {};
    }

    sim::Keys keys_of(const sim::Player& self, int rank, const sim::World& world) {
        const Skill& skill = kSkills.at(rank);
        const sim::World& seen = seen_with(skill);
        auto& footings = footings_.at(rank);
        if (!footings) footings = sim::versus::footings_of(seen, level_);
        Bot& bot = bots_.try_emplace(self.id, Bot{sim::scramble(seed_, self.id)}).first->second;
        Sight sight{
            level_, seen,     self,      sim::versus::time_of(world), sim::versus::stage_of(seen, level_), *footings,
            skill,  bot.dice, bot.intent};
        if (--bot.decides_in <= 0) {
            bot.decides_in = skill.patience / 2 + static_cast<int>(sight.chance() * skill.patience);
            const bool waits = sim::versus::phase_of(world) == sim::versus::Phase::countdown ||
                               (self.supported && sight.chance() < skill.dithering);
            bot.intent = waits ? Intent{} : sim::versus::is_on_cloud(self) ? heckle(sight) : decide_(sight);
            if (bot.tap == 0) std::tie(bot.tap, bot.taps_in) = std::pair(bot.intent.tap, bot.intent.tap_in);
        }
        if (bot.tap != 0 && --bot.taps_in < -kTapSteps) bot.tap = 0;
        return bot.steering.keys(sight, bot.intent) | (bot.taps_in < 0 ? bot.tap : 0);
    }

    const sim::Level& level_;
    Intent (*decide_)(Sight& sight);
    std::uint32_t seed_;
    /// The newest first.
    std::deque<sim::World> past_;
    /// As bots of each skill last saw them.
    std::array<std::optional<std::vector<sim::versus::Footing>>, kBestSkill> footings_;
    std::map<sim::PlayerId, Bot> bots_;
};

}  // namespace

Bots usual_rivals(const Level& level, const sim::World& start) {
    Skills skills;
    skills.fill(kUsualSkill);
    return [rivals = make_rivals(level, sim::hash(start)), skills](const sim::World& world) {
        return rivals(world, skills);
    };
}

}  // namespace bots

bool has_rivals(const sim::Mode& mode) {
    return content_of(mode).decide != nullptr;
}

Rivals make_rivals(const Level& level, std::uint64_t seed) {
    return has_rivals(mode_of(level)) ? Rivals(bots::Crew(level, seed)) : nullptr;
}

}  // namespace piggyback::content
