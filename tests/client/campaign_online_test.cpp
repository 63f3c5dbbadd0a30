// Whole levels over a poor link. Each machine has a pilot of its own, which sees only what that machine predicts.
#include <gtest/gtest.h>

#include <iostream>
#include <list>

#include "piggyback/content/plan.hpp"
#include "support/simulated_party.hpp"

namespace piggyback::tests {
namespace {

TEST(CampaignOnline, Probe) {
    for (std::string id : content::campaign_ids(PIGGYBACK_BUILD_DIR "/share/piggyback/levels"))
        for (int n : {2, 4, 8}) {
            const auto level = std::make_shared<content::Level>(
                content::load_level(content::campaign_path(PIGGYBACK_BUILD_DIR "/share/piggyback/levels", id)));
            const auto proof = content::prove(*level, n);
            std::cout << "R " << id << " n=" << n << " proof " << proof.cleared << " " << proof.steps << ":";
            for (unsigned seed = 0; seed < 2; ++seed) {
                SimulatedParty party({.level = level});
                std::vector<Machine*> machines;
                for (int i = 0; i < n; ++i)
                    machines.push_back(
                        &party.add(native_login("Bot"), {.lag = 100ms, .loss = 0.05, .seed = seed * 8 + i + 1}));
                party.run(2s);
                for (Machine* machine : machines) machine->propose(wire::Motion::restart);
                party.run(2s);
                std::list<content::Pilot> pilots;
                std::list<sim::Keys> keys;
                for (Machine* machine : machines) {
                    machine->fps = 100;
                    content::Pilot& pilot = pilots.emplace_back(*machine->client->showing().level.content,
                                                                *machine->client->confirmed_world());
                    sim::Keys& next = keys.emplace_back();
                    machine->on_frame = [&](Machine& self) {
                        next = pilot.steer(*self.client->predicted_world())[self.own()];
                    };
                    machine->before_frame = [&](Machine& self) { party.set_keys(self, {next}); };
                }
                int line = 0;
                Time since = party.now();
                party.run_until(
                    [&] {
                        if (pilots.front().line() != line) {
                            line = pilots.front().line();
                            since = party.now();
                        }
                        return party.world().cleared || party.now() - since > 40s;
                    },
                    400s);
                std::cout << (party.world().cleared ? " OK " : " fail ");
                if (!party.world().cleared)
                    for (auto& p : pilots) std::cout << p.line() << ",";
                else
                    std::cout << party.world().clock << "/" << machines[0]->client->tuning().corrections;
            }
            std::cout << std::endl;
        }
}

}  // namespace
}  // namespace piggyback::tests
