#pragma once

#include <array>
#include <deque>

#include "draw/animation.hpp"
#include "draw/drawables.hpp"
#include "session/session.hpp"
#include "text/strings.hpp"

namespace piggyback::game {

/// The F3 overlay, whose top right corner is at its object. It samples while hidden, so that its graphs are not empty
/// when it opens.
class Diagnostics : public Drawable {
public:
    Diagnostics(const Strings& strings, const Session& session, const FrameClock& clock)
        : strings_(strings), session_(session), clock_(clock) {}
    void draw(Painter& painter) override;

    bool shown = false;

private:
    /// Round trip, loss, corrections and bytes.
    using Sample = std::array<double, 4>;

    void update(double dt) override;
    void take_sample();
    void write_lines();
    void draw_graph(Painter& painter, std::size_t series, double top) const;

    const Strings& strings_;
    const Session& session_;
    const FrameClock& clock_;
    std::deque<Sample> samples_;
    std::vector<std::string> lines_;
    std::string frame_line_;
    client::LinkReport last_link_;
    int last_corrections_ = 0;
    double since_sample_ = 0;
    int frames_ = 0;
    double up_rate_ = 0;
};

}  // namespace piggyback::game
