#include "proof_text.hpp"

#include <fmt/format.h>

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <iterator>
#include <sstream>

#include "base64.hpp"

namespace piggyback::content {
namespace {

constexpr const char* kProofVersion = "1";
constexpr std::size_t kMostProofBytes = std::size_t{64} << 10;
constexpr std::size_t kMostUnpackedProof = std::size_t{1} << 20;
constexpr sim::Step kMostProofSteps = std::chrono::minutes(20) / sim::kStepTime;
/// Finding room for the party costs as much as many steps.
constexpr std::ptrdiff_t kMostProofPlacings = 500;

bool is_within_proof_limits(const sim::Recording& run) {
    const auto keys = std::ranges::count(run.events(), sim::RecordedEvent::What::keys, &sim::RecordedEvent::what);
    return run.ticks > 0 && run.ticks <= kMostProofSteps && std::ssize(run.events()) - keys <= kMostProofPlacings;
}

}  // namespace

std::optional<std::string> write_proof(const sim::Recording& run, const std::string& key) {
    // Like is kept with like, as that packs smaller.
    std::array<std::vector<std::int64_t>, 4> columns;
    sim::Step tick = 0;
    for (const sim::RecordedEvent& event : run.events()) {
        columns[0].push_back(event.tick - tick);
        columns[1].push_back(static_cast<int>(event.what));
        columns[2].push_back(event.id);
        columns[3].push_back(event.value);
        tick = event.tick;
    }
    std::string plain = fmt::format("{}", run.ticks);
    for (const auto& column : columns) plain += fmt::format("\n{}", fmt::join(column, " "));
    if (!is_within_proof_limits(run) || plain.size() > kMostUnpackedProof) return std::nullopt;
    std::string packed(kMostProofBytes, '\0');
    auto size = static_cast<uLongf>(packed.size());
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(plain.data()),
                  static_cast<uLong>(plain.size()), Z_DEFAULT_COMPRESSION) != Z_OK)
        return std::nullopt;
    std::string text = fmt::format("{} {} {}", kProofVersion, key, to_base64(packed.substr(0, size)));
    if (text.size() > kMostProofBytes) return std::nullopt;
    return text;
}

bool is_proof_text(const std::string& text) {
    return text.starts_with(fmt::format("{} ", kProofVersion));
}

std::optional<sim::Recording> read_proof(const std::string& text, const std::string& key) {
    const std::string head = fmt::format("{} {} ", kProofVersion, key);
    if (text.size() > kMostProofBytes || !text.starts_with(head)) return std::nullopt;
    const std::string packed = from_base64(text.substr(head.size()));
    std::string plain(kMostUnpackedProof, '\0');
    auto size = static_cast<uLongf>(plain.size());
    if (uncompress(reinterpret_cast<Bytef*>(plain.data()), &size, reinterpret_cast<const Bytef*>(packed.data()),
                   static_cast<uLong>(packed.size())) != Z_OK)
        return std::nullopt;
    std::istringstream words(plain.substr(0, size));
    const std::vector<std::int32_t> numbers{std::istream_iterator<std::int32_t>(words), {}};
    if (!words.eof() || numbers.size() % 4 != 1) return std::nullopt;
    const std::size_t count = numbers.size() / 4;
    sim::Recording run{.ticks = numbers[0]};
    sim::Step tick = 0;
    for (std::size_t at = 1; at <= count; ++at) {
        const std::int32_t what = numbers[at + count];
        if (numbers[at] < 0 || what < 0 || what > static_cast<int>(sim::RecordedEvent::What::retry))
            return std::nullopt;
        tick += numbers[at];
        run.events().push_back(
            {tick, static_cast<sim::RecordedEvent::What>(what), numbers[at + 2 * count], numbers[at + 3 * count]});
    }
    if (tick > run.ticks || !is_within_proof_limits(run)) return std::nullopt;
    return run;
}

}  // namespace piggyback::content
