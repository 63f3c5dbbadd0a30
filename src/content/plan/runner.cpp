#include "plan/runner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "piggyback/sim/detail/legs.hpp"
#include "piggyback/sim/detail/shared_keys.hpp"

namespace piggyback::content {
namespace {

using Order = Statement::Order;
using Rank = std::pair<sim::Length, sim::Length>;

/// More lines than this without a step is a loop that does nothing.
constexpr int kMostLinesAtOnce = 1000;

/// Everyone in a tower is ranked by where its lowest player stands.
sim::Length tower_base_x(const sim::World& world, const sim::Player& player) {
    const sim::Player* carrier = world.find(player.carrier);
    return carrier != nullptr && carrier->y < player.y ? tower_base_x(world, *carrier) : player.x;
}

Rank rank_of(const sim::World& world, const sim::Player& player, Order order) {
    switch (order) {
        case Order::right:
            return {-tower_base_x(world, player), -player.y};
        case Order::left:
            return {tower_base_x(world, player), -player.y};
        case Order::top:
            return {-player.y, -player.x};
        case Order::bottom:
            return {player.y, -player.x};
        default:
            return {player.id, 0};
    }
}

}  // namespace

PlanRunner::PlanRunner(const Level& level, const sim::World& start, Occasion occasion)
    : level_(level), script_(read_script(level.plan)) {
    for (const sim::Player& player : start.players) ids_by_number_.push_back(player.id);
    // An older plan may have a prop of that name.
    if (sim::leg_count(level.rules) > 0)
        variables_ = {{"alone", occasion.is_alone ? 1 : 0}, {"for_truffle", occasion.wants_truffle ? 1 : 0}};
    renumber(Views::all_of(start), Order::right);
    skip_to_leg(Views::all_of(start), sim::leg_of(start, level.rules));
}

/// Of the lines before it, only `let` counts, outside any `for` or `if`.
void PlanRunner::skip_to_leg(const Views& views, int leg) {
    for (; leg_ < leg; ++next_) {
        if (next_ >= script_.size())
            throw BadMap(fmt::format("its plan has no leg {}: cut it with the line \"leg\"", leg + 1));
        const Statement& statement = script_[next_];
        if (statement.kind == Statement::Kind::let)
            variables_[statement.name] = context(views).value(statement.values[0]);
        if (statement.kind == Statement::Kind::loop || statement.kind == Statement::Kind::condition)
            next_ = statement.matching;
        if (statement.kind == Statement::Kind::leg) ++leg_;
    }
}

sim::Inputs PlanRunner::steer(const Views& views) {
    sim::Inputs inputs{};
    try {
        for (int lines = 0; next_ < script_.size() && !execute(script_[next_], views, inputs); ++next_) {
            if (++lines > kMostLinesAtOnce) throw BadMap("it goes round without doing anything");
        }
    } catch (const BadMap& error) {
        throw BadMap(at_line(line(), error.what()));
    }
    if (ids_by_number_.empty()) return inputs;
    return sim::keys_to_hold(views.predicted(ids_by_number_.front()), inputs);
}

int PlanRunner::line() const {
    return next_ < script_.size() ? script_[next_].line : 0;
}

Wish PlanRunner::wish_of(sim::PlayerId id) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(ids_by_number_, id) - ids_by_number_.begin());
    return index < parts_.size() ? parts_[index].wish() : Wish{};
}

std::string PlanRunner::describe(const sim::World& world) const {
    std::string text;
    for (int number = 1; number <= std::ssize(ids_by_number_); ++number) {
        const sim::Player& player = context(Views::all_of(world), number).self();
        text += fmt::format("{}{} at {:.1f} {:.1f}", number > 1 ? ", " : "", number, column_of(player), row_of(player));
        text += std::array{"", " out", " indoors", " aboard"}.at(static_cast<std::size_t>(player.presence));
    }
    return text;
}

PlanContext PlanRunner::context(const Views& views, int number) const {
    const sim::PlayerId id = ids_by_number_.empty() ? 0 : ids_by_number_[number - 1];
    // A piglet is watched on the screen of whoever walks it.
    const sim::PlayerId viewer = sim::walker_of(views.confirmed(id), id);
    return {level_, views.predicted(viewer),      views.confirmed(viewer), ids_by_number_, variables_, number,
            0,      id != 0 && id == views.person};
}

/// Returns true while the statement still has keys to give.
bool PlanRunner::execute(const Statement& statement, const Views& views, sim::Inputs& inputs) {
    if (statement.kind == Statement::Kind::act) return run_parts(statement, views, inputs);
    if (statement.kind == Statement::Kind::leg) ++leg_;
    if (statement.kind == Statement::Kind::number || statement.kind == Statement::Kind::leg)
        renumber(views, statement.order);
    if (statement.kind == Statement::Kind::let || statement.kind == Statement::Kind::loop) {
        variables_[statement.name] = context(views).value(statement.values[0]);
    }
    const auto is_past_last = [&](const Statement& loop) {
        return variables_[loop.name] > context(views).value(loop.values[1]);
    };
    if (statement.kind == Statement::Kind::end && script_[statement.matching].kind == Statement::Kind::loop) {
        ++variables_[script_[statement.matching].name];
        if (!is_past_last(script_[statement.matching])) next_ = statement.matching;
    } else if ((statement.kind == Statement::Kind::loop && is_past_last(statement)) ||
               (statement.kind == Statement::Kind::condition && context(views).value(statement.values[0]) == 0)) {
        next_ = statement.matching;
    }
    return false;
}

bool PlanRunner::run_parts(const Statement& statement, const Views& views, sim::Inputs& inputs) {
    if (parts_.empty()) assign_parts(statement, views);
    bool busy = false;
    for (int number = 1; number <= std::ssize(parts_); ++number) {
        const std::optional<sim::Keys> keys = parts_[number - 1].keys(context(views, number));
        inputs[ids_by_number_[number - 1]] = keys.value_or(0);
        busy = busy || keys.has_value();
    }
    if (!busy) parts_.clear();
    return busy;
}

void PlanRunner::assign_parts(const Statement& statement, const Views& views) {
    parts_.resize(ids_by_number_.size());
    // Backward, so that the first part to name a player wins.
    for (std::size_t left = statement.parts.size(); left > 0; --left) {
        const auto& part = statement.parts[left - 1];
        const int first = std::max(static_cast<int>(std::ceil(context(views).value(part.first))), 1);
        const int last =
            static_cast<int>(std::min<double>(context(views).value(part.last), static_cast<double>(parts_.size())));
        for (int number = first; number <= last; ++number)
            parts_[number - 1] = {part, first, last, context(views, number).world.step};
    }
}

void PlanRunner::renumber(const Views& views, Order order) {
    std::vector<std::pair<Rank, sim::PlayerId>> ranked;
    for (int number = 1; number <= std::ssize(ids_by_number_); ++number) {
        const PlanContext own = context(views, number);
        ranked.emplace_back(rank_of(own.world, own.self(), order), own.self().id);
    }
    std::ranges::sort(ranked);
    for (std::size_t i = 0; i < ranked.size(); ++i) ids_by_number_[i] = ranked[i].second;
}

}  // namespace piggyback::content
