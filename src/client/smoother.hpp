#pragma once

#include <array>
#include <optional>
#include <vector>

#include "history.hpp"
#include "piggyback/client/client.hpp"
#include "timelines.hpp"

namespace piggyback::client {

/// Reads bodies out of the history, and hides its corrections behind offsets that fade.
class Smoother {
public:
    /// `elapsed` is the time since the last call.
    std::vector<Body> bodies(const History& history, const Moments& moments, const wire::Seats& own, Time elapsed);

private:
    struct Trace {
        /// Where the history put the body in the last frame.
        double x = 0;
        double y = 0;
        double offset_x = 0;
        double offset_y = 0;
    };

    std::array<std::optional<Trace>, sim::kMaxPlayers + 1> traces_;
};

}  // namespace piggyback::client
