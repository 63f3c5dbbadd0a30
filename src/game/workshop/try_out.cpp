#include "workshop/try_out.hpp"

#include <algorithm>
#include <utility>

#include "piggyback/sim/detail/mode.hpp"

namespace piggyback::game {
namespace {

/// Only so far from where a friend who moves was a moment ago.
constexpr sim::Length kAllowedDrift = 16 * sim::kPixel;

content::SharedLevel in_one_layout(const content::Level& built, int party_size) {
    content::Level level{.rules = built.rules, .prop_objects = built.prop_objects};
    sim::Level& rules = level.rules;
    const std::size_t beyond = party_size - sim::kSmallestParty;
    const std::vector<sim::Prop> layout =
        beyond < rules.mode_layouts.size() ? rules.mode_layouts[beyond] : rules.props(party_size);
    std::ranges::fill(rules.layouts, layout);
    rules.mode = nullptr;
    rules.mode_layouts.clear();
    return std::make_shared<content::Level>(std::move(level));
}

bool has_same_props(const content::Level& one, const content::Level& other) {
    const auto is_same = [](const sim::Prop& first, const sim::Prop& second) {
        return first.kind == second.kind && first.present == second.present && first.box == second.box &&
               first.travel_x == second.travel_x && first.travel_y == second.travel_y;
    };
    return one.rules.view == other.rules.view && std::ranges::equal(one.rules.props(0), other.rules.props(0), is_same);
}

}  // namespace

void TryOut::set_level(const content::SharedLevel& built, int party_size) {
    if (!built || (built == built_ && party_size == party_size_)) return;
    built_ = built;
    party_size_ = party_size;
    const content::SharedLevel old = std::exchange(level_, in_one_layout(*built, party_size));
    const auto is_buried = [this](const sim::Player& player) {
        return player.presence == sim::Presence::here && level_->rules.ground.overlaps(player.box());
    };
    if (!old || world_.players.empty()) {
        restart();
    } else if (!has_same_props(*old, *level_) || std::ranges::any_of(world_.players, is_buried)) {
        // The world's origin is the map's top, which may have risen.
        for (sim::Player& player : world_.players) {
            player.y += level_->rules.view.bottom - old->rules.view.bottom;
            while (is_buried(player) && player.y < level_->rules.view.top) player.y += sim::kBodySize / 5;
        }
        sim::carry_over(world_, level_->rules);
        before_ = world_;
    }
    fill_party();
}

void TryOut::restart() {
    before_ = world_ = sim::begin(level_->rules, {});
}

void TryOut::put(sim::PlayerId id, std::optional<sim::Box> feet) {
    const sim::Level& rules = level_->rules;
    if (world_.find(id) != nullptr) sim::leave(world_, rules, id);
    if (!feet) return sim::join(world_, rules, id, 0);
    // Coming out of a bubble finds the nearest room.
    world_.bubbles.push_back({.id = id,
                              .x = std::clamp(feet->left, rules.view.left, rules.view.right),
                              .y = std::clamp(feet->bottom, rules.view.bottom, rules.view.top)});
    sim::come_back(world_, rules, id);
}

void TryOut::drop_in(sim::PlayerId id, std::optional<sim::Box> feet) {
    if (!level_) return;
    own_[id] = {id};
    put(id, feet);
    fill_party();
}

void TryOut::take_out(sim::PlayerId id) {
    if (own_.erase(id) + friends_.erase(id) == 0) return;
    sim::leave(world_, level_->rules, id);
    if (own_.empty() && friends_.empty()) restart();
    fill_party();
}

void TryOut::fill_party() {
    const bool is_arena = sim::mode_of(built_->rules).versus != nullptr;
    const auto wanted =
        std::max<std::size_t>(own_.empty() || is_arena ? 0 : party_size_, own_.size() + friends_.size());
    for (sim::PlayerId id = 1; id <= sim::kMaxPlayers && world_.players.size() > wanted; ++id) {
        if (is_stand_in(id)) sim::leave(world_, level_->rules, id);
    }
    // Their ids are the least likely to be anyone's.
    for (sim::PlayerId id = sim::kMaxPlayers; id > 0 && world_.players.size() < wanted; --id) {
        const sim::Box leader = world_.find(own_.begin()->first)->box();
        if (world_.find(id) == nullptr) put(id, leader.moved(-sim::kBodySize * 6 / 5, 0));
    }
    for (auto& [id, steering] : own_) {
        if (!is_stand_in(steering.piglet)) steering.piglet = id;
    }
    advance(0);
}

void TryOut::follow(const sim::Player& reported) {
    if (!level_ || own_.contains(reported.id)) return;
    const auto [known, is_new] = friends_.try_emplace(reported.id, reported);
    if (is_new) {
        put(reported.id, reported.box());
        return fill_party();
    }
    if (std::exchange(known->second, reported) == reported) return;
    sim::Player& player = *std::ranges::find(world_.players, reported.id, &sim::Player::id);
    const sim::Box box = player.box().moved(reported.x - player.x, reported.y - player.y);
    const auto is_in_the_way = [&](const sim::Player& other) {
        return other.id != player.id && other.presence == sim::Presence::here && other.box().overlaps(box);
    };
    const bool moves = reported.held != 0 || reported.vy != 0;
    const sim::Length drift = std::abs(reported.x - player.x) + std::abs(reported.y - player.y);
    if (drift <= (moves ? kAllowedDrift : 0) || player.presence != sim::Presence::here ||
        !box.overlaps(level_->rules.view) || level_->rules.ground.overlaps(box) ||
        std::ranges::any_of(world_.players, is_in_the_way))
        return;
    player.x = reported.x;
    player.y = reported.y;
    player.vy = std::clamp(reported.vy, -sim::kTopSpeed, sim::kTopSpeed);
}

void TryOut::steer(sim::PlayerId id, sim::Keys keys, bool with_stand_ins) {
    const auto own = own_.find(id);
    if (own == own_.end()) return;
    own->second.tapped |= static_cast<sim::Keys>(keys & ~std::exchange(own->second.keys, keys));
    own->second.with_stand_ins = with_stand_ins;
}

void TryOut::swap(sim::PlayerId id) {
    if (!own_.contains(id)) return;
    sim::PlayerId& piglet = own_.at(id).piglet;
    piglet = piglet == id ? sim::kMaxPlayers : piglet - 1;
    while (piglet > 0 && !is_stand_in(piglet)) --piglet;
    if (piglet == 0) piglet = id;
}

const sim::Player* TryOut::steered_by(sim::PlayerId id) const {
    return own_.contains(id) ? world_.find(own_.at(id).piglet) : nullptr;
}

sim::Inputs TryOut::take_inputs() {
    sim::Inputs inputs{};
    for (const auto& [id, reported] : friends_) inputs.at(id) = reported.held;
    for (auto& [id, steering] : own_) {
        const sim::Keys keys = steering.keys | std::exchange(steering.tapped, 0);
        for (const sim::Player& player : world_.players) {
            const bool follows = steering.with_stand_ins && (player.id == id || is_stand_in(player.id));
            if (player.id == steering.piglet || follows) inputs.at(player.id) |= keys;
        }
    }
    return inputs;
}

void TryOut::advance(double seconds) {
    if (!level_) return;
    owed_ += world_.players.empty() ? 0 : std::chrono::duration<double>(seconds) / sim::kStepTime;
    for (; owed_ >= 1; --owed_) {
        before_ = world_;
        sim::step(world_, level_->rules, take_inputs());
    }
    view_ = client::view_between(level_->rules, before_, world_, owed_);
}

}  // namespace piggyback::game
