// A run that is recorded as a server records it, in a level that walking to the right clears.
#pragma once

#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/sim/recorder.hpp"
#include "support/small_level.hpp"

namespace piggyback::tests {

/// It has no plan. In format 2 its flags, at columns 20 and 35, make three legs.
inline content::SharedLevel level_with_flags(const std::string& format = "2") {
    const std::string props =
        tiled_prop("checkpoint", {20, 7, 1, 3}) + tiled_prop("checkpoint", {35, 7, 1, 3}) + far_door();
    return level_of(small_map("Flags", props, "", {{"piggyback", format}, {"plan", ""}}));
}

class PlayedRun {
public:
    using What = sim::RecordedEvent::What;

    PlayedRun(content::SharedLevel level, const std::vector<sim::PlayerId>& ids, What opening = What::begin)
        : level_(std::move(level)) {
        for (const sim::PlayerId id : ids) perform({.what = What::name, .id = id, .name = "Mina"});
        for (const sim::PlayerId id : ids) perform({.what = What::cast, .id = id});
        perform({.what = opening});
    }

    void perform(const sim::RecordedEvent& event) { recorder_.perform(level_->rules, event); }

    void step(const sim::Inputs& inputs) {
        past_.resize(ticks());
        past_.push_back(world());
        recorder_.step(level_->rules, inputs);
    }

    void hold(sim::Keys keys, int steps) {
        sim::Inputs inputs{};
        inputs.fill(keys);
        for (; steps > 0; --steps) step(inputs);
    }

    void rewind_to(sim::Step tick) { recorder_.rewind(tick, past_.at(tick)); }

    void finish() {
        for (int tries = 0; tries < 1000 && !world().cleared; ++tries)
            hold(tries % 2 == 0 ? sim::kRight : sim::kRight | sim::kUp, 3);
    }

    sim::Step ticks() const { return recorder_.recording().ticks; }
    const sim::World& world() const { return recorder_.world(); }
    content::Played played() const { return content::conclude("", level_, recorder_.recording(), world()); }

    content::SharedLevel proven_level() const {
        return std::make_shared<content::Level>(content::load_level(content::with_proof(played()).value()));
    }

private:
    content::SharedLevel level_;
    sim::Recorder recorder_{7, 0};
    std::vector<sim::World> past_;
};

}  // namespace piggyback::tests
