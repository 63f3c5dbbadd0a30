#pragma once

#include <cstddef>
#include <utility>

#include "piggyback/wire/basics.hpp"

namespace piggyback::server {

/// Frames waiting for one connection. It holds at most one snapshot: a newer one replaces it.
class Outbox {
public:
    void push(wire::ByteView frame) { frames_.append(frame); }

    void push_snapshot(wire::ByteView frame) {
        frames_.erase(snapshot_start_, snapshot_size_);
        snapshot_start_ = frames_.size();
        snapshot_size_ = frame.size();
        frames_.append(frame);
    }

    wire::Bytes take() {
        snapshot_start_ = 0;
        snapshot_size_ = 0;
        return std::exchange(frames_, {});
    }

    bool is_busy() const { return frames_.size() > kLimit / 64; }
    bool overflows() const { return frames_.size() > kLimit; }

private:
    static constexpr std::size_t kLimit = std::size_t{4} << 20;

    wire::Bytes frames_;
    std::size_t snapshot_start_ = 0;
    std::size_t snapshot_size_ = 0;
};

}  // namespace piggyback::server
