#include "piggyback/content/detail/bot_friend.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "piggyback/sim/detail/legs.hpp"
#include "piggyback/sim/detail/shared_keys.hpp"
#include "plan/runner.hpp"

namespace piggyback::content {
namespace {

/// For one line of the plan.
constexpr sim::Step kPatience = std::chrono::seconds(20) / sim::kStepTime;
/// In tiles, beyond the nearest that the person has come to where they are wanted.
constexpr double kStray = 8;

}  // namespace

struct BotFriend::Run {
    PlanRunner plan;
    int line = 0;
    sim::Step line_began = 0;
    /// The place that is wished for, and the nearest that the person has been to it.
    double column = std::numeric_limits<double>::infinity();
    double nearest = 0;
    bool has_failed = false;
};

BotFriend::BotFriend(SharedLevel level, sim::PlayerId bot, sim::PlayerId person)
    : level_(std::move(level)), bot_(bot), person_(person) {}

BotFriend::~BotFriend() = default;

void BotFriend::start_over() {
    run_.reset();
    is_lost_ = false;
}

sim::Keys BotFriend::steer(const sim::World& predicted, const sim::World& confirmed) {
    wish_ = {};
    const auto are_alone = [this](const sim::World& world) {
        return world.players.size() == 2 && world.find(bot_) != nullptr && world.find(person_) != nullptr;
    };
    if (!are_alone(predicted) || !are_alone(confirmed) || confirmed.paused || confirmed.cleared) return 0;
    // They may have found a way of their own to the next leg.
    const int leg = sim::leg_of(confirmed, level_->rules);
    if (run_ && leg > run_->plan.leg() && is_lost_) start_over();
    try {
        if (!run_) run_ = std::make_unique<Run>(Run{PlanRunner(*level_, confirmed)});
        const sim::Player& piglet = *predicted.find(sim::walked_by(predicted, person_));
        const sim::Inputs keys = run_->plan.steer({Views::always(predicted), Views::always(confirmed), piglet.id});
        wish_ = run_->plan.wish_of(piglet.id);
        wish_.keys = keys[person_];
        Run& run = *run_;
        if (std::exchange(run.line, run.plan.line()) != run.plan.line()) run.line_began = predicted.clock;
        const double column = wish_.place ? wish_.place->column : column_of(piglet);
        const double off = std::abs(column - column_of(piglet));
        run.nearest = std::abs(std::exchange(run.column, column) - column) > 1 ? off : std::min(run.nearest, off);
        run.has_failed =
            run.has_failed || std::ranges::count(confirmed.players, sim::Presence::out, &sim::Player::presence) > 0;
        is_lost_ = run.has_failed || predicted.clock - run.line_began > kPatience || off > run.nearest + kStray;
        return run.has_failed ? 0 : keys[bot_];
    } catch (const BadMap&) {
        is_lost_ = true;  // the level's list of problems says why
        return 0;
    }
}

}  // namespace piggyback::content
