#include "journals.hpp"

#include <utility>

#include "bits.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::wire {
namespace {

using What = sim::Deed::What;

void write_deed(BitWriter& out, const sim::Deed& deed, sim::Step before) {
    out.natural(deed.tick - before);
    out.fixed(static_cast<std::uint8_t>(deed.what), 4);
    out.fixed(deed.id, 7);
    out.integer(deed.value);
    if (deed.what == What::cast) out.integer(deed.y);
    if (deed.what != What::name) return;
    out.fixed(deed.name.size(), 7);
    for (const char byte : deed.name) out.fixed(static_cast<std::uint8_t>(byte), 8);
}

sim::Deed read_deed(BitReader& in, sim::Step before) {
    sim::Deed deed{before + in.natural(), static_cast<What>(in.fixed(4)), static_cast<sim::PlayerId>(in.fixed(7)),
                   static_cast<std::int32_t>(in.integer())};
    in.require(deed.tick <= sim::kMostTicks && deed.what <= What::rewind && deed.id <= sim::kMaxPlayers);
    if (deed.what == What::cast) deed.y = static_cast<sim::Length>(in.integer());
    if (deed.what != What::name) return deed;
    deed.name.resize(in.fixed(7));
    for (char& byte : deed.name) byte = static_cast<char>(in.fixed(8));
    deed.name = printable(deed.name, kNicknameLimit);
    return deed;
}

}  // namespace

Bytes pack_journal(const Journal& journal) {
    BitWriter out;
    for (const std::int64_t number : {std::int64_t{journal.level}, journal.reel, journal.first}) out.natural(number);
    if (journal.first == 0) out.fixed(journal.seed, 64);
    out.natural(std::ssize(journal.deeds));
    sim::Step tick = 0;
    for (const sim::Deed& deed : journal.deeds) write_deed(out, deed, std::exchange(tick, deed.tick));
    return out.finish();
}

Journal unpack_journal(ByteView bytes) {
    BitReader in(bytes);
    Journal journal{static_cast<LevelSerial>(in.natural()), in.natural(), in.natural()};
    if (journal.first == 0) journal.seed = in.fixed(64);
    const std::int64_t count = in.natural();
    in.require(count <= kDeedsPerJournal && journal.first + count <= std::int64_t{sim::kMostDeeds});
    while (in.ok() && std::ssize(journal.deeds) < count) {
        journal.deeds.push_back(read_deed(in, journal.deeds.empty() ? 0 : journal.deeds.back().tick));
    }
    if (!in.ok()) throw Malformed("a part of a recording cannot be read");
    return journal;
}

}  // namespace piggyback::wire
