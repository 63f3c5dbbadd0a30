#include "versus/shown_round.hpp"

#include <algorithm>

namespace piggyback::game {
namespace {

constexpr sim::Step kSlowSteps = 120;

}  // namespace

bool shows_level(const client::View& view, const sim::Level& level) {
    return view.worlds && sim::belongs_to(view.worlds->present, level) && sim::belongs_to(view.worlds->settled, level);
}

std::string name_in(const WorldSource& source, sim::PlayerId id) {
    return source.session != nullptr ? source.session->names().of(id) : source.names ? source.names(id) : "";
}

bool is_bot_in(const WorldSource& source, sim::PlayerId id) {
    const wire::Member* member = source.session != nullptr ? source.session->client().member(id) : nullptr;
    return member != nullptr && (member->skill > 0 || member->away);
}

void ShownRound::update(double dt) {
    const sim::Level& rules = level_->rules;
    const client::View& live = live_();
    if (!shows_level(live, rules)) {
        const sim::World empty = sim::begin(rules, {});
        view_ = client::view_between(rules, empty, empty, 1);
        return;
    }
    const sim::Step clock = live.worlds->settled.clock;
    while (!recent_.empty() && recent_.back()->settled.clock >= clock) recent_.pop_back();
    recent_.push_back(live.worlds);
    while (recent_.front()->settled.clock < clock - kSlowSteps) recent_.pop_front();

    over_for_ = live.cleared ? over_for_ + dt : 0;
    const bool is_slow = over_for_ > kSlowMotionFrom && over_for_ < kPodiumFrom && recent_.size() > 1;
    view_ = is_slow ? slow_view((over_for_ - kSlowMotionFrom) / (kPodiumFrom - kSlowMotionFrom)) : live;
    const bool stands_still =
        !is_slow && (view_.cleared || sim::versus::phase_of(world()) == sim::versus::Phase::countdown);
    for (client::Character& character : view_.bodies) character.walking = character.walking && !stands_still;
    if (art_.pose != nullptr) art_.pose(view_);
}

client::View ShownRound::slow_view(double along) const {
    const auto clock_of = [](const std::shared_ptr<const client::ModeWorlds>& worlds) {
        return static_cast<double>(worlds->settled.clock);
    };
    const double clock = std::lerp(clock_of(recent_.front()), clock_of(recent_.back()), along);
    const auto next = std::ranges::upper_bound(recent_.begin() + 1, recent_.end() - 1, clock, {}, clock_of);
    const double share = (clock - clock_of(*(next - 1))) / (clock_of(*next) - clock_of(*(next - 1)));
    return client::view_between(level_->rules, (*(next - 1))->settled, (*next)->settled, share);
}

}  // namespace piggyback::game
