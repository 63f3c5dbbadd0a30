#include "plan/runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace piggyback::content {
namespace {

using Order = Statement::Order;
using Rank = std::pair<sim::Length, sim::Length>;

/// More lines than this without a step is a loop that does nothing.
constexpr int kMostLinesAtOnce = 1000;

/// A tower counts as standing where its foot does.
sim::Length foot_of(const sim::World& world, const sim::Player& player) {
    const sim::Player* carrier = world.find(player.carrier);
    return carrier != nullptr && carrier->y < player.y ? foot_of(world, *carrier) : player.x;
}

Rank rank_of(const sim::World& world, const sim::Player& player, Order order) {
    switch (order) {
        case Order::right:
            return {-foot_of(world, player), -player.y};
        case Order::left:
            return {foot_of(world, player), -player.y};
        case Order::top:
            return {-player.y, -player.x};
        case Order::bottom:
            return {player.y, -player.x};
        default:
            return {player.id, 0};
    }
}

}  // namespace

PlanRunner::PlanRunner(const Level& level, const sim::World& start) : level_(level), script_(read_script(level.plan)) {
    for (const sim::Player& player : start.players) numbered_.push_back(player.id);
    renumber(Views::all_of(start), Order::right);
}

sim::Inputs PlanRunner::steer(const Views& views) {
    sim::Inputs inputs{};
    try {
        for (int lines = 0; next_ < script_.size() && !follow(script_[next_], views, inputs); ++next_) {
            if (++lines > kMostLinesAtOnce) throw BadMap("it goes round without doing anything");
        }
    } catch (const BadMap& error) {
        throw BadMap(at_line(line(), error.what()));
    }
    return inputs;
}

int PlanRunner::line() const {
    return next_ < script_.size() ? script_[next_].line : 0;
}

std::string PlanRunner::describe(const sim::World& world) const {
    std::string text;
    for (int number = 1; number <= std::ssize(numbered_); ++number) {
        const sim::Player& player = sight(Views::all_of(world), number).self();
        text += fmt::format("{}{} at {:.1f} {:.1f}", number > 1 ? ", " : "", number, column_of(player), row_of(player));
        if (player.presence != sim::Presence::here) text += player.presence == sim::Presence::out ? " out" : " indoors";
    }
    return text;
}

Sight PlanRunner::sight(const Views& views, int number) const {
    const sim::World& world = numbered_.empty() ? views.confirmed : views.of(numbered_[number - 1]);
    return {level_, world, views.confirmed, numbered_, variables_, number};
}

/// Returns true while the statement still has keys to give.
bool PlanRunner::follow(const Statement& statement, const Views& views, sim::Inputs& inputs) {
    if (statement.kind == Statement::Kind::act) return act(statement, views, inputs);
    if (statement.kind == Statement::Kind::number) renumber(views, statement.order);
    if (statement.kind == Statement::Kind::let || statement.kind == Statement::Kind::loop) {
        variables_[statement.name] = sight(views).value(statement.values[0]);
    }
    const auto is_past_last = [&](const Statement& loop) {
        return variables_[loop.name] > sight(views).value(loop.values[1]);
    };
    if (statement.kind == Statement::Kind::end && script_[statement.partner].kind == Statement::Kind::loop) {
        ++variables_[script_[statement.partner].name];
        if (!is_past_last(script_[statement.partner])) next_ = statement.partner;
    } else if ((statement.kind == Statement::Kind::loop && is_past_last(statement)) ||
               (statement.kind == Statement::Kind::condition && sight(views).value(statement.values[0]) == 0)) {
        next_ = statement.partner;
    }
    return false;
}

bool PlanRunner::act(const Statement& statement, const Views& views, sim::Inputs& inputs) {
    if (actors_.empty()) assign_parts(statement, views);
    bool busy = false;
    for (int number = 1; number <= std::ssize(actors_); ++number) {
        const std::optional<sim::Keys> keys = actors_[number - 1].keys(sight(views, number));
        inputs[numbered_[number - 1]] = keys.value_or(0);
        busy = busy || keys.has_value();
    }
    if (!busy) actors_.clear();
    return busy;
}

void PlanRunner::assign_parts(const Statement& statement, const Views& views) {
    actors_.resize(numbered_.size());
    // Backward, so that the first part to name a player wins.
    for (std::size_t left = statement.parts.size(); left > 0; --left) {
        const auto& part = statement.parts[left - 1];
        const int first = std::max(static_cast<int>(std::ceil(sight(views).value(part.first))), 1);
        const int last =
            static_cast<int>(std::min<double>(sight(views).value(part.last), static_cast<double>(actors_.size())));
        for (int number = first; number <= last; ++number)
            actors_[number - 1] = {part, first, last, sight(views, number).world.step};
    }
}

void PlanRunner::renumber(const Views& views, Order order) {
    std::vector<std::pair<Rank, sim::PlayerId>> ranked;
    for (int number = 1; number <= std::ssize(numbered_); ++number) {
        const Sight own = sight(views, number);
        ranked.emplace_back(rank_of(own.world, own.self(), order), own.self().id);
    }
    std::ranges::sort(ranked);
    for (std::size_t i = 0; i < ranked.size(); ++i) numbered_[i] = ranked[i].second;
}

}  // namespace piggyback::content
