#include "piggyback/wire/levels.hpp"

#include "bits.hpp"
#include "piggyback/wire/detail/formats/levels.hpp"
#include "piggyback/wire/frames.hpp"

namespace piggyback::wire {

Bytes pack_level(const LevelFiles& level) {
    Bytes bytes = encode_frame({0, level.id}) + encode_frame({0, level.map});
    for (const auto& [name, content] : level.files) bytes += encode_frame({0, name}) + encode_frame({0, content});
    return bytes;
}

LevelFiles unpack_level(ByteView bytes) {
    FrameReader reader;
    reader.feed(bytes);
    const auto next = [&reader] {
        const std::optional<Frame> frame = reader.next(kPackedLevelLimit);
        if (!frame) throw Malformed("a level is cut short");
        return std::string(frame->body);
    };
    LevelFiles level{next(), next()};
    while (reader.has_leftovers()) {
        const std::string name = next();
        level.files[name] = next();
    }
    return level;
}

Bytes Format<LevelPart>::pack(const LevelPart& part) {
    BitWriter header;
    header.fixed(part.serial, 32);
    header.fixed(part.total, 32);
    return header.finish() + part.bytes;
}

LevelPart Format<LevelPart>::unpack(ByteView body) {
    BitReader header(body);
    LevelPart part{static_cast<LevelSerial>(header.fixed(32)), header.fixed(32)};
    if (!header.ok() || part.serial <= 0) throw Malformed("a part of a level cannot be read");
    if (part.total > kPackedLevelLimit) throw Malformed("a level is too large");
    part.bytes = body.substr(8);
    return part;
}

}  // namespace piggyback::wire
