#pragma once

#include <span>
#include <vector>

#include "piggyback/sim/units.hpp"
#include "piggyback/wire/basics.hpp"

namespace piggyback::client {

/// A place or a distance, in the world's pixels.
struct Pixels {
    double x = 0;
    double y = 0;

    friend Pixels operator+(Pixels a, Pixels b) { return {a.x + b.x, a.y + b.y}; }
    friend Pixels operator-(Pixels a, Pixels b) { return {a.x - b.x, a.y - b.y}; }
    friend Pixels operator*(Pixels a, double by) { return {a.x * by, a.y * by}; }
};

/// How far from its place in the history each body is drawn. A correction becomes an offset, which then fades.
class Offsets {
public:
    /// One character or moving prop, as the history has it.
    struct Body {
        sim::BodyId id = 0;
        sim::BodyId carrier = 0;
        /// It stands on its carrier or on the ground.
        bool rests = false;
        Pixels now;
        Pixels a_frame_ago;
        bool is_own = false;
        /// It is not above what carries it, but under or inside it.
        bool hangs = false;
    };

    /// Once a frame. All ids are below `id_limit`.
    void update(std::vector<Body> bodies, std::size_t id_limit, wire::Time elapsed);
    Pixels of(sim::BodyId id) const { return traces_[id].offset; }
    /// How far above what it rests on it is still drawn; below 0 if it has yet to come up to it.
    double height_over_support(sim::BodyId id) const { return own_part(traces_[id]).y; }

private:
    struct Trace {
        Body body;
        Pixels offset;
        /// From where it was drawn in the last frame to where it is drawn in this one.
        Pixels move;
        double longest_move = 0;
    };

    /// The part of its offset that its carrier does not share.
    Pixels own_part(const Trace& trace) const { return trace.offset - traces_[trace.body.carrier].offset; }
    /// Moves all of a stack alike, by as much of `wanted` as each of them has left of its longest move.
    static void shift(std::span<Trace* const> stack, Pixels wanted);

    /// By body id. Those not in use, such as the ground's at 0, are all zero.
    std::vector<Trace> traces_;
};

}  // namespace piggyback::client
