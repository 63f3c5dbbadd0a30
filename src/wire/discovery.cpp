#include "piggyback/wire/discovery.hpp"

#include "bits.hpp"
#include "json_fields.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::wire {
namespace {

constexpr ByteView kQueryMagic = "PIGGYBACK?";
constexpr ByteView kAdvertMagic = "PIGGYBACK!";
constexpr std::size_t kQuerySize = 320;
constexpr std::size_t kModeLimit = 16;

}  // namespace

Bytes pack_query(Time now) {
    BitWriter time;
    time.fixed(now.count(), kTimeBits);
    Bytes query = Bytes(kQueryMagic) + time.finish();
    query.resize(kQuerySize);
    return query;
}

std::optional<Time> unpack_query(ByteView bytes) {
    if (bytes.size() < kQuerySize || !bytes.starts_with(kQueryMagic)) return std::nullopt;
    return Time(BitReader(bytes.substr(kQueryMagic.size())).fixed(kTimeBits));
}

Bytes pack_advert(const Advert& advert) {
    return Bytes(kAdvertMagic) + to_bytes({{"Instance", advert.instance},
                                           {"Native", advert.native},
                                           {"Name", advert.name},
                                           {"Mode", advert.mode},
                                           {"Players", advert.players},
                                           {"MaxPlayers", advert.max_players},
                                           {"Locked", advert.locked},
                                           {"Asked", advert.asked.count()}});
}

std::optional<Advert> unpack_advert(ByteView bytes) {
    if (!bytes.starts_with(kAdvertMagic)) return std::nullopt;
    try {
        const ParsedJson json = parse_json(bytes.substr(kAdvertMagic.size()));
        const Fields fields(json);
        return Advert{fields.needed<std::uint32_t>("Instance"),
                      fields.needed<int>("Native"),
                      printable(fields.text("Name"), kPartyNameLimit),
                      printable(fields.text("Mode"), kModeLimit),
                      fields.number("Players"),
                      fields.number("MaxPlayers"),
                      fields.flag("Locked"),
                      Time(fields.needed<std::uint64_t>("Asked") % (std::uint64_t{1} << kTimeBits))};
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

}  // namespace piggyback::wire
