#include "piggyback/wire/levels.hpp"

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

}  // namespace piggyback::wire
