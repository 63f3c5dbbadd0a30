#include "json_io.hpp"

#include "piggyback/wire/detail/formats/plain.hpp"

namespace piggyback::wire {
namespace {

constexpr int kDeepestJson = 32;
constexpr std::size_t kMostJsonParts = 100'000;

/// Looks only at brackets, commas and quotes, so that what is past a limit is refused before it has cost anything.
void check_shape(ByteView body, std::size_t most_parts) {
    int depth = 0;
    std::size_t parts = 1;
    bool in_text = false;
    for (std::size_t at = 0; at < body.size(); ++at) {
        const char letter = body[at];
        if (letter == '"') in_text = !in_text;
        if (letter == '\\') ++at;
        if (in_text) continue;
        if (letter == ']' || letter == '}') --depth;
        if ((letter == '[' || letter == '{') && ++depth > kDeepestJson) {
            throw Malformed(fmt::format("a message is nested more than {} deep", kDeepestJson));
        }
        if ((letter == ',' || letter == '[' || letter == '{') && ++parts > most_parts) {
            throw Malformed(fmt::format("a message has more than {} values", most_parts));
        }
    }
}

}  // namespace

ParsedJson parse_json(ByteView body) {
    check_shape(body, kMostJsonParts);
    ParsedJson json = ParsedJson::parse(body, nullptr, false);
    if (json.is_discarded()) throw Malformed("a message is not valid JSON in UTF-8");
    return json;
}

Bytes require_json(ByteView body) {
    check_shape(body, body.size() + 1);
    if (!ParsedJson::accept(body)) throw Malformed("a message is not valid JSON in UTF-8");
    return Bytes(body);
}

}  // namespace piggyback::wire
