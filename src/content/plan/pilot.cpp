#include "piggyback/content/plan.hpp"
#include "plan/runner.hpp"

namespace piggyback::content {

class Pilot::Run : public PlanRunner {
public:
    using PlanRunner::PlanRunner;
};

Pilot::Pilot(const Level& level, const sim::World& start) : run_(std::make_unique<Run>(level, start)) {}

Pilot::~Pilot() = default;

sim::Inputs Pilot::steer(const sim::World& world) {
    return run_->steer(Views::all_of(world));
}

int Pilot::line() const {
    return run_->line();
}

std::string Pilot::describe(const sim::World& world) const {
    return run_->describe(world);
}

}  // namespace piggyback::content
