#include "session/leg_help.hpp"

#include <utility>

#include "piggyback/content/detail/trials.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "piggyback/sim/detail/prop_type.hpp"

namespace piggyback::game {

int LegHelp::leg_count() const {
    return level_ ? sim::leg_count(level_->rules) : 0;
}

bool LegHelp::light_up() {
    return leg_count() > 0 && !std::exchange(glows_, true);
}

bool LegHelp::is_stuck() const {
    return leg_count() > 0 && clock_ - progressed_at_ >= std::chrono::minutes(1) / sim::kStepTime;
}

void LegHelp::update(const client::Client& client, sim::PlayerId person) {
    if (level_ != client.showing().level.content) {
        level_ = client.showing().level.content;
        has_plan_ = level_ && content::has_plan_in_legs(*level_);
        leg_ = most_solved_ = 0;
        progressed_at_ = clock_ = 0;
        glows_ = false;
        bot_friend_.reset();
    }
    const sim::World* world = client.confirmed_world();
    has_ghosts_ = hints_.has_hint(level_, world != nullptr ? world->players.size() : 0);
    if (leg_count() > 0 && world != nullptr && sim::belongs_to(*world, level_->rules)) follow_progress(*world);
    steer_bot(client, person);
}

void LegHelp::follow_progress(const sim::World& world) {
    const std::vector<sim::Prop>& props = level_->rules.props(world.players.size());
    const int leg = sim::leg_of(world, level_->rules);
    int solved = 0;
    for (std::size_t index = 0; index < props.size(); ++index) {
        const sim::PropTraits& traits = sim::traits_of(props[index]);
        const sim::PropState& state = world.props[index];
        solved += (traits.sends_signal && state.on) || (traits.carried && state != sim::PropState{}) ? 1 : 0;
    }
    const bool is_other_leg = std::exchange(leg_, leg) != leg;
    if (is_other_leg || solved > most_solved_ || world.clock < progressed_at_) {
        most_solved_ = solved;
        progressed_at_ = world.clock;
    }
    glows_ = glows_ && !is_other_leg && !world.cleared;
    clock_ = world.clock;
}

void LegHelp::steer_bot(const client::Client& client, sim::PlayerId person) {
    const std::pair pair(client.roster().twin, person);
    bot_keys_ = 0;
    if (!wants_bot_friend || person == 0 || !can_have_bot_friend()) return bot_friend_.reset();
    if (std::exchange(pair_, pair) != pair || !bot_friend_)
        bot_friend_ = std::make_unique<content::BotFriend>(level_, pair.first, person);
    if (std::exchange(take_, client.showing().take) != client.showing().take) bot_friend_->start_over();
    const sim::World* predicted = client.predicted_world();
    const sim::World* confirmed = client.confirmed_world();
    const auto fits = [this](const sim::World* world) {
        return world != nullptr && sim::belongs_to(*world, level_->rules);
    };
    if (fits(predicted) && fits(confirmed)) bot_keys_ = bot_friend_->steer(*predicted, *confirmed);
}

}  // namespace piggyback::game
