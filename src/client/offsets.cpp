#include "offsets.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace piggyback::client {
namespace {

/// In seconds. It is short, as it only eases the end of catching up: kFastestMove sets the pace until then.
constexpr double kFadeTime = 0.02;
/// In pixels a second, for a body's own movement and its catching up together: three times a walk.
constexpr double kFastestMove = 900;
/// A player steers by their own character, so it is put right sooner.
constexpr double kFastestOwnMove = 2400;
/// A larger error, in pixels, is a respawn.
constexpr double kLargestOffset = 400;
constexpr double kSmallestOffset = 0.001;

double worth_fading(double offset) {
    return std::abs(offset) < kSmallestOffset || std::abs(offset) > kLargestOffset ? 0 : offset;
}

double dot(Pixels a, Pixels b) {
    return a.x * b.x + a.y * b.y;
}

/// The largest share of `extra` that can be added to `move` without its length passing `limit`.
double share_that_fits(Pixels move, Pixels extra, double limit) {
    const double along = dot(move, extra);
    const double room = std::max(limit * limit - dot(move, move), 0.0);
    return (std::sqrt(along * along + room * dot(extra, extra)) - along) / dot(extra, extra);
}

}  // namespace

void Offsets::update(std::vector<Body> bodies, std::size_t id_limit, wire::Time elapsed) {
    const double seconds = std::chrono::duration<double>(elapsed).count();
    std::vector<Trace> last = std::exchange(traces_, std::vector<Trace>(id_limit));
    last.resize(id_limit);
    // Each comes after its carrier.
    std::ranges::sort(bodies, {},
                      [](const Body& body) { return std::pair(body.hangs, body.hangs ? -body.now.y : body.now.y); });
    for (Body& body : bodies) {
        // A prop that never moves is as the ground.
        if (traces_[body.carrier].body.id == 0) body.carrier = 0;
        Trace& trace = traces_[body.id] = {.body = body, .offset = traces_[body.carrier].offset};
        if (const Trace& before = last[body.id]; before.body.id != 0) {
            // Whatever moved it, other than the passing of time, is added to its offset.
            const Pixels offset = before.offset + before.body.now - body.a_frame_ago;
            trace.offset = {worth_fading(offset.x), worth_fading(offset.y)};
        }
        trace.move = body.now - body.a_frame_ago;
        // What is truly faster, such as a throw by a spring, has to be able to catch up too.
        const double usual = (body.is_own ? kFastestOwnMove : kFastestMove) * seconds;
        trace.longest_move = std::max(usual, 2 * std::hypot(trace.move.x, trace.move.y) - usual);
    }

    // From the top down, each takes its riders along. So nothing parts a stack, and nobody in it moves too far.
    const double faded = 1 - std::exp(-seconds / kFadeTime);
    std::vector<std::vector<Trace*>> stacks(id_limit);
    for (const auto& body : std::views::reverse(bodies)) {
        Trace& trace = traces_[body.id];
        std::vector<Trace*>& stack = stacks[body.id];
        stack.push_back(&trace);
        // Floating over a floor or sinking into it shows more than a wrong place along it, so that is mended first.
        if (body.rests) shift(stack, {0, -own_part(trace).y});
        shift(stack, own_part(trace) * -faded);
        if (body.carrier != 0) stacks[body.carrier].insert(stacks[body.carrier].end(), stack.begin(), stack.end());
    }
}

void Offsets::shift(std::span<Trace* const> stack, Pixels wanted) {
    if (dot(wanted, wanted) == 0) return;
    double share = 1;
    for (const Trace* trace : stack) share = std::min(share, share_that_fits(trace->move, wanted, trace->longest_move));
    for (Trace* trace : stack) {
        trace->offset = trace->offset + wanted * share;
        trace->move = trace->move + wanted * share;
    }
}

}  // namespace piggyback::client
