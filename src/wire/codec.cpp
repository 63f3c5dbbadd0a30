// Messages to frames and back, by their Formats.
#include <algorithm>
#include <array>

#include "json_io.hpp"
#include "piggyback/wire/detail/formats.hpp"

namespace piggyback::wire {
namespace {

template <typename Message>
concept HasOwnBody = requires(ByteView body) { Format<Message>::unpack(body); };

template <typename Message>
Bytes encode(const Message& message) {
    if constexpr (HasOwnBody<Message>) {
        return encode_frame({Format<Message>::kInfo.type, Format<Message>::pack(message)});
    } else {
        return encode_frame({Format<Message>::kInfo.type, JsonWriter::write(message)});
    }
}

template <typename Variant>
struct Decoder;

template <typename... Messages>
struct Decoder<std::variant<Messages...>> {
    using Result = std::optional<std::variant<Messages...>>;

    static constexpr std::array kTypes{Format<Messages>::kInfo.type...};
    static_assert(((std::ranges::count(kTypes, Format<Messages>::kInfo.type) == 1) && ...),
                  "two messages share a type");

    template <typename Message>
    static Result decode_as(ByteView body, bool is_from_server) {
        if constexpr (HasOwnBody<Message>) {
            return Format<Message>::unpack(body);
        } else {
            return JsonReader::read<Message>(parse_json(body), is_from_server);
        }
    }

    static Result decode(const Frame& frame, bool is_from_server) {
        constexpr std::array kDecoders{&decode_as<Messages>...};
        const std::size_t place = std::ranges::find(kTypes, frame.type) - kTypes.begin();
        return place < kDecoders.size() ? kDecoders.at(place)(frame.body, is_from_server) : std::nullopt;
    }
};

}  // namespace

Bytes encode_from_client(const ClientMessage& message) {
    return std::visit([](const auto& content) { return encode(content); }, message);
}

Bytes encode_from_server(const ServerMessage& message) {
    return std::visit([](const auto& content) { return encode(content); }, message);
}

std::optional<ClientMessage> decode_from_client(const Frame& frame) {
    return Decoder<ClientMessage>::decode(frame, false);
}

std::optional<ServerMessage> decode_from_server(const Frame& frame) {
    return Decoder<ServerMessage>::decode(frame, true);
}

bool is_plain_input(std::int32_t type) {
    return type == Format<PlainInput>::kInfo.type;
}

bool is_native_type(std::int32_t type) {
    return type >= kFirstNativeType;
}

}  // namespace piggyback::wire
