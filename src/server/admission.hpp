#pragma once

#include <map>
#include <optional>

#include "dispatcher.hpp"

namespace piggyback::server {

/// Who may come in: by the password, at a pace at which it cannot be guessed, or by a pass.
class Admission {
public:
    std::optional<wire::Reason> password_problem(const std::string& password, const std::string& shown,
                                                 const std::string& address, wire::Time now);

    /// One-way, so that successors can check a pass without being able to use it.
    static wire::Token hash_of(wire::Token pass);
    /// The guest whose seats the claim is to, if any.
    static Guest* claimed_by(const wire::SeatClaim& claim, Guests& guests);

private:
    /// By address.
    std::map<std::string, RateLimit> guesses_;
};

}  // namespace piggyback::server
