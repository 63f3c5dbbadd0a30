#include "admission.hpp"

#include <mbedtls/md.h>

#include <array>

namespace piggyback::server {
namespace {

constexpr int kGuessesAtOnce = 8;
constexpr std::chrono::seconds kGuessPeriod{2};
/// Any further addresses share one rate limit.
constexpr std::size_t kMostAddresses = 256;

}  // namespace

std::optional<wire::Reason> Admission::password_problem(const std::string& password, const std::string& shown,
                                                        const std::string& address, wire::Time now) {
    if (password.empty()) return std::nullopt;
    if (shown.empty()) return wire::Reason{"password_needed", "This party needs a password"};
    std::erase_if(guesses_, [now](const auto& entry) { return entry.second.is_rested(now); });
    const bool has_own = guesses_.contains(address) || guesses_.size() < kMostAddresses;
    RateLimit& guesses = guesses_.try_emplace(has_own ? address : "", kGuessesAtOnce, kGuessPeriod).first->second;
    // Even the right password must wait, or guessing could go on at full speed.
    if (!guesses.has_room(now)) return wire::Reason{"password_tries", "Too many wrong passwords. Wait a moment"};
    if (shown == password) return std::nullopt;
    guesses.allows(now);
    return wire::Reason{"password_wrong", "That is the wrong password"};
}

wire::Token Admission::hash_of(wire::Token pass) {
    const std::string text = std::to_string(pass);
    std::array<unsigned char, 32> digest{};
    mbedtls_md(mbedtls_md_info_from_type(MBEDTLS_MD_SHA256), reinterpret_cast<const unsigned char*>(text.data()),
               text.size(), digest.data());
    wire::Token pass_hash = 0;
    for (const unsigned char byte : digest) pass_hash = pass_hash << 8 | byte;
    return pass_hash;
}

Guest* Admission::claimed_by(const wire::SeatClaim& claim, Guests& guests) {
    const wire::Token pass_hash = hash_of(claim.pass);
    for (auto& [id, guest] : guests) {
        if (guest.is_native() && guest.pass_hash == pass_hash) return &guest;
    }
    return nullptr;
}

}  // namespace piggyback::server
