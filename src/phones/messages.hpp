// The JSON of the page's WebSocket.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "piggyback/phones/detail/pad_server.hpp"

namespace piggyback::phones {

/// What it did not send is empty.
struct Hello {
    std::string secret;
    std::string code;
    std::string pass;
};

struct Keys {
    /// With "pressed" as the bit kTouchpadButton.
    int held = 0;
};

using Message = std::variant<Hello, Keys, Command, Slide>;

enum class Refusal { secret, code, tries, full, removed, replaced, flood, malformed };

/// Nothing if it is malformed.
std::optional<Message> parse_message(std::string_view text);

std::string welcome_message(const std::string& pass);
std::string refused_message(Refusal why);
std::string beat_message();
std::string state_message(const std::string& json);

}  // namespace piggyback::phones
