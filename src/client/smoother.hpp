#pragma once

#include <vector>

#include "history.hpp"
#include "piggyback/client/client.hpp"
#include "timelines.hpp"

namespace piggyback::client {

/// Reads the view out of the history, and hides its corrections behind offsets that fade.
class Smoother {
public:
    /// `elapsed` is the time since the last call.
    View view(const History& history, const Moments& moments, const wire::Seats& own, Time elapsed);

private:
    /// Where one character or moving prop is, and how far from there it is drawn.
    struct Trace {
        sim::BodyId id = 0;
        sim::BodyId carrier = 0;
        bool grounded = false;
        /// Where the history put it, now and one frame ago.
        double x = 0;
        double y = 0;
        double last_x = 0;
        double last_y = 0;
        double offset_x = 0;
        double offset_y = 0;
        /// The lowest body of those that it stands on, or itself.
        sim::BodyId stack = 0;
    };

    void find_offsets(std::vector<Trace> traces, std::size_t bodies);
    void fade_offsets(Time elapsed);

    /// By body id; those with id 0 are empty.
    std::vector<Trace> traces_;
};

}  // namespace piggyback::client
