#pragma once

#include <array>
#include <deque>

#include "station.hpp"

namespace piggyback::game {

/// The F3 overlay, whose top right corner is at its object. It samples while hidden, so that it opens with a past.
class Diagnostics : public Drawable {
public:
    explicit Diagnostics(Station& station) : station_(station) {}
    void draw(Painter& painter) override;

    bool shown = false;

private:
    /// Round trip, loss, corrections and bytes.
    using Sample = std::array<double, 4>;

    void update(double dt) override;
    void take_sample();
    void write_lines();
    void draw_graph(Painter& painter, std::size_t series, double top) const;

    Station& station_;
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
