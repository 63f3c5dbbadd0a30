#include "piggyback/client/detail/remote_rival.hpp"

#include <algorithm>

namespace piggyback::client {

std::optional<sim::Keys> RemoteRival::keys(const Client& client, int skill) {
    constexpr sim::Step kMostStepsInFrame = 10;
    const sim::World* world = client.predicted_world();
    const Showing& showing = client.showing();
    if (world == nullptr || !showing.level.content) return std::nullopt;
    if (showing.level.content != showing_.level.content || showing.take != showing_.take) {
        rivals_ = content::make_rivals(*showing.level.content, ++seed_);
        showing_ = showing;
    }
    if (!rivals_) return std::nullopt;
    const sim::PlayerId own = client.roster().seats[0];
    content::Skills skills;
    // It must not wait for the others to be ready, who may be bots like itself.
    skills.fill(0);
    skills.at(own) = skill;
    // Its reactions are counted in steps, of which a frame has a varying number.
    for (step_ = std::max(step_, world->step - kMostStepsInFrame); step_ < world->step; ++step_)
        keys_ = rivals_(*world, skills).at(own);
    step_ = world->step;
    return keys_;
}

}  // namespace piggyback::client
