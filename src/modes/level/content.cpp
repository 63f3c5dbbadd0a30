#include <algorithm>
#include <memory>

#include "mode_content.hpp"
#include "piggyback/content/plan.hpp"

namespace piggyback::content::modes::level {
namespace {

Bots follow_plan(const Level& level, const sim::World& start) {
    return [pilot = std::make_shared<Pilot>(level, start)](const sim::World& world) { return pilot->steer(world); };
}

std::string problem(const Level& level) {
    return std::ranges::count(level.rules.props(0), sim::Kind::door, &sim::Prop::kind) == 0 ? "it has no door" : "";
}

}  // namespace

constinit const ModeContent kContent{.make_bots = follow_plan, .map_problem = problem};

}  // namespace piggyback::content::modes::level
