// Bit streams, least significant bit first, so that whole-byte fields come out little-endian.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "piggyback/wire/basics.hpp"

namespace piggyback::wire {

/// Bits in a number's size prefix. The prefix counts groups of kGroupBits, so numbers stay below 2^45.
inline constexpr int kPrefixBits = 4;
inline constexpr int kGroupBits = 3;
/// A clock's reading in microseconds.
inline constexpr int kTimeBits = 56;

class BitWriter {
public:
    void fixed(std::uint64_t value, int bits) {
        for (; bits > kMostAtOnce; bits -= kMostAtOnce, value >>= kMostAtOnce) fixed(value, kMostAtOnce);
        pending_ |= (value & ((std::uint64_t{1} << bits) - 1)) << pending_bits_;
        for (pending_bits_ += bits; pending_bits_ >= 8; pending_bits_ -= 8, pending_ >>= 8) {
            bytes_.push_back(static_cast<char>(pending_));
        }
    }

    void flag(bool value) { fixed(value ? 1 : 0, 1); }

    void natural(std::int64_t value) {
        const auto bits = static_cast<std::uint64_t>(value);
        const int groups = (static_cast<int>(std::bit_width(bits)) + kGroupBits - 1) / kGroupBits;
        fixed(groups, kPrefixBits);
        fixed(bits, groups * kGroupBits);
    }

    void integer(std::int64_t value) { natural(value < 0 ? -2 * value - 1 : 2 * value); }

    Bytes finish() {
        fixed(0, 7);
        return std::move(bytes_);
    }

private:
    static constexpr int kMostAtOnce = 56;

    Bytes bytes_;
    /// What does not fill a byte yet.
    std::uint64_t pending_ = 0;
    int pending_bits_ = 0;
};

/// Stays failed after the first bad read, so callers check once, at the end.
class BitReader {
public:
    explicit BitReader(ByteView bytes) : bytes_(bytes) {}

    std::uint64_t fixed(int bits) {
        require(position_ + bits <= bytes_.size() * 8);
        if (failed_) return 0;
        std::uint64_t value = 0;
        for (int done = 0; done < bits;) {
            const int offset = static_cast<int>(position_ % 8);
            const int taken = std::min(bits - done, 8 - offset);
            const std::uint64_t byte = static_cast<std::uint8_t>(bytes_[position_ / 8]);
            value |= (byte >> offset & ((1U << taken) - 1)) << done;
            done += taken;
            position_ += taken;
        }
        return value;
    }

    bool flag() {
        require(!is_at_end());
        if (failed_) return false;
        const std::size_t at = position_++;
        return (bytes_[at / 8] >> at % 8 & 1) != 0;
    }

    std::int64_t natural() {
        return static_cast<std::int64_t>(fixed(static_cast<int>(fixed(kPrefixBits)) * kGroupBits));
    }

    std::int64_t integer() {
        const std::int64_t folded = natural();
        return folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
    }

    void skip_to_byte() { position_ = (position_ + 7) / 8 * 8; }
    void require(bool condition) { failed_ = failed_ || !condition; }
    bool is_at_end() const { return position_ >= bytes_.size() * 8; }
    bool ok() const { return !failed_; }

private:
    ByteView bytes_;
    std::size_t position_ = 0;
    bool failed_ = false;
};

}  // namespace piggyback::wire
