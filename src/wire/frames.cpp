#include "piggyback/wire/frames.hpp"

#include <fmt/core.h>

#include "bits.hpp"

namespace piggyback::wire {
namespace {

constexpr std::size_t kHeaderSize = 8;

}  // namespace

Bytes encode_frame(const Frame& frame) {
    BitWriter header;
    header.fixed(static_cast<std::uint32_t>(frame.type), 32);
    header.fixed(frame.body.size(), 32);
    return header.finish().append(frame.body);
}

void FrameReader::feed(ByteView bytes) {
    buffer_.erase(0, consumed_);
    consumed_ = 0;
    buffer_.append(bytes);
}

std::optional<Frame> FrameReader::next(std::size_t body_limit) {
    const ByteView unread = ByteView(buffer_).substr(consumed_);
    if (unread.size() < kHeaderSize) return std::nullopt;
    BitReader header(unread);
    const auto type = static_cast<std::int32_t>(header.fixed(32));
    const std::size_t length = header.fixed(32);
    if (length > body_limit) {
        throw Malformed(fmt::format("a message of {} bytes is over the limit of {}", length, body_limit));
    }
    if (unread.size() < kHeaderSize + length) return std::nullopt;
    consumed_ += kHeaderSize + length;
    return Frame{type, unread.substr(kHeaderSize, length)};
}

}  // namespace piggyback::wire
