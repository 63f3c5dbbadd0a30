#include "door.hpp"

#include <mbedtls/md.h>

#include <array>

namespace piggyback::server {
namespace {

constexpr int kGuessesAtOnce = 8;
constexpr std::chrono::seconds kGuessPeriod{2};
/// Any more share one allowance.
constexpr std::size_t kMostAddresses = 256;

}  // namespace

std::optional<wire::Reason> Door::password_problem(const std::string& password, const std::string& shown,
                                                   const std::string& address, wire::Time now) {
    if (password.empty()) return std::nullopt;
    if (shown.empty()) return wire::Reason{"password_needed", "This party needs a password"};
    std::erase_if(guesses_, [now](const auto& entry) { return entry.second.is_rested(now); });
    const bool has_own = guesses_.contains(address) || guesses_.size() < kMostAddresses;
    RateLimit& guesses = guesses_.try_emplace(has_own ? address : "", kGuessesAtOnce, kGuessPeriod).first->second;
    // Even the right one must wait, or the refusal would tell which it is.
    if (!guesses.has_room(now)) return wire::Reason{"password_tries", "Too many wrong passwords. Wait a moment"};
    if (shown == password) return std::nullopt;
    guesses.allows(now);
    return wire::Reason{"password_wrong", "That is the wrong password"};
}

wire::Token Door::seal_of(wire::Token pass) {
    const std::string text = std::to_string(pass);
    std::array<unsigned char, 32> digest{};
    mbedtls_md(mbedtls_md_info_from_type(MBEDTLS_MD_SHA256), reinterpret_cast<const unsigned char*>(text.data()),
               text.size(), digest.data());
    wire::Token seal = 0;
    for (const unsigned char byte : digest) seal = seal << 8 | byte;
    return seal;
}

Guest* Door::claimed_by(const wire::Claim& claim, Guests& guests) {
    const wire::Token seal = seal_of(claim.pass);
    for (auto& [id, guest] : guests) {
        if (guest.is_native() && guest.seal == seal) return &guest;
    }
    return nullptr;
}

}  // namespace piggyback::server
