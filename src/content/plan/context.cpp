#include "plan/context.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "piggyback/sim/detail/flight.hpp"

namespace piggyback::content {
namespace {

constexpr std::array<std::string_view, 6> kFirstPlayerValues{"x", "y", "standing", "rising", "carrier", "seat"};

double tiles(sim::Length length) {
    return static_cast<double>(length) / sim::kBodySize;
}

/// A player's number in the plan, or 0 for any other body.
double number_of(const PlanContext& context, sim::BodyId id) {
    const auto found = std::ranges::find(context.ids_by_number, id);
    return found == context.ids_by_number.end() ? 0 : static_cast<double>(found - context.ids_by_number.begin() + 1);
}

std::optional<double> player_value(const PlanContext& context, const std::string& name, double which) {
    if (name == "x") return column_of(context.player(which));
    if (name == "y") return row_of(context.player(which));
    if (name == "standing") return context.player(which).supported;
    if (name == "rising") return context.player(which).vy > 0;
    if (name == "carrier") return number_of(context, context.player(which).carrier);
    const sim::Effects& effects = context.player(which).effects;
    if (name == "size") return tiles(sim::side_of(effects.size));
    if (name == "flipped") return effects.flipped;
    if (name == "gliding") return effects.glide != 0;
    if (name == "petrified") return effects.stone != sim::Stone::none;
    if (name == "woken") return effects.stone == sim::Stone::woken;
    if (name == "aboard") return context.player(which).presence == sim::Presence::aboard;
    if (name == "seat") return static_cast<double>(&context.player(which) - context.world.players.data() + 1);
    return std::nullopt;
}

/// Where an egg next comes down to that height, if no wall or wind is in its way.
double egg_landing(const sim::Box& egg, const sim::PropState& state, sim::Length height) {
    const double square = 1.0 * state.vy * state.vy + 2.0 * sim::kEggGravity * (egg.bottom - height);
    const double steps =
        state.count == 0 ? 0 : std::max(state.vy + std::sqrt(std::max(square, 0.0)), 0.0) / sim::kEggGravity;
    return tiles(egg.middle_x()) + tiles(state.progress) * steps;
}

std::optional<double> prop_value(const PlanContext& context, const std::string& name) {
    const std::size_t dot = name.find('.');
    const std::vector<std::string>& names = context.level.prop_names;
    const auto index = static_cast<int>(std::ranges::find(names, name.substr(0, dot)) - names.begin());
    if (index == std::ssize(names)) return std::nullopt;
    const sim::Prop& prop = context.level.rules.props(context.world.players.size())[index];
    const sim::PropState& state = context.world.props[index];
    const sim::Box box = sim::box_of(prop, state);
    const std::string field = dot == std::string::npos ? "x" : name.substr(dot + 1);
    if (field == "x") return tiles(box.middle_x());
    if (field == "y") return -tiles(box.middle_y());
    if (field == "left") return tiles(box.left);
    if (field == "right") return tiles(box.right);
    if (field == "top") return -tiles(box.top);
    if (field == "bottom") return -tiles(box.bottom);
    if (field == "landing") return egg_landing(box, state, context.self().box().top);
    if (field == "on") return state.on;
    if (field == "count") return state.count;
    if (field == "moved") return tiles(state.progress);
    if (field == "active") return sim::is_active(context.world, context.level.rules, index);
    if (field == "turn") return sim::to_seconds(sim::steps_to_turn(prop, context.world.clock));
    if (field == "rest") return sim::to_seconds(state.countdown);
    if (field == "holder") return number_of(context, state.carrier);
    if (field == "owner") return number_of(context, sim::owner_of(context.world, prop));
    return std::nullopt;
}

}  // namespace

double column_of(const sim::Player& player) {
    return tiles(player.box().middle_x());
}

double row_of(const sim::Player& player) {
    return -tiles(player.y);
}

const sim::Player& PlanContext::player(double which) const {
    const bool exists = which >= 1 && which <= static_cast<double>(ids_by_number.size());
    const sim::Player* found = exists ? world.find(ids_by_number[static_cast<std::size_t>(which) - 1]) : nullptr;
    if (found == nullptr) throw BadMap(fmt::format("there is no player {}", which));
    return *found;
}

double PlanContext::value(const Formula& formula) const {
    return formula.value([this](const std::string& name, std::span<const double> given) -> std::optional<double> {
        if (!given.empty()) return given.size() == 1 ? player_value(*this, name, given[0]) : std::nullopt;
        if (name == "n") return ids_by_number.size();
        if (name == "i") return number;
        if (name == "time") return seconds;
        if (const auto found = variables.find(name); found != variables.end()) return found->second;
        // A prop may have a name that has since been given to a player's value.
        const bool is_old_name = std::ranges::count(kFirstPlayerValues, name) > 0;
        const std::optional<double> prop = is_old_name ? std::nullopt : prop_value(*this, name);
        return prop ? prop : player_value(*this, name, number);
    });
}

std::vector<sim::Box> PlanContext::boxes(sim::Kind kind) const {
    return boxes([kind](const sim::Prop& prop) { return prop.kind == kind; });
}

std::vector<sim::Box> PlanContext::boxes(const std::function<bool(const sim::Prop&)>& is_wanted) const {
    std::vector<sim::Box> found;
    const std::vector<sim::Prop>& props = level.rules.props(world.players.size());
    for (std::size_t index = 0; index < props.size(); ++index) {
        if (!props[index].present || !is_wanted(props[index])) continue;
        const sim::Box box = sim::box_of(props[index], world.props[index]);
        if (!box.is_empty()) found.push_back(box);
    }
    return found;
}

}  // namespace piggyback::content
