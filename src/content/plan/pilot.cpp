#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "piggyback/content/plan.hpp"
#include "plan/actor.hpp"

namespace piggyback::content {
namespace {

using Order = Statement::Order;

/// More lines than this without a step is a loop that does nothing.
constexpr int kMostLinesAtOnce = 1000;

/// A tower counts as standing where its foot does.
sim::Length foot_of(const sim::World& world, const sim::Player& player) {
    const sim::Player* carrier = world.find(player.carrier);
    return carrier != nullptr && carrier->y < player.y ? foot_of(world, *carrier) : player.x;
}

std::pair<sim::Length, sim::Length> rank_of(const sim::World& world, const sim::Player& player, Order order) {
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

class Pilot::Run {
public:
    Run(const Level& level, const sim::World& start) : level_(level), script_(read_script(level.plan)) {
        renumber(start, Order::right);
    }

    sim::Inputs steer(const sim::World& world) {
        sim::Inputs inputs{};
        try {
            for (int lines = 0; next_ < script_.size() && !follow(script_[next_], world, inputs); ++next_) {
                if (++lines > kMostLinesAtOnce) throw BadMap("it goes round without doing anything");
            }
        } catch (const BadMap& error) {
            throw BadMap(at_line(line(), error.what()));
        }
        return inputs;
    }

    int line() const { return next_ < script_.size() ? script_[next_].line : 0; }

    std::string describe(const sim::World& world) const {
        std::string text;
        for (int number = 1; number <= std::ssize(numbered_); ++number) {
            const sim::Player& player = sight(world, number).self();
            text +=
                fmt::format("{}{} at {:.1f} {:.1f}", number > 1 ? ", " : "", number, column_of(player), row_of(player));
            if (player.presence != sim::Presence::here)
                text += player.presence == sim::Presence::out ? " out" : " indoors";
        }
        return text;
    }

private:
    Sight sight(const sim::World& world, int number = 1) const {
        return {level_, world, numbered_, variables_, number};
    }

    /// Returns true while the statement still has keys to give.
    bool follow(const Statement& statement, const sim::World& world, sim::Inputs& inputs) {
        if (statement.kind == Statement::Kind::act) return act(statement, world, inputs);
        if (statement.kind == Statement::Kind::number) renumber(world, statement.order);
        if (statement.kind == Statement::Kind::let || statement.kind == Statement::Kind::loop) {
            variables_[statement.name] = sight(world).value(statement.values[0]);
        }
        const auto is_past_last = [&](const Statement& loop) {
            return variables_[loop.name] > sight(world).value(loop.values[1]);
        };
        if (statement.kind == Statement::Kind::end && script_[statement.partner].kind == Statement::Kind::loop) {
            ++variables_[script_[statement.partner].name];
            if (!is_past_last(script_[statement.partner])) next_ = statement.partner;
        } else if ((statement.kind == Statement::Kind::loop && is_past_last(statement)) ||
                   (statement.kind == Statement::Kind::condition && sight(world).value(statement.values[0]) == 0)) {
            next_ = statement.partner;
        }
        return false;
    }

    bool act(const Statement& statement, const sim::World& world, sim::Inputs& inputs) {
        if (actors_.empty()) cast(statement, world);
        bool busy = false;
        for (int number = 1; number <= std::ssize(actors_); ++number) {
            const std::optional<sim::Keys> keys = actors_[number - 1].keys(sight(world, number));
            inputs[numbered_[number - 1]] = keys.value_or(0);
            busy = busy || keys.has_value();
        }
        if (!busy) actors_.clear();
        return busy;
    }

    void cast(const Statement& statement, const sim::World& world) {
        actors_.resize(numbered_.size());
        // Backward, so that the first part to name a player wins.
        for (std::size_t left = statement.parts.size(); left > 0; --left) {
            const auto& part = statement.parts[left - 1];
            const int first = std::max(static_cast<int>(std::ceil(sight(world).value(part.first))), 1);
            const int last =
                static_cast<int>(std::min<double>(sight(world).value(part.last), static_cast<double>(actors_.size())));
            for (int number = first; number <= last; ++number) actors_[number - 1] = {part, first, last, world.step};
        }
    }

    void renumber(const sim::World& world, Order order) {
        std::vector<sim::Player> players = world.players;
        std::ranges::stable_sort(players, {}, [&](const sim::Player& player) { return rank_of(world, player, order); });
        numbered_.clear();
        for (const sim::Player& player : players) numbered_.push_back(player.id);
    }

    const Level& level_;
    std::vector<Statement> script_;
    std::size_t next_ = 0;
    std::vector<sim::PlayerId> numbered_;
    std::map<std::string, double> variables_;
    std::vector<Actor> actors_;
};

Pilot::Pilot(const Level& level, const sim::World& start) : run_(std::make_unique<Run>(level, start)) {}

Pilot::~Pilot() = default;

sim::Inputs Pilot::steer(const sim::World& world) {
    return run_->steer(world);
}

int Pilot::line() const {
    return run_->line();
}

std::string Pilot::describe(const sim::World& world) const {
    return run_->describe(world);
}

}  // namespace piggyback::content
