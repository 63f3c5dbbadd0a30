#include "prop_rules.hpp"

namespace piggyback::sim::props::raft {
namespace {

/// However long it is, the whole of its path takes it to nothing.
Box worn(const Prop& raft, Length progress) {
    const std::int64_t half = (raft.box.right - raft.box.left) / 2;
    return raft.box.grown(static_cast<Length>(-half * progress / std::max(path_length(raft), 1)), 0);
}

}  // namespace

constinit const PropType kType{
    .kind = Kind::raft,
    .name = "raft",
    .since = 2,
    .summary = "A deck that tips toward the weight on it, and loses logs at both ends",
    .traits = {.solid = true, .resizes = true, .needs_arena = true},
    .resized = worn,
    .rules = {.drive = [](Arena& /*arena*/, int /*index*/) {}},
};

}  // namespace piggyback::sim::props::raft
