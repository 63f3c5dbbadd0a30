#include <utility>

#include "bits.hpp"
#include "piggyback/wire/detail/formats/levels.hpp"

namespace piggyback::wire {
namespace {

using What = sim::RecordedEvent::What;

constexpr std::uint64_t kKindsOfEvent = 12;

void write_event(BitWriter& out, const sim::RecordedEvent& event, sim::Step before) {
    out.natural(event.tick - before);
    out.fixed(static_cast<std::uint8_t>(event.what), 4);
    out.fixed(event.id, 7);
    out.integer(event.value);
    if (event.what == What::cast) out.integer(event.y);
    if (event.what != What::name) return;
    out.fixed(event.name.size(), 7);
    for (const char byte : event.name) out.fixed(static_cast<std::uint8_t>(byte), 8);
}

sim::RecordedEvent read_event(BitReader& in, sim::Step before) {
    sim::RecordedEvent event{before + in.natural(), static_cast<What>(in.fixed(4)),
                             static_cast<sim::PlayerId>(in.fixed(7)), static_cast<std::int32_t>(in.integer())};
    in.require(event.tick <= sim::kMostTicks && static_cast<std::uint64_t>(event.what) < kKindsOfEvent &&
               event.id <= sim::kMaxPlayers);
    if (event.what == What::cast) event.y = static_cast<sim::Length>(in.integer());
    if (event.what != What::name) return event;
    event.name.resize(in.fixed(7));
    for (char& byte : event.name) byte = static_cast<char>(in.fixed(8));
    event.name = printable(event.name, kNicknameLimit);
    return event;
}

}  // namespace

Bytes Format<RecordingPart>::pack(const RecordingPart& part) {
    BitWriter out;
    for (const std::int64_t number : {std::int64_t{part.level}, part.recording_id(), part.first}) out.natural(number);
    if (part.first == 0) out.fixed(part.seed, 64);
    out.natural(std::ssize(part.events()));
    sim::Step tick = 0;
    for (const sim::RecordedEvent& event : part.events()) write_event(out, event, std::exchange(tick, event.tick));
    return out.finish();
}

RecordingPart Format<RecordingPart>::unpack(ByteView body) {
    BitReader in(body);
    RecordingPart part{static_cast<LevelSerial>(in.natural()), in.natural(), in.natural()};
    if (part.first == 0) part.seed = in.fixed(64);
    const std::int64_t count = in.natural();
    in.require(count <= kEventsPerPart && part.first + count <= std::int64_t{sim::kMostEvents});
    while (in.ok() && std::ssize(part.events()) < count) {
        part.events().push_back(read_event(in, part.events().empty() ? 0 : part.events().back().tick));
    }
    if (!in.ok()) throw Malformed("a part of a recording cannot be read");
    return part;
}

}  // namespace piggyback::wire
