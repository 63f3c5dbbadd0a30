#include "successions.hpp"

#include "bits.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::wire {
namespace {

constexpr ByteView kWhisperMagic = "PIGGYBACK~";
/// Every whisper has this size, so that no answer is larger than its question.
constexpr std::size_t kWhisperSize = 96;
constexpr std::size_t kLongestHost = 64;
constexpr std::size_t kMostHolders = 128;
/// Far from overflowing, however many more follow.
constexpr int kLargestCount = 1 << 30;

int read_count(const Fields& fields, const char* name) {
    const int count = fields.number(name);
    if (count < 0 || count >= kLargestCount) throw Malformed(fmt::format("the field {} is out of range", name));
    return count;
}

Reign read_reign(const Fields& fields) {
    return {read_count(fields, "Term"), read_count(fields, "Host")};
}

Json write_estate(const Estate& estate) {
    Json holders = Json::array();
    for (const Holder& holder : estate.holders) {
        holders.push_back({{"Key", holder.key},
                           {"Nickname", holder.nickname},
                           {"Seal", holder.seal},
                           {"Seats", holder.seats},
                           {"Names", holder.names}});
    }
    Json tables = Json::array();
    for (const auto& [name, text] : estate.tables) tables.push_back({{"Name", name}, {"Text", text}});
    return {{"Name", estate.settings.name},
            {"Password", estate.settings.password},
            {"MaxPlayers", estate.max_players},
            {"Twin", estate.twin},
            {"Queue", estate.queue},
            {"Holders", holders},
            {"Tables", tables}};
}

Holder read_holder(const Fields& fields) {
    Holder holder{read_count(fields, "Key"), printable(fields.text("Nickname"), kNicknameLimit),
                  fields.needed<Token>("Seal")};
    std::ranges::copy(fields.values<int>("Seats", sim::kCouchSlots), holder.seats.begin());
    std::ranges::transform(fields.values<std::string>("Names", sim::kCouchSlots), holder.names.begin(),
                           [](const std::string& name) { return printable(name, kNicknameLimit); });
    return holder;
}

Estate read_estate(const Fields& fields) {
    Estate estate{{printable(fields.text("Name"), kPartyNameLimit), fields.text("Password")},
                  std::clamp(fields.number("MaxPlayers"), 1, sim::kMaxPlayers),
                  fields.number("Twin"),
                  fields.values<int>("Queue", sim::kMaxPlayers)};
    if (fields.list("Holders").size() > kMostHolders) throw Malformed("a party has too many guests");
    for (const ParsedJson& holder : fields.list("Holders")) estate.holders.push_back(read_holder(Fields(holder)));
    for (const ParsedJson& table : fields.list("Tables")) {
        estate.tables[Fields(table).text("Name")] = Fields(table).text("Text");
    }
    return estate;
}

}  // namespace

Json write_succession(const Succession& succession) {
    Json heirs = Json::array();
    for (const Heir& heir : succession.heirs) {
        heirs.push_back(
            {{"Key", heir.key}, {"Address", heir.address.host}, {"Port", heir.address.port}, {"Away", heir.away}});
    }
    Json body{{"Party", succession.party},
              {"Term", succession.reign.term},
              {"Host", succession.reign.host},
              {"Key", succession.own},
              {"Heirs", heirs}};
    if (succession.estate) body["Estate"] = write_estate(*succession.estate);
    return body;
}

Succession read_succession(const Fields& fields) {
    Succession succession{fields.needed<Token>("Party"), read_reign(fields), read_count(fields, "Key")};
    if (fields.list("Heirs").size() > kMostHeirs + 1) throw Malformed("a party has too many heirs");
    for (const ParsedJson& entry : fields.list("Heirs")) {
        const Fields heir(entry);
        succession.heirs.push_back({read_count(heir, "Key"),
                                    {printable(heir.text("Address"), kLongestHost), heir.needed<std::uint16_t>("Port")},
                                    heir.flag("Away")});
    }
    if (const std::optional<Fields> estate = fields.object("Estate")) succession.estate = read_estate(*estate);
    return succession;
}

Json write_claim(const Claim& claim) {
    return {{"Pass", claim.pass},
            {"Attempt", claim.attempt},
            {"Party", claim.party},
            {"Term", claim.reign.term},
            {"Host", claim.reign.host}};
}

Claim read_claim(const Fields& fields) {
    return {fields.needed<Token>("Pass"), fields.number("Attempt"), fields.maybe<Token>("Party").value_or(0),
            read_reign(fields)};
}

Bytes pack_whisper(const Whisper& whisper) {
    BitWriter out;
    out.fixed(whisper.party, 64);
    for (const int number : {whisper.from, whisper.reign.term, whisper.reign.host}) out.fixed(number, 30);
    out.fixed(whisper.address.port, 16);
    out.fixed(static_cast<std::uint8_t>(whisper.standing), 2);
    out.flag(whisper.can_host);
    out.flag(whisper.is_deserted);
    out.flag(whisper.wants_answer);
    Bytes bytes = Bytes(kWhisperMagic) + out.finish() + whisper.address.host;
    bytes.resize(kWhisperSize);
    return bytes;
}

std::optional<Whisper> unpack_whisper(ByteView bytes) {
    if (bytes.size() != kWhisperSize || !bytes.starts_with(kWhisperMagic)) return std::nullopt;
    BitReader in(bytes.substr(kWhisperMagic.size()));
    const auto number = [&in] { return static_cast<int>(in.fixed(30)); };
    const Whisper whisper{
        in.fixed(64),
        number(),
        {number(), number()},
        {printable(bytes.substr(kWhisperSize - kLongestHost), kLongestHost), static_cast<std::uint16_t>(in.fixed(16))},
        static_cast<Whisper::Standing>(in.fixed(2)),
        in.flag(),
        in.flag(),
        in.flag()};
    return whisper.standing <= Whisper::Standing::bereaved ? std::optional(whisper) : std::nullopt;
}

}  // namespace piggyback::wire
