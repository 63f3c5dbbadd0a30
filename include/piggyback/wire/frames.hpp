#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "piggyback/wire/basics.hpp"

namespace piggyback::wire {

inline constexpr std::size_t kBodyLimitBeforeLogin = std::size_t{4} << 10;
inline constexpr std::size_t kBodyLimitAfterLogin = std::size_t{1} << 20;
inline constexpr std::size_t kBodyLimitFromServer = std::size_t{16} << 20;

struct Frame {
    std::int32_t type = 0;
    ByteView body;
};

Bytes encode_frame(const Frame& frame);

/// Cuts a TCP stream into frames.
class FrameReader {
public:
    void feed(ByteView bytes);
    /// The next whole frame, valid until the next `feed`. Throws Malformed on a header that exceeds `body_limit`.
    std::optional<Frame> next(std::size_t body_limit);
    bool has_leftovers() const { return consumed_ < buffer_.size(); }

private:
    Bytes buffer_;
    std::size_t consumed_ = 0;
};

}  // namespace piggyback::wire
