#include "piggyback/wire/address.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace piggyback::wire {
namespace {

/// Also the no-break, ideographic and zero-width spaces that come with pasted text.
std::string without_spaces(std::string_view typed) {
    std::string text(typed);
    for (const std::string_view space : {" ", "\t", "\r", "\n", "\u00a0", "\u3000", "\u200b", "\ufeff"}) {
        for (std::size_t at = text.find(space); at != std::string::npos; at = text.find(space, at)) {
            text.erase(at, space.size());
        }
    }
    return text;
}

std::uint16_t parse_port(std::string_view digits) {
    std::uint16_t port = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, port).ptr != end || port == 0) {
        throw std::invalid_argument("the port must be a number from 1 to 65535");
    }
    return port;
}

bool is_host_letter(char letter) {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:%";
    return kLetters.find(letter) != std::string_view::npos;
}

}  // namespace

Address Address::parse(std::string_view typed) {
    constexpr std::size_t kLongestTyped = 300;
    if (typed.size() > kLongestTyped) throw std::invalid_argument("the address is too long");
    const std::string text = without_spaces(typed);
    Address address{.host = text};
    const std::size_t colon = text.rfind(':');
    if (text.starts_with('[') && text.ends_with(']')) {
        address.host = text.substr(1, text.size() - 2);
    } else if (text.starts_with('[') && colon != std::string::npos && text[colon - 1] == ']') {
        address = {text.substr(1, colon - 2), parse_port(text.substr(colon + 1))};
    } else if (std::ranges::count(text, ':') == 1) {
        address = {text.substr(0, colon), parse_port(text.substr(colon + 1))};
    }
    if (address.host.empty()) throw std::invalid_argument("the address is empty");
    if (!std::ranges::all_of(address.host, is_host_letter)) {
        throw std::invalid_argument("the address must be a host name or an IP address");
    }
    return address;
}

std::string Address::text() const {
    if (port == kFirstPort) return host;
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port) : fmt::format("[{}]:{}", host, port);
}

}  // namespace piggyback::wire
