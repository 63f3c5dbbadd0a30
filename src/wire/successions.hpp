#pragma once

#include "json_fields.hpp"
#include "piggyback/wire/messages.hpp"

namespace piggyback::wire {

Json write_succession(const Succession& succession);
Json write_claim(const Claim& claim);
/// These throw Malformed.
Succession read_succession(const Fields& fields);
Claim read_claim(const Fields& fields);

}  // namespace piggyback::wire
